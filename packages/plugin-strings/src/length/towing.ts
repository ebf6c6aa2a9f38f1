import { DT } from '@splodge/kernel';
import { clamp, cos, exp, hypot, sin } from '@splodge/math';
import type { Body } from '@splodge/plugin-bodies';
import { GRIP, LINK, RADIUS, type Rope } from './rope';
import { type Solver, TO_END, TO_START } from './solver';

/** Cells. A point this near to a thing is pressed on it. */
const TOUCHING = 0.6;
/** Kilograms in a link, and its friction on a thing. Tuned so that one end pulls a ball, and not a mug. */
const LINK_MASS = 0.0006;
const CHAFE = 0.6;
/** Links. Any more of a free end lies slack, and does not drag. */
const LONGEST_TAIL = 12;
/** A string with a free end slips, so the thing follows at this share of its speed. */
const SLIPPING = 0.75;
/** Cells/s. */
const FASTEST = 500;

function gapTo({ x, y, radius, halfLength, angle }: Body, rope: Rope, point: number): number {
  const dx = rope.x[point] - x;
  const dy = rope.y[point] - y;
  if (halfLength === 0) return hypot(dx, dy) - radius - RADIUS;
  const along = clamp(dx * cos(angle) + dy * sin(angle), -halfLength, halfLength);
  return hypot(dx - along * cos(angle), dy - along * sin(angle)) - radius - RADIUS;
}

/**
 * A taut string draws a thing that it bends round along the sum of its two tensions. If one end is
 * free, the pull is only that end's drag on the paper times e^(μθ), for θ radians of wrap.
 */
export function tow(rope: Rope, { tugs, drawn }: Solver, body: Body): void {
  if (body.holder !== 0 || body.glue > 0) return;
  const { count, x, y } = rope;
  let first = count;
  let last = -1;
  let touching = 0;
  for (let point = 1; point < count - 1; point++) {
    if (tugs[point] === 0 || gapTo(body, rope, point) > TOUCHING) continue;
    first = Math.min(first, point);
    last = point;
    touching++;
  }
  if (touching === 0) return;

  const capstan = exp((CHAFE * touching * LINK) / (body.radius + RADIUS));
  const isHeldAtStart = (tugs[first] & TO_START) !== 0;
  const isHeldAtEnd = (tugs[last] & TO_END) !== 0;
  const isSlipping = isHeldAtStart !== isHeldAtEnd;
  const tail = Math.min(LONGEST_TAIL, isHeldAtStart ? count - last : first + 1);
  if (isSlipping && tail * LINK_MASS * GRIP * capstan < body.mass * body.grip) return;

  const toStart = isHeldAtStart ? 1 : 1 / capstan;
  const toEnd = isHeldAtEnd ? 1 : 1 / capstan;
  const pullX = toStart * (x[first - 1] - x[first]) + toEnd * (x[last + 1] - x[last]);
  const pullY = toStart * (y[first - 1] - y[first]) + toEnd * (y[last + 1] - y[last]);
  const pull = hypot(pullX, pullY);
  if (pull === 0) return;
  // A string that only brushes it is hardly bent, and hardly pulls.
  const bend = Math.min(1, pull / LINK);
  const speed = Math.min(FASTEST, drawn / DT);
  const wanted = bend * (isSlipping ? SLIPPING : 1) * speed;
  const gain = wanted - (body.vx * pullX + body.vy * pullY) / pull;
  if (gain <= 0) return;
  const vx = body.vx + (gain * pullX) / pull;
  const vy = body.vy + (gain * pullY) / pull;
  // Tugs from each side in turn must not add up to more than the string's own speed.
  const kept = Math.min(1, Math.max(speed, hypot(body.vx, body.vy)) / hypot(vx, vy));
  body.vx = kept * vx;
  body.vy = kept * vy;
  body.awake = true;
}
