import { hypot } from '@splodge/math';
import { type BodyKind, SUBSTANCES } from '@splodge/plugin-bodies';
import * as v from 'valibot';
import { FORESHORTENING, plant, type Sort, type StickData } from './stick';

/** A sort of stick as a loose thing. It comes onto the page planted. */
export function kindOf(sort: Sort): BodyKind<StickData> {
  const { id, mass, radius, length } = sort;
  return {
    id,
    madeOf: sort.wick ? SUBSTANCES.wax : { ...SUBSTANCES.wood, isSharp: true },
    voice: 'stick',
    most: 60,
    isSetDown: true,
    build: { mass, radius, halfLength: 0, height: length, bounce: 0.25, grip: 0.35, pull: 1 },
    fields: sort.wick && { lit: v.optional(v.boolean(), true) },
    create: () => ({
      length,
      root: null,
      leanX: 0,
      leanY: 0,
      strain: 0,
      strainedAt: 0,
      isSnapped: false,
      isLit: false,
    }),
    added(stick, { lit }) {
      stick.data.isLit = lit === true;
      plant(stick, sort);
    },
    landed({ x, y, data }) {
      if (data.root) Object.assign(data.root, { x, y });
    },
    isRooted: ({ data }) => data.root !== null,
    overhang: ({ data }) => (data.root ? FORESHORTENING * data.length : 0),
    report: ({ data }) => ({
      standing: data.root !== null,
      lean: hypot(data.leanX, data.leanY),
      length: data.length,
      snapped: data.isSnapped,
      ...(sort.wick && { lit: data.isLit }),
    }),
  };
}
