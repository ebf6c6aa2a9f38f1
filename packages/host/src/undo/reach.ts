import { DEFAULT_SIZE, type Layer, TILE } from '@splodge/kernel';
import type { Stroke } from './strokes';

/** Cells from a finger within which a tool works, at the smallest size and at the largest. */
const REACH = { least: 12, most: 48 };

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** For each move of a stroke, the box within which its tool worked. */
export function reachOf({ touches }: Stroke): Box[] {
  let { size = DEFAULT_SIZE, x = 0, y = 0 } = touches[0].touch;
  const reach = REACH.least + size * (REACH.most - REACH.least);
  return touches.map(({ touch }) => {
    const [fromX, fromY] = [x, y];
    ({ x = fromX, y = fromY } = touch);
    return {
      left: Math.min(fromX, x) - reach,
      top: Math.min(fromY, y) - reach,
      right: Math.max(fromX, x) + reach,
      bottom: Math.max(fromY, y) + reach,
    };
  });
}

/** Whether the tool came within `margin` of a point, along each axis. */
export function isNear(boxes: readonly Box[], x: number, y: number, margin: number): boolean {
  return boxes.some(
    ({ left, top, right, bottom }) =>
      x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin,
  );
}

/** The tiles of a layer that the tool may have touched. */
export function tilesNear(
  boxes: readonly Box[],
  { cell, tilesAcross, tileCount }: Layer,
): number[] {
  const side = TILE * cell;
  const flags = new Uint8Array(tileCount);
  for (const { left, top, right, bottom } of boxes) {
    const first = Math.max(0, Math.ceil(left / side) - 1);
    const end = Math.max(0, Math.min(tilesAcross, Math.floor(right / side) + 1));
    const last = Math.min(tileCount / tilesAcross - 1, bottom / side);
    for (let row = Math.max(0, Math.ceil(top / side) - 1); row <= last; row++)
      flags.fill(1, row * tilesAcross + first, row * tilesAcross + end);
  }
  return [...flags.keys()].filter((tile) => flags[tile]);
}
