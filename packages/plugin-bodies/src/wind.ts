import { cos, hypot, sin, TAU, type Vec2 } from '@splodge/math';
import type { Air } from '@splodge/plugin-air';
import type { Body } from './body';

/** Cells/s. The draught down a slope is slower than this, and moves no loose thing. */
const CALM = 20;
/** Tuned so that the fan moves an empty paper cup from 60 cells away, and never a pebble or a full mug. */
const DRAG = 4e-9;
/** Cells. The paper slows the air, so a thing of this height feels half of the push. */
const SHELTER = 10;
/** The share of its top that counts as a side, since air gets under an edge. */
const SKIMMED = 0.05;
/** In g. Tuned so that a button skitters away and does not vanish. */
const HARDEST = 2;
/** Cells beyond a thing at which the wind is read. */
const CLEARANCE = 8;
const ROUND: readonly Vec2[] = [0, 1, 2, 3, 4].map((n) => ({
  x: cos((TAU * n) / 5),
  y: sin((TAU * n) / 5),
}));

/** The slope that pushes as hard as each unit of wind²: DRAG·area/mass. */
function sailOf({ radius, halfLength, height, mass }: Body): number {
  const width = 2 * radius + halfLength;
  const side = (width * height * height) / (height + SHELTER);
  return (DRAG * (side + SKIMMED * width * width)) / mass;
}

export function isBlowing(air: Air): boolean {
  return air.fastest > CALM;
}

/** Whether any wind on the page could beat this grip, given that it `isBlowing`. */
export function mayBlow({ fastest }: Air, body: Body, grip: number): boolean {
  return sailOf(body) * (fastest * fastest - CALM * CALM) > grip;
}

const here: Vec2 = { x: 0, y: 0 };

/**
 * Adds the wind's push to a slope: sail·(w² − CALM²), where w is how fast the wind overtakes the thing.
 * The wind is averaged over a ring, round which the flow that the thing itself stirs up cancels.
 */
export function addWind(air: Air, body: Body, slope: Vec2): void {
  if (!isBlowing(air)) return;
  const reach = body.radius + body.halfLength + CLEARANCE;
  let x = 0;
  let y = 0;
  for (let n = 0; n < ROUND.length; n++) {
    const way = ROUND[n];
    air.windAt(body.x + reach * way.x, body.y + reach * way.y, here);
    x += here.x / ROUND.length;
    y += here.y / ROUND.length;
  }
  const speed = hypot(x, y);
  if (speed <= CALM) return;
  const overtaking = speed - Math.max(0, (body.vx * x + body.vy * y) / speed);
  if (overtaking <= CALM) return;
  const push = Math.min(HARDEST, sailOf(body) * (overtaking * overtaking - CALM * CALM));
  slope.x += (push * x) / speed;
  slope.y += (push * y) / speed;
}
