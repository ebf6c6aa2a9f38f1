import { PAGE_WIDTH_BITS } from '@splodge/kernel';
import { carryRow, closeRow, handOverRow, slotsWith, unsetShare } from './carry';
import * as K from './constants';
import type { Arrays } from './workspace';

// biome-ignore format: a list
const {
  AHEAD_X, AHEAD_Y, BEVEL, EAST, FOOT_FLOOR, FOOT_LUMPS, FOOT_RADIUS, FOOT_X, FOOT_Y, FORWARD,
  LEAST_PLOUGHED, MOST_PLOUGHED, MOST_SHOVED, NORTH, ROW, SOUTH, SPINE_X, SPINE_Y, WALL, WEST,
} = K;
const f = Math.fround;

/**
 * A foot is a flat-bottomed bowl. Whatever stands above its underside is pushed outward and a little
 * forward, so it heaps up in front and slides off to the sides. It notes the shares that go across and down.
 */
function shove(arrays: Arrays, slot: number, cell: number, x: number): void {
  const { params, temp } = arrays;
  const depth = f(arrays.amounts[slot][cell]);
  temp[x] = temp[ROW + x] = 0;
  if (f(depth - params[FOOT_FLOOR]) <= f(LEAST_PLOUGHED)) return;
  const spineX = params[SPINE_X];
  const spineY = params[SPINE_Y];
  const fromX = f((cell & (ROW - 1)) + 0.5 - params[FOOT_X]);
  const fromY = f((cell >> PAGE_WIDTH_BITS) + 0.5 - params[FOOT_Y]);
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
  const outline = f(params[FOOT_RADIUS] * f(1 + f(params[FOOT_LUMPS] * lobes)));
  const underside = f(
    params[FOOT_FLOOR] + f(Math.max(0, f(f(distance - outline) + f(BEVEL))) * f(WALL)),
  );
  const excess = Math.min(
    f(depth - underside),
    MOST_SHOVED,
    f(depth * unsetShare(arrays, slot, cell)),
  );
  if (excess <= f(LEAST_PLOUGHED)) return;

  const wayX = f(c + f(params[AHEAD_X] * f(FORWARD)));
  const wayY = f(s + f(params[AHEAD_Y] * f(FORWARD)));
  const length = Math.max(f(Math.abs(wayX) + Math.abs(wayY)), 0.125);
  const share = f(f(excess * f(MOST_PLOUGHED)) / f(Math.max(depth, 1) * length));
  temp[x] = share * wayX;
  temp[ROW + x] = share * wayY;
}

export function plough(
  arrays: Arrays,
  slot: number,
  first: number,
  width: number,
  height: number,
  riders: number,
): number {
  const { temp, shares } = arrays;
  let moved = 0;
  for (let x = 0; x < width; x++) shove(arrays, slot, first + x, x);
  for (let row = 0; row < height; row++) {
    const start = first + row * ROW;
    const isLast = row === height - 1;
    for (let x = 0; x < width; x++) {
      shares[EAST + x] = Math.max(0, temp[x]);
      shares[WEST + x] = Math.max(0, -temp[x + 1]);
      shares[SOUTH + x] = isLast ? 0 : Math.max(0, temp[ROW + x]);
      shove(arrays, slot, start + ROW + x, x);
      shares[NORTH + x] = isLast ? 0 : Math.max(0, -temp[ROW + x]);
    }
    closeRow(arrays, width);
    handOverRow(arrays, slot, start, width);
    if (riders !== 0) handOverRow(arrays, K.DUST, start, width);
    moved |= carryRow(arrays, slotsWith(slot) | riders, start, width);
  }
  return moved;
}
