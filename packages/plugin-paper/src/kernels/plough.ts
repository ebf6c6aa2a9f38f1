import { carryRow, closeRow, f, handOverRow, isMoving, unsetShare } from './carry';
import {
  BEVEL,
  EAST,
  FORWARD,
  LEAST_PLOUGHED,
  MOST_PLOUGHED,
  NORTH,
  ROW,
  SOUTH,
  WALL,
  WATER,
  WEST,
} from './constants';
import type { Arrays } from './workspace';

/** All in 32-bit floats. */
export interface Foot {
  x: number;
  y: number;
  radius: number;
  lumps: number;
  /** From the middle to one end of a capsule's spine. */
  spineX: number;
  spineY: number;
  /** The unit direction that it is going in, or nothing. */
  aheadX: number;
  aheadY: number;
  /** The depth that it leaves behind. */
  floor: number;
}

/**
 * A foot is a flat-bottomed bowl. Whatever stands above its underside is pushed outward and a little
 * forward, so it heaps up in front and slides off to the sides.
 */
function shove(
  arrays: Arrays,
  foot: Foot,
  slot: number,
  cell: number,
  x: number,
  isRowBelow: boolean,
): void {
  const { spineX, spineY } = foot;
  const depth = f(arrays.amounts[slot][cell]);
  let shareX = 0;
  let shareY = 0;
  if (depth > foot.floor) {
    const fromX = f((cell & (ROW - 1)) + 0.5 - foot.x);
    const fromY = f((cell >> 9) + 0.5 - foot.y);
    const spineSquared = Math.max(f(f(spineX * spineX) + f(spineY * spineY)), 1);
    const along = Math.max(
      -1,
      Math.min(1, f(f(f(fromX * spineX) + f(fromY * spineY)) / spineSquared)),
    );
    const dx = f(fromX - f(along * spineX));
    const dy = f(fromY - f(along * spineY));
    const distance = Math.max(f(Math.sqrt(f(f(dx * dx) + f(dy * dy)))), 0.125);
    const c = f(dx / distance);
    const s = f(dy / distance);

    // The kernel's `outlineShare`, in 32 bits.
    const cc = f(c * c);
    const lobes = f(c * f(f(f(cc * f(2.4)) - f(1.8)) + f(f(s * f(1.6)) * f(cc - f(s * s)))));
    const outline = f(foot.radius * f(1 + f(foot.lumps * lobes)));
    const underside = f(foot.floor + f(Math.max(0, f(f(distance - outline) + f(BEVEL))) * f(WALL)));
    const excess = Math.min(f(depth - underside), f(depth * unsetShare(arrays, slot, cell)));

    const wayX = f(c + f(foot.aheadX * f(FORWARD)));
    const wayY = f(s + f(foot.aheadY * f(FORWARD)));
    const length = Math.max(f(Math.abs(wayX) + Math.abs(wayY)), 0.125);
    const share =
      excess > f(LEAST_PLOUGHED)
        ? f(f(excess * f(MOST_PLOUGHED)) / f(Math.max(depth, 1) * length))
        : 0;
    shareX = share * wayX;
    shareY = share * wayY;
  }
  const { shares } = arrays;
  if (isRowBelow) {
    shares[NORTH + x] = Math.max(0, -shareY);
  } else {
    shares[EAST + x] = Math.max(0, shareX);
    shares[WEST + x - 1] = Math.max(0, -shareX);
    shares[SOUTH + x] = Math.max(0, shareY);
  }
}

export function plough(
  arrays: Arrays,
  foot: Foot,
  slot: number,
  slots: number,
  first: number,
  width: number,
  height: number,
): number {
  let hasMoved = false;
  for (let row = 0; row < height; row++) {
    const start = first + row * ROW;
    for (let x = 0; x < width; x++) {
      shove(arrays, foot, slot, start + x, x, false);
      shove(arrays, foot, slot, start + x + ROW, x, true);
      if (row === height - 1) arrays.shares[SOUTH + x] = arrays.shares[NORTH + x] = 0;
    }
    closeRow(arrays, width);
    for (let x = 0; x < width; x++) hasMoved ||= isMoving(arrays, x);
    if (slot !== WATER) handOverRow(arrays, slot, start, width);
    carryRow(arrays, slots, start, width);
  }
  return hasMoved ? 1 : 0;
}
