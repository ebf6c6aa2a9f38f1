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
import { add, all, amounts, div, least, most, mul, positive, sub, words } from './lanes';

/** Bytes into `temp`: the shares of each cell of a row that go across, and down. Two rows take turns. */
const ACROSS = 0;
const DOWN = 4 * PADDED_ROW;
const ROW_TEMP = 8 * PADDED_ROW;

/** Notes the shares of four cells that stand above the floor, and returns whether any moves. */
function shove(slot: i32, cell: i32, depth: v128, stored: usize, params: usize): bool {
  const columns = add(f32x4.splat(<f32>(cell & (ROW - 1))), f32x4(0.5, 1.5, 2.5, 3.5));
  const fromX = sub(columns, v128.load32_splat(params, 4 * FOOT_X));
  const fromY = f32x4.splat(<f32>(cell >> ROW_BITS) + 0.5 - load<f32>(params, 4 * FOOT_Y));
  const spineX = v128.load32_splat(params, 4 * SPINE_X);
  const spineY = v128.load32_splat(params, 4 * SPINE_Y);
  let dx = fromX;
  let dy = fromY;
  if (v128.any_true(v128.or(spineX, spineY))) {
    const spineSquared = most(add(mul(spineX, spineX), mul(spineY, spineY)), all(1));
    const along = most(
      all(-1),
      least(all(1), div(add(mul(fromX, spineX), mul(fromY, spineY)), spineSquared)),
    );
    dx = sub(fromX, mul(along, spineX));
    dy = sub(fromY, mul(along, spineY));
  }
  const distance = most(f32x4.sqrt(add(mul(dx, dx), mul(dy, dy))), all(0.125));
  // Most of the skirt is below the underside of even the widest lobe.
  const floor = v128.load32_splat(params, 4 * FOOT_FLOOR);
  const radius = load<f32>(params, 4 * FOOT_RADIUS);
  const lumps = load<f32>(params, 4 * FOOT_LUMPS);
  const widest = f32x4.splat(radius * (1 + abs(lumps)) - <f32>(BEVEL - 0.01));
  const lowest = add(floor, mul(sub(distance, widest), all(WALL)));
  if (!v128.any_true(f32x4.gt(depth, lowest))) return false;
  const unset = mul(depth, inline.always(unsetShare(slot, cell, depth)));
  if (!v128.any_true(f32x4.gt(unset, all(LEAST_PLOUGHED)))) return false;

  const c = div(dx, distance);
  const s = div(dy, distance);
  const cc = mul(c, c);
  const lobes = mul(
    c,
    add(sub(mul(cc, all(2.4)), all(1.8)), mul(mul(s, all(1.6)), sub(cc, mul(s, s)))),
  );
  const outline = mul(f32x4.splat(radius), add(all(1), mul(f32x4.splat(lumps), lobes)));
  const underside = add(floor, mul(positive(add(sub(distance, outline), all(BEVEL))), all(WALL)));
  const excess = least(least(sub(depth, underside), all(MOST_SHOVED)), unset);
  const isShoved = f32x4.gt(excess, all(LEAST_PLOUGHED));
  if (!v128.any_true(isShoved)) return false;

  const wayX = add(c, mul(v128.load32_splat(params, 4 * AHEAD_X), all(FORWARD)));
  const wayY = add(s, mul(v128.load32_splat(params, 4 * AHEAD_Y), all(FORWARD)));
  const length = most(add(f32x4.abs(wayX), f32x4.abs(wayY)), all(0.125));
  const share = div(mul(excess, all(MOST_PLOUGHED)), mul(most(depth, all(1)), length));
  const moving = v128.and(share, isShoved);
  v128.store(stored, mul(moving, wayX), ACROSS);
  v128.store(stored, mul(moving, wayY), DOWN);
  return true;
}

/** The deepest of a row's cells. It also clears their shares. */
function clearRow(depths: usize, width: i32, stored: usize): f32 {
  let deepest = i32x4.splat(0);
  for (let at = 0; at < width << 2; at += 16) {
    v128.store(stored + at, all(0), ACROSS);
    v128.store(stored + at, all(0), DOWN);
    deepest = i32x4.max_s(deepest, v128.load(depths + at));
  }
  deepest = i32x4.max_s(deepest, v128.shuffle<i32>(deepest, deepest, 2, 3, 0, 1));
  return <f32>max(i32x4.extract_lane(deepest, 0), i32x4.extract_lane(deepest, 1));
}

function shoveRow(slot: i32, start: i32, width: i32, stored: usize): i32 {
  const params = words(PARAMS, 0);
  const depths = words(slot, start);
  const above = inline.always(clearRow(depths, width, stored)) - load<f32>(params, 4 * FOOT_FLOOR);
  if (above <= <f32>LEAST_PLOUGHED) return 0;

  // Further than this from the spine, the underside clears even the deepest cell.
  const lumps = abs(load<f32>(params, 4 * FOOT_LUMPS));
  const reach =
    load<f32>(params, 4 * FOOT_RADIUS) * (1 + lumps) + above * <f32>(1 / WALL) - <f32>(BEVEL - 0.1);
  const fromY = <f32>(start >> ROW_BITS) + 0.5 - load<f32>(params, 4 * FOOT_Y);
  const spineX = load<f32>(params, 4 * SPINE_X);
  const spineY = load<f32>(params, 4 * SPINE_Y);
  const beyond = max<f32>(0, abs(fromY) - abs(spineY));
  if (beyond > reach) return 0;
  // The ends of the part of the spine that is within reach of this row.
  let one = -spineX;
  let other = spineX;
  if (abs(spineY) > 1) {
    one = spineX * max<f32>(-1, min<f32>(1, (fromY - reach) / spineY));
    other = spineX * max<f32>(-1, min<f32>(1, (fromY + reach) / spineY));
  }
  const half = sqrt(reach * reach - beyond * beyond) + abs(one - other) * 0.5;
  const middle = load<f32>(params, 4 * FOOT_X) + (one + other) * 0.5 - <f32>(start & (ROW - 1));
  const end = min(width, <i32>(middle + half) + 1) << 2;

  const floor = v128.load32_splat(params, 4 * FOOT_FLOOR);
  let shoved = 0;
  for (let at = (max(0, <i32>(middle - half)) & ~3) << 2; at < end; at += 16) {
    const depth = amounts(depths + at);
    if (v128.any_true(f32x4.gt(sub(depth, floor), all(LEAST_PLOUGHED))))
      shoved |= <i32>inline.always(shove(slot, start + (at >> 2), depth, stored + at, params));
  }
  return shoved;
}

/** A row needs the shares of the row below, so those are worked out a row early. */
export function plough(slot: i32, first: i32, width: i32, height: i32, riders: i32): i32 {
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
  let shoved = shoveRow(slot, first, width, temp);
  for (let row = 0; row < height; row++) {
    const start = first + row * ROW;
    const own = temp + (row & 1) * ROW_TEMP;
    const below = temp + (~row & 1) * ROW_TEMP;
    shoved = ((shoved << 1) & 7) | shoveRow(slot, start + ROW, width, below);
    if (shoved === 0) continue;
    for (let at = 0; at < width << 2; at += 16) {
      v128.store(shares + at, positive(v128.load(own + at, ACROSS)), EAST * 4);
      v128.store(shares + at, positive(f32x4.neg(v128.load(own + at, ACROSS + 4))), WEST * 4);
      v128.store(shares + at, positive(v128.load(own + at, DOWN)), SOUTH * 4);
      v128.store(shares + at, positive(f32x4.neg(v128.load(below + at, DOWN))), NORTH * 4);
    }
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
