// src/kernels/plough.ts defines and explains all of this.
import {
  BEVEL,
  EAST,
  FORWARD,
  LEAST_PLOUGHED,
  MOST_PLOUGHED,
  NORTH,
  ROW,
  SHARES,
  SOUTH,
  WALL,
  WATER,
  WEST,
} from '../src/kernels/constants';
import { carryRow, closeRow, handOverRow, isMoving, unsetShare } from './carry';
import { add, all, amounts, div, least, most, mul, positive, sub, words } from './lanes';

let footX: f32 = 0;
let footY: f32 = 0;
let footRadius: f32 = 0;
let footLumps: f32 = 0;
let footSpineX: f32 = 0;
let footSpineY: f32 = 0;
let footAheadX: f32 = 0;
let footAheadY: f32 = 0;
let footFloor: f32 = 0;

/** Writes the shares of four cells. Those going east, west and south belong to this row. */
function shove(slot: i32, cell: i32, x: i32, isRowBelow: bool): void {
  const depth = amounts(words(slot, cell));
  let shareX = all(0);
  let shareY = all(0);
  if (v128.any_true(f32x4.gt(depth, f32x4.splat(footFloor)))) {
    const columns = add(f32x4.splat(<f32>(cell & (ROW - 1))), f32x4(0.5, 1.5, 2.5, 3.5));
    const fromX = sub(columns, f32x4.splat(footX));
    const fromY = f32x4.splat(<f32>(cell >> 9) + 0.5 - footY);
    const spineX = f32x4.splat(footSpineX);
    const spineY = f32x4.splat(footSpineY);
    const spineSquared = f32x4.splat(
      max<f32>(footSpineX * footSpineX + footSpineY * footSpineY, 1),
    );
    const along = most(
      all(-1),
      least(all(1), div(add(mul(fromX, spineX), mul(fromY, spineY)), spineSquared)),
    );
    const dx = sub(fromX, mul(along, spineX));
    const dy = sub(fromY, mul(along, spineY));
    const distance = most(f32x4.sqrt(add(mul(dx, dx), mul(dy, dy))), all(0.125));
    const c = div(dx, distance);
    const s = div(dy, distance);

    const cc = mul(c, c);
    const lobes = mul(
      c,
      add(sub(mul(cc, all(2.4)), all(1.8)), mul(mul(s, all(1.6)), sub(cc, mul(s, s)))),
    );
    const outline = mul(f32x4.splat(footRadius), add(all(1), mul(f32x4.splat(footLumps), lobes)));
    const underside = add(
      f32x4.splat(footFloor),
      mul(positive(add(sub(distance, outline), all(BEVEL))), all(WALL)),
    );
    const excess = least(sub(depth, underside), mul(depth, unsetShare(slot, cell, depth)));

    const wayX = add(c, f32x4.splat(footAheadX * <f32>FORWARD));
    const wayY = add(s, f32x4.splat(footAheadY * <f32>FORWARD));
    const length = most(add(f32x4.abs(wayX), f32x4.abs(wayY)), all(0.125));
    const share = div(mul(excess, all(MOST_PLOUGHED)), mul(most(depth, all(1)), length));
    const moving = v128.and(share, f32x4.gt(excess, all(LEAST_PLOUGHED)));
    shareX = mul(moving, wayX);
    shareY = mul(moving, wayY);
  }
  const shares = words(SHARES, x);
  if (isRowBelow) {
    v128.store(shares, positive(f32x4.neg(shareY)), NORTH * 4);
  } else {
    v128.store(shares, positive(shareX), EAST * 4);
    v128.store(shares, positive(f32x4.neg(shareX)), WEST * 4 - 4);
    v128.store(shares, positive(shareY), SOUTH * 4);
  }
}

export function plough(
  slot: i32,
  slots: i32,
  first: i32,
  width: i32,
  height: i32,
  x: f32,
  y: f32,
  radius: f32,
  lumps: f32,
  spineX: f32,
  spineY: f32,
  aheadX: f32,
  aheadY: f32,
  floor: f32,
): i32 {
  footX = x;
  footY = y;
  footRadius = radius;
  footLumps = lumps;
  footSpineX = spineX;
  footSpineY = spineY;
  footAheadX = aheadX;
  footAheadY = aheadY;
  footFloor = floor;

  let hasMoved = false;
  let wasMoving = false;
  for (let row = 0; row < height; row++) {
    const start = first + row * ROW;
    for (let i = 0; i < width; i += 4) {
      shove(slot, start + i, i, false);
      shove(slot, start + i + ROW, i, true);
    }
    closeRow(width);
    if (row === height - 1) {
      memory.fill(words(SHARES, SOUTH), 0, width << 2);
      memory.fill(words(SHARES, NORTH), 0, width << 2);
    }
    let isRowMoving = false;
    for (let i = 0; i < width && !isRowMoving; i += 4) isRowMoving = isMoving(i);
    if (isRowMoving && slot !== WATER) handOverRow(slot, start, width);
    if (isRowMoving || wasMoving) carryRow(slots, start, width);
    wasMoving = isRowMoving;
    hasMoved = hasMoved || isRowMoving;
  }
  return hasMoved ? 1 : 0;
}
