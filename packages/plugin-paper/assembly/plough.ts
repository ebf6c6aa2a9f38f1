// src/kernels/plough.ts is the twin of this file, and explains it.
import {
  AHEAD_X,
  AHEAD_Y,
  BEVEL,
  DUST,
  EAST,
  FOOT_FLOOR,
  FOOT_LUMPS,
  FOOT_RADIUS,
  FOOT_X,
  FOOT_Y,
  FORWARD,
  LEAST_PLOUGHED,
  MOST_PLOUGHED,
  MOST_SHOVED,
  NORTH,
  PADDED_ROW,
  PARAMS,
  ROW,
  ROW_BITS,
  SHARES,
  SOUTH,
  SPINE_X,
  SPINE_Y,
  TEMP,
  WALL,
  WEST,
} from '../src/kernels/constants';
import { carryRow, closeRow, handOverRow, slotsWith, unsetShare } from './carry';
import { add, all, amounts, div, least, most, mul, param, positive, sub, words } from './lanes';

/** Bytes into `temp`: the shares of each cell of a row that go across, and down. */
const ACROSS = 0;
const DOWN = 4 * PADDED_ROW;

function params(index: i32): v128 {
  return v128.load32_splat(words(PARAMS, index));
}

/** Notes the shares of four cells that stand above the floor, and returns whether it has. */
function shove(slot: i32, cell: i32, depth: v128, stored: usize): bool {
  const columns = add(f32x4.splat(<f32>(cell & (ROW - 1))), f32x4(0.5, 1.5, 2.5, 3.5));
  const fromX = sub(columns, params(FOOT_X));
  const fromY = f32x4.splat(<f32>(cell >> ROW_BITS) + 0.5 - param(FOOT_Y));
  const spineX = params(SPINE_X);
  const spineY = params(SPINE_Y);
  const spineSquared = most(add(mul(spineX, spineX), mul(spineY, spineY)), all(1));
  const along = most(
    all(-1),
    least(all(1), div(add(mul(fromX, spineX), mul(fromY, spineY)), spineSquared)),
  );
  const dx = sub(fromX, mul(along, spineX));
  const dy = sub(fromY, mul(along, spineY));
  const distance = most(f32x4.sqrt(add(mul(dx, dx), mul(dy, dy))), all(0.125));
  // Most of the skirt is below the underside of even the widest lobe.
  const widest = param(FOOT_RADIUS) * (1 + abs(param(FOOT_LUMPS)));
  const lowest = add(
    params(FOOT_FLOOR),
    mul(sub(distance, f32x4.splat(widest - <f32>(BEVEL - 0.01))), all(WALL)),
  );
  if (!v128.any_true(f32x4.gt(depth, lowest))) return false;

  const c = div(dx, distance);
  const s = div(dy, distance);
  const cc = mul(c, c);
  const lobes = mul(
    c,
    add(sub(mul(cc, all(2.4)), all(1.8)), mul(mul(s, all(1.6)), sub(cc, mul(s, s)))),
  );
  const outline = mul(params(FOOT_RADIUS), add(all(1), mul(params(FOOT_LUMPS), lobes)));
  const underside = add(
    params(FOOT_FLOOR),
    mul(positive(add(sub(distance, outline), all(BEVEL))), all(WALL)),
  );
  const excess = least(
    least(sub(depth, underside), all(MOST_SHOVED)),
    mul(depth, inline.always(unsetShare(slot, cell, depth))),
  );

  const wayX = add(c, mul(params(AHEAD_X), all(FORWARD)));
  const wayY = add(s, mul(params(AHEAD_Y), all(FORWARD)));
  const length = most(add(f32x4.abs(wayX), f32x4.abs(wayY)), all(0.125));
  const share = div(mul(excess, all(MOST_PLOUGHED)), mul(most(depth, all(1)), length));
  const moving = v128.and(share, f32x4.gt(excess, all(LEAST_PLOUGHED)));
  v128.store(stored, mul(moving, wayX), ACROSS);
  v128.store(stored, mul(moving, wayY), DOWN);
  return true;
}

/** Each row works out the shares of the row below and leaves them in `temp`, so it starts a row early. */
export function plough(slot: i32, first: i32, width: i32, height: i32, riders: i32): i32 {
  const floor = params(FOOT_FLOOR);
  const temp = words(TEMP, 0);
  // Rows are carried from a tile's edge to a tile's edge, with no shares outside the box.
  const margin = first & 15;
  const shares = words(SHARES, margin);
  for (let at = words(SHARES, 0), side = 0; side < 4; side++, at += (WEST - EAST) * 4) {
    for (let x = 0; x < margin; x += 4) v128.store(at + (x << 2), all(0), EAST * 4);
    for (let x = margin + width; x & 15; x += 4) v128.store(at + (x << 2), all(0), EAST * 4);
  }
  let moved = 0;
  // A bit for each of the last three rows in which anything was shoved.
  let shoved = 0;
  for (let row = -1; row < height; row++) {
    const start = first + row * ROW;
    const below = words(slot, start + ROW);
    shoved = (shoved << 1) & 7;
    for (let at = 0; at < width << 2; at += 16) {
      const stored = temp + at;
      v128.store(shares + at, positive(v128.load(stored, ACROSS)), EAST * 4);
      v128.store(shares + at, positive(f32x4.neg(v128.load(stored, ACROSS + 4))), WEST * 4);
      v128.store(shares + at, positive(v128.load(stored, DOWN)), SOUTH * 4);
      v128.store(stored, all(0), ACROSS);
      v128.store(stored, all(0), DOWN);
      const depth = amounts(below + at);
      if (v128.any_true(f32x4.gt(sub(depth, floor), all(LEAST_PLOUGHED))))
        shoved |= <i32>shove(slot, start + ROW + (at >> 2), depth, stored);
      v128.store(shares + at, positive(f32x4.neg(v128.load(stored, DOWN))), NORTH * 4);
    }
    if (row < 0 || shoved === 0) continue;
    closeRow(margin + width);
    if (row === height - 1) {
      memory.fill(shares + SOUTH * 4, 0, width << 2);
      memory.fill(shares + NORTH * 4, 0, width << 2);
    }
    handOverRow(slot, start - margin, margin + width);
    if (riders !== 0) handOverRow(DUST, start - margin, margin + width);
    moved |= carryRow(slotsWith(slot) | riders, start - margin, margin + width);
  }
  return moved;
}
