import { type Context, DT, SHOW_STAGE } from '@splodge/kernel';
import { clamp, cos, hypot, sin, TAU } from '@splodge/math';
import type { Heat } from '@splodge/plugin-heat';
import type { Paper } from '@splodge/plugin-paper';
import type { BodiesHooks, Body, Shape } from './body';
import type { BodiesEvent } from './events';
import { SOOT } from './figures';
import type { Roster } from './roster';

/** Steps between two looks at the fire. */
const PERIOD = 6;
/** Cells beyond a thing's edge from which a flame reaches it, and above the paper. */
const LICK = 2;
const FLAME_HEIGHT = 8;
/** Cells of water round a thing that keep it from burning. */
const WET = 0.03;
/** Smoke in a second. Tuned by eye. */
const SMOKING = 5;

/** Seconds: 1 + 6·√mass/flammability. Tuned so that a card is gone in two, and a block in seven. */
function burningTime(mass: number, flammability: number): number {
  return 1 + (6 * Math.sqrt(mass)) / flammability;
}

function gapTo({ x, y, radius, halfLength, angle }: Shape, atX: number, atY: number): number {
  const along = clamp((atX - x) * cos(angle) + (atY - y) * sin(angle), -halfLength, halfLength);
  return hypot(atX - x - along * cos(angle), atY - y - along * sin(angle)) - radius;
}

/** Whether `holds` of any of the discs that make up a shape. */
function someDisc(shape: Shape, holds: (x: number, y: number) => unknown): boolean {
  const { x, y, radius, halfLength, angle } = shape;
  const gaps = Math.ceil(halfLength / radius);
  for (let n = 0; n <= gaps; n++) {
    const along = gaps === 0 ? 0 : halfLength * ((2 * n) / gaps - 1);
    if (holds(x + along * cos(angle), y + along * sin(angle))) return true;
  }
  return false;
}

/** A dry thing whose substance has `flammability` catches from a flame, lights the paper round it, and burns away. */
export function followFire(
  context: Context,
  roster: Roster,
  paper: Paper,
  heat: Heat,
  isHoldingWater: BodiesHooks['isWet'],
): void {
  const fuel = roster.follow((body): body is Body => !!roster.kindOf(body)?.madeOf?.flammability);

  const isWet = (body: Body): boolean =>
    isHoldingWater.call(body) === true ||
    someDisc(body, (x, y) => paper.underfoot(x, y, body.radius + LICK).water > WET);
  const mayBurn = (body: Body): boolean =>
    body.z < FLAME_HEIGHT &&
    body.inside === 0 &&
    heat.mayBurn(body.x, body.y) &&
    heat.temperatureAt(body.x, body.y) > 0 &&
    !isWet(body);
  const light = (body: Body): void => {
    if (body.isAlight || !mayBurn(body)) return;
    body.isAlight = true;
    context.emit<BodiesEvent>('caught-fire', body.id, body.kind);
  };

  const burn = (body: Body, seconds: number): void => {
    const kind = roster.kindOf(body);
    body.isAlight = mayBurn(body);
    if (!body.isAlight || !kind?.madeOf?.flammability) return;
    // A cup is lighter for being empty, and what is rooted only counts as heavy.
    const mass = Math.min(body.mass, kind.build.mass);
    body.charred += seconds / burningTime(mass, kind.madeOf.flammability);
    if (body.charred >= 1) {
      context.emit<BodiesEvent>('burnt', body.id, body.kind);
      roster.remove(body, 'burning');
    }
    // Its flames come here and there round its rim, and last of all where it lay.
    const way = context.dice.between(0, TAU);
    const out = body.charred < 1 ? body.radius + LICK : 0;
    someDisc(body, (x, y) => heat.light(x + out * cos(way), y + out * sin(way), 2 * LICK));
    heat.smoke.add(body.x, body.y, SMOKING * PERIOD * DT);
  };

  context.on(heat.hooks.kindle, (x, y, radius) => {
    for (const body of fuel) if (gapTo(body, x, y) < radius) light(body);
  });
  context.onStep(
    'fade',
    () => {
      if (context.clock.step % PERIOD !== 0) return;
      for (let at = fuel.length - 1; at >= 0; at--) {
        const body = fuel[at];
        if (body?.isAlight) burn(body, PERIOD * DT);
        else if (
          body &&
          heat.isAwake &&
          someDisc(body, (x, y) => heat.isBurning(x, y, body.radius + LICK))
        )
          light(body);
      }
    },
    { after: ['heat'] },
  );
  context.on(
    context.hooks.skip,
    (seconds) => {
      for (const body of fuel.filter(({ isAlight }) => isAlight)) burn(body, seconds);
    },
    { stage: -1, before: ['heat'] },
  );
  context.on(
    context.hooks.show,
    (list) => {
      for (const body of fuel) if (body.charred > 0) list.add(SOOT, body);
    },
    SHOW_STAGE.tall,
  );
}
