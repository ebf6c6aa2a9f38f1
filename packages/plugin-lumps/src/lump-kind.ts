import { type Contact, type Context, createContact, field } from '@splodge/kernel';
import { type BodyKind, footUnder, SUBSTANCES } from '@splodge/plugin-bodies';
import { createLoad, LOAD_SIZE, ONE, type Paper } from '@splodge/plugin-paper';
import * as v from 'valibot';
import { measureFlesh } from './eating';
import type { Laying } from './laying';
import type { Lump, LumpData } from './lump';
import { isRolling, roll } from './rolling';
import { type LumpSort, mouldOf } from './sort';
import { mouldOn } from './spoiling';
import { writingTool } from './writing';

export interface LumpsState {
  /** How many of each kind have been given the next design in turn. */
  dealt: Record<string, number>;
}

/** What the kinds share. */
export interface Workshop {
  readonly context: Context<LumpsState>;
  readonly paper: Paper;
  readonly laying: Laying;
  readonly lumps: readonly Lump[];
}

/** A sliding lump presses as a sponge does, or if it is lighter than `HEAVY` kilograms, less than a yolk can bear. */
const HEAVY = 0.045;
const HEAVY_PRESSURE = 0.4;
const LIGHT_PRESSURE = 0.2;
/** Tuned so that it clears a streaky track through paint, as a finger does. */
const PLOUGH = 0.8;
/** The share of its radius that is low enough to shove paint. */
const FOOT_SHARE = 0.85;
/** The same two for one that rolls, which rides over most of the paint. */
const ROLLING_PLOUGH = 0.4;
const ROLLING_FOOT_SHARE = 0.5;
/** Radians. One that comes from the shelf lies a little askew. */
const MOST_ASKEW = 0.4;

function freeMark(lumps: readonly Lump[]): number {
  const taken = new Set(lumps.map(({ data }) => data.mark));
  let mark = 1;
  while (taken.has(mark)) mark++;
  return mark;
}

function fieldsOf({ designs, flesh }: LumpSort): BodyKind['fields'] {
  if (flesh) return { eaten: v.optional(field.between(0, 0.8), 0) };
  const fault = 'expected a whole number';
  return { design: v.optional(v.pipe(field.between(0, designs ?? 1), v.integer(fault)), 0) };
}

export function lumpKind(workshop: Workshop, sort: LumpSort): BodyKind<LumpData> {
  const { context, paper, laying, lumps } = workshop;
  const { id, mass, radius, halfLength, bounce, grip, firmness, flesh, designs = 1 } = sort;
  const mould = mouldOf(sort);
  const isFood = flesh && paper.materials.get(flesh[0].material).food;
  const pressure = mass > HEAVY ? HEAVY_PRESSURE : LIGHT_PRESSURE;
  const foot: Contact = createContact({ pressure, firmness, maker: id });

  const press = (lump: Lump, dx: number, dy: number, vz: number): void => {
    const rolls = vz === 0 && isRolling(sort, lump);
    foot.radius = (rolls ? ROLLING_FOOT_SHARE : FOOT_SHARE) * lump.radius;
    foot.slip = rolls ? 0 : 1;
    foot.plough = rolls ? ROLLING_PLOUGH : PLOUGH;
    foot.halfLength = lump.halfLength;
    foot.height = lump.height;
    foot.mass = lump.mass;
    context.press(footUnder(foot, lump, dx, dy, vz));
  };

  const fill = (lump: Lump, volume: number): void => {
    if (!flesh) return;
    const loads = createLoad(flesh.length);
    const pulp = flesh.reduce((left, { share = 0 }) => left - share, 1);
    for (const [n, { material, colour, share = pulp }] of flesh.entries())
      paper.make(loads, 'lump', material, share * volume, colour, n * LOAD_SIZE);
    lump.loads = loads;
    measureFlesh(lump, sort);
  };

  const nextDesign = (): number => {
    const { dealt } = context.state;
    dealt[id] = ((dealt[id] ?? 0) % designs) + 1;
    return dealt[id];
  };

  return {
    id,
    // biome-ignore format: its own numbers, then what is measured
    build: {
      mass, radius, halfLength, bounce, grip, pull: 1,
      height: mould.peak, gyration: mould.gyration,
    },
    madeOf: sort.madeOf ?? (flesh && SUBSTANCES.flesh),
    countsAs: [...(sort.countsAs ?? []), ...(isFood ? ['food'] : [])],
    voice: sort.voice,
    rollsFrom: sort.rollsFrom,
    takesTaps: flesh !== undefined,
    fields: fieldsOf(sort),
    tool: (ordinary) => (sort.inks ? writingTool(ordinary, paper, lumps, sort.inks) : ordinary),

    // biome-ignore format: one row for each part of the record
    create: () => ({
      mark: freeMark(lumps), design: 1, volume: Math.round(mould.volume * ONE), scale: 1,
      laid: { x: 0, y: 0, angle: 0, scale: 1, volume: 0 }, seatX: 0, seatY: 0,
    }),

    added(lump, asked) {
      const { data } = lump;
      if (Object.keys(asked).length === 0)
        lump.angle += context.dice.between(-MOST_ASKEW, MOST_ASKEW);
      if (designs > 1) data.design = Number(asked.design ?? 0) || nextDesign();
      data.seatX = lump.x;
      data.seatY = lump.y;
      fill(lump, mould.volume * (1 - Number(asked.eaten ?? 0)));
      laying.lay(lump);
    },

    report: (lump) => ({
      volume: lump.data.volume / ONE,
      ...(flesh && { mould: mouldOn(lump) }),
      ...(designs > 1 && { design: lump.data.design }),
    }),
    moved(lump, dx, dy) {
      if (isRolling(sort, lump) && lump.z === 0) roll(paper, lump, dx, dy);
      press(lump, dx, dy, 0);
    },
    landed: (lump, speed) => press(lump, 0, 0, -speed),
    removed: (lump) => laying.lift(lump),
  };
}
