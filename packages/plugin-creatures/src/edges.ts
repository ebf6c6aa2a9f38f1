import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';
import type { Animal } from './animal';

/** How far a point is inside the page's nearest edge; negative outside. */
export function depthInPage(x: number, y: number): number {
  return Math.min(x, y, PAGE_WIDTH - x, PAGE_HEIGHT - y);
}

/** The unit direction to the nearest edge of the page, and out over it. */
export function wayOut(out: Vec2, { x, y }: Readonly<Vec2>): Vec2 {
  const depth = depthInPage(x, y);
  out.x = depth === x ? -1 : depth === PAGE_WIDTH - x ? 1 : 0;
  out.y = out.x !== 0 ? 0 : depth === y ? -1 : 1;
  return out;
}

/** Cells beyond the edge at which nothing of an animal shows, tail and wings included. */
export function outOfSight({ radius, halfLength }: Animal): number {
  return 4 * radius + halfLength;
}
