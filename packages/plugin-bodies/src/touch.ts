import { clamp, Heading, hypot, type Vec2 } from '@splodge/math';
import type { Body, Shape } from './body';

/** Where two shapes are nearest. */
export interface Touch {
  /** The unit direction from the second to the first. */
  nx: number;
  ny: number;
  /** Negative where they overlap. */
  gap: number;
  /** Each one's lever arm: how much a push along (nx, ny) turns it. */
  armA: number;
  armB: number;
  /** The share of its move that the first has made by then. */
  share: number;
}

/** Cells. Nearer than this is touching. */
const TOUCHING = 1e-6;
const MOST_ADVANCES = 12;
export const STILL: Readonly<Vec2> = { x: 0, y: 0 };

export function createTouch(): Touch {
  return { nx: 1, ny: 0, gap: 0, armA: 0, armB: 0, share: 0 };
}

/** The radius of the circle round a shape. */
export function reachOf(shape: Shape): number {
  return shape.radius + shape.halfLength;
}

/** Whether two things are level enough to meet. One that is arriving, or is inside something, meets nothing. */
export function shareHeight(a: Body, b: Body): boolean {
  if (a.isArriving || b.isArriving || a.inside !== 0 || b.inside !== 0) return false;
  return a.z < b.z + b.height && b.z < a.z + a.height;
}

/** Measures from `b` to `a`. */
export function measure(a: Shape, b: Shape, out: Touch = createTouch()): Touch {
  out.share = 0;
  return measureAlong(a, b, STILL, out);
}

/** One pair is measured many times running. A disc has no spine, so its angle does not matter. */
const SPINE_A = new Heading();
const SPINE_B = new Heading();

/** As if `a` had made `out.share` of the move. */
function measureAlong(a: Shape, b: Shape, move: Readonly<Vec2>, out: Touch): Touch {
  const dx = move.x * out.share;
  const dy = move.y * out.share;
  let x = a.x + dx - b.x;
  let y = a.y + dy - b.y;
  let spineAX = 0;
  let spineAY = 0;
  let spineBX = 0;
  let spineBY = 0;
  if (a.halfLength > 0 || b.halfLength > 0) {
    const { x: ax, y: ay } = SPINE_A.at(a.halfLength > 0 ? a.angle : 0);
    const { x: bx, y: by } = SPINE_B.at(b.halfLength > 0 ? b.angle : 0);
    const alike = ax * bx + ay * by;
    const alongA = x * ax + y * ay;
    const alongB = x * bx + y * by;
    const skew = 1 - alike * alike;
    // The nearest points of two segments: solve for the lines, then clamp each in turn.
    let s = skew > 1e-9 ? (alike * alongB - alongA) / skew : -alongA / 2;
    s = clamp(s, -a.halfLength, a.halfLength);
    const t = clamp(alongB + s * alike, -b.halfLength, b.halfLength);
    s = clamp(t * alike - alongA, -a.halfLength, a.halfLength);
    spineAX = s * ax;
    spineAY = s * ay;
    spineBX = t * bx;
    spineBY = t * by;
    x += spineAX - spineBX;
    y += spineAY - spineBY;
  }
  const length = hypot(x, y);
  // Spines that cross give no direction, so they part along the line between their middles.
  if (length <= TOUCHING) {
    x = a.x + dx - b.x;
    y = a.y + dy - b.y;
  }
  const apart = length > TOUCHING ? length : hypot(x, y);
  out.nx = apart > TOUCHING ? x / apart : 1;
  out.ny = apart > TOUCHING ? y / apart : 0;
  out.gap = length - a.radius - b.radius;
  out.armA = spineAX * out.ny - spineAY * out.nx;
  out.armB = spineBX * out.ny - spineBY * out.nx;
  return out;
}

/**
 * Where `a` runs into `b` in its move, if it does. It carries on from `out`, which is their `measure`.
 * The gap between convex shapes is convex along a line, so Newton's steps never overshoot.
 */
export function firstTouch(
  a: Shape,
  b: Shape,
  move: Readonly<Vec2>,
  out: Touch = measure(a, b),
): Touch | undefined {
  for (let advance = 0; ; advance++) {
    const closing = -(move.x * out.nx + move.y * out.ny);
    if (closing <= TOUCHING) return undefined;
    if (out.gap <= TOUCHING || advance === MOST_ADVANCES) return out;
    out.share += out.gap / closing;
    if (out.share > 1) return undefined;
    measureAlong(a, b, move, out);
  }
}
