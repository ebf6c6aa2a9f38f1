import { field } from '@splodge/kernel';
import { createLoad, type Load, type Paper, ROOM_TEMPERATURE, SLOT } from '@splodge/plugin-paper';
import type { StandingKind } from '@splodge/plugin-tipping';
import * as v from 'valibot';
import {
  type Container,
  type ContainerData,
  createData,
  fillOf,
  type Kit,
  mouthRise,
  vesselOf,
} from './container';
import { lidFits, pressureOf } from './lids';
import { SETTLED_STEPS } from './ring';
import { centreOf, massOf } from './rules';
import { buildOf, type Vessel } from './vessels';

/** Cells³ of a primer. Tuned so that the flask erupts for about ten seconds. */
const PINCH = 10;

/** What `place` may ask for. One that comes from the shelf is asked nothing. */
interface Asked {
  readonly fill?: number;
  readonly with?: string;
  readonly colour?: string;
  readonly sealed?: boolean;
}

/** The name of what there is most of, or '' for nothing. */
function contentsOf(paper: Paper, load: Load): string {
  const most = Math.max(load[SLOT.water], load[SLOT.goop], load[SLOT.film], load[SLOT.dust]);
  if (most === 0) return '';
  if (most === load[SLOT.water]) return paper.liquidIn(load)?.id ?? 'water';
  const form = most === load[SLOT.goop] ? 'goop' : most === load[SLOT.film] ? 'film' : 'dust';
  return paper.materials.at(load[SLOT[`${form}Material`]]).id;
}

/** Mass and balance follow the contents. */
export function weigh(body: Container): void {
  const fill = fillOf(body);
  body.mass = massOf(vesselOf(body), fill);
  body.data.stance.centre = centreOf(vesselOf(body), fill);
}

export function containerKind(
  { context, paper }: Kit,
  vessel: Vessel,
): StandingKind<ContainerData> {
  const serve = (
    body: Container,
    { fill = vessel.served, with: material, colour }: Asked,
  ): void => {
    const drink = paper.materials.list().find(({ id }) => id === (material ?? vessel.drink));
    const tint = drink ? colour : (colour ?? vessel.colour);
    paper.make(body.loads, 'place', drink?.id ?? 'water', fill * vessel.capacity, tint);
    body.data.temperature = (fill > 0 ? drink?.servedAt : undefined) ?? ROOM_TEMPERATURE;
  };

  return {
    id: vessel.id,
    build: buildOf(vessel),
    madeOf: vessel.madeOf,
    countsAs: ['vessel', lidFits(vessel) ? 'bottle' : 'cup'],
    voice: vessel.id,
    fields: {
      fill: v.optional(field.share, 1),
      with: v.optional(
        v.pipe(
          field.name,
          v.transform((id) => paper.materials.get(id, 'with').id),
        ),
      ),
      colour: v.optional(field.colour),
      ...(lidFits(vessel) ? { sealed: v.optional(v.boolean()) } : {}),
    },
    create: createData,

    added(fresh, asked: Asked) {
      const body = Object.assign(fresh, { loads: createLoad() });
      const { data } = body;
      serve(body, asked);
      const primer = paper.materials.list().find(({ id }) => id === vessel.primer);
      if (primer && Object.keys(asked).length === 0)
        paper.make(body.loads, 'place', primer.id, PINCH);
      weigh(body);
      if (asked.sealed) data.lid = context.newName('lid');
      data.restX = body.x;
      data.restY = body.y;
      // One that a scene places has been standing there all along.
      data.rested = body.z === 0 && body.vx === 0 && body.vy === 0 ? SETTLED_STEPS : 0;
    },

    report(body) {
      const { temperature, head, lid } = body.data;
      const pressure = pressureOf(body as Container);
      return {
        fill: fillOf(body as Container),
        contents: contentsOf(paper, (body as Container).loads),
        temperature,
        foam: head,
        sealed: lid !== '',
        pressure,
      };
    },
    overhang: (body) => mouthRise(body as Container),
  };
}
