// Results go into an `out` argument, so that a step allocates nothing.
import { clamp } from './scalar';

export interface Vec2 {
  x: number;
  y: number;
}

export interface Vec3 extends Vec2 {
  z: number;
}

export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function hypot3(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

export function distance(a: Vec2, b: Vec2): number {
  return hypot(a.x - b.x, a.y - b.y);
}

/** Scales (x, y) to length 1. The zero vector gives (1, 0). */
export function direction(out: Vec2, x: number, y: number): Vec2 {
  const length = hypot(x, y);
  out.x = length > 0 ? x / length : 1;
  out.y = length > 0 ? y / length : 0;
  return out;
}

/** How far along the segment from a to b, from 0 to 1, the point nearest to (x, y) lies. */
export function shareAlong(
  x: number,
  y: number,
  ax: number,
  ay: number,
  bx: number,
  by: number,
): number {
  const dx = bx - ax;
  const dy = by - ay;
  const squared = dx * dx + dy * dy;
  return squared > 0 ? clamp(((x - ax) * dx + (y - ay) * dy) / squared, 0, 1) : 0;
}

export function distanceToSegment(
  x: number,
  y: number,
  ax: number,
  ay: number,
  bx: number,
  by: number,
): number {
  const share = shareAlong(x, y, ax, ay, bx, by);
  return hypot(x - ax - (bx - ax) * share, y - ay - (by - ay) * share);
}
