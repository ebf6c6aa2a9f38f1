// src/kernels/plough.ts is the twin of this file, and explains it.
import {
  AHEAD_X,
  AHEAD_Y,
  BEVEL,
  FOOT_FLOOR,
  FOOT_LUMPS,
  FOOT_PUSH,
  FOOT_RADIUS,
  FOOT_REACH,
  FOOT_X,
  FOOT_Y,
  FORWARD,
  GOOP,
  LEAST_PLOUGHED,
  LEAST_SOFT,
  LOOSENING,
  MOST_SHOVED,
  PARAMS,
  PLOUGHED_TILES,
  ROW,
  ROW_BITS,
  SET,
  SHOVED_ACROSS,
  SHOVED_DOWN,
  SPINE_X,
  SPINE_Y,
  TEMP,
  WALL,
} from '../src/kernels/constants';
import { tileOf } from './carry';
import { handOnRow, onward, over, SHOVED_FOURS } from './hand-on';
import { add, all, amounts, div, least, most, mul, param, positive, sub, words } from './lanes';

/** Words into `temp`: for each row of the box, the first and the last four that may have anything in the way. */
const SPANS = SHOVED_FOURS + ROW;
/** The first and the last four in which the last `shareRow` found a push that goes the other way across. */
let otherFirst = 0;
let otherLast = 0;

function splat(index: i32): v128 {
  return v128.load32_splat(words(PARAMS, index));
}

/** How far along the spine four cells lie, from −1 to 1. */
function alongSpine(dx: v128, dy: v128, spineX: v128, spineY: v128, perSpine: v128): v128 {
  return most(all(-1), least(all(1), mul(add(mul(dx, spineX), mul(dy, spineY)), perSpine)));
}

function columnsOf(cell: i32): v128 {
  return add(f32x4.splat(<f32>(cell & (ROW - 1))), f32x4(0.5, 1.5, 2.5, 3.5));
}

function widen(row: i32, first: i32, last: i32): void {
  const span = words(TEMP, SPANS + (row << 1));
  store<i32>(span, min(first, load<i32>(span)));
  store<i32>(span, max(last, load<i32>(span, 4)), 4);
}

/** Most of the box is below the underside of even the widest lobe, and needs no second look. */
function noteSpans(slot: i32, first: i32, width: i32, height: i32, perSpine: v128): void {
  const floor = splat(FOOT_FLOOR);
  const spineX = splat(SPINE_X);
  const spineY = splat(SPINE_Y);
  const footX = splat(FOOT_X);
  const widest = f32x4.splat(
    param(FOOT_RADIUS) * (1 + abs(param(FOOT_LUMPS))) - <f32>(BEVEL - 0.01),
  );
  const middle = param(FOOT_X) - <f32>(first & (ROW - 1));
  const furthest = param(FOOT_REACH) + 2;
  const lean = param(SPINE_Y) < 0 ? -param(SPINE_X) : param(SPINE_X);
  const tall = abs(param(SPINE_Y)) + <f32>1e-3;
  const toSet = words(SET, 0) - words(slot, 0);
  for (let row = 0, start = first; row < height; row++, start += ROW) {
    const fromY = f32x4.splat(<f32>(start >> ROW_BITS) + 0.5 - param(FOOT_Y));
    const depths = words(slot, start);
    let firstFound = width;
    let lastFound = -1;
    // Only the cells beside the part of the spine that is within reach of this row.
    const y = f32x4.extract_lane(fromY, 0);
    const top = lean * max<f32>(-1, min<f32>(1, (y - furthest) / tall));
    const bottom = lean * max<f32>(-1, min<f32>(1, (y + furthest) / tall));
    const right = min(width, <i32>(middle + max(top, bottom) + furthest));
    for (let x = max(0, <i32>(middle + min(top, bottom) - furthest) & ~3); x < right; x += 4) {
      const depth = amounts(depths + (x << 2));
      const isAbove = f32x4.gt(depth, floor);
      if (!v128.any_true(isAbove)) continue;
      const fromX = sub(inline.always(columnsOf(start + x)), footX);
      const along = inline.always(alongSpine(fromX, fromY, spineX, spineY, perSpine));
      const dx = sub(fromX, mul(along, spineX));
      const dy = sub(fromY, mul(along, spineY));
      const reach = add(widest, mul(sub(depth, floor), all(1 / WALL)));
      const isInWay = v128.and(isAbove, f32x4.lt(add(mul(dx, dx), mul(dy, dy)), mul(reach, reach)));
      if (!v128.any_true(isInWay)) continue;
      const set = slot === GOOP ? amounts(depths + toSet + (x << 2)) : all(0);
      if (!v128.any_true(v128.and(isInWay, f32x4.gt(looseIn(depth, set), all(0))))) continue;
      firstFound = min(firstFound, x);
      lastFound = x;
    }
    store<i32>(words(TEMP, SPANS + (row << 1)), firstFound);
    store<i32>(words(TEMP, SPANS + (row << 1)), lastFound, 4);
  }
}

function flag(cell: i32): void {
  store<f32>(words(TEMP, PLOUGHED_TILES + inline.always(tileOf(cell))), 1);
}

function looseIn(depth: v128, set: v128): v128 {
  return mul(sub(mul(depth, all(1 - LEAST_SOFT)), set), all(LOOSENING));
}

function excessOf(depth: v128, underside: v128, set: v128): v128 {
  const excess = least(least(sub(depth, underside), all(MOST_SHOVED)), looseIn(depth, set));
  return v128.and(excess, f32x4.gt(excess, all(LEAST_PLOUGHED)));
}

/** Looks at the fours from `first` to `last`, and on for as long as anything is handed on. Returns how many it has listed. */
function shareRow(
  slot: i32,
  start: i32,
  width: i32,
  first: i32,
  last: i32,
  stepX: i32,
  stepY: i32,
  isLast: bool,
  perSpine: v128,
): i32 {
  const params = words(PARAMS, 0);
  const temp = words(TEMP, 0);
  const fromY = f32x4.splat(<f32>(start >> ROW_BITS) + 0.5 - load<f32>(params, 4 * FOOT_Y));
  const end = <f32>((start & (ROW - 1)) + (stepX < 0 ? 0 : width - 1)) + 0.5;
  let arriving = all(0);
  let count = 0;
  otherFirst = width;
  otherLast = -1;

  for (let x = stepX < 0 ? last : first; ; x += stepX << 2) {
    const isIdle = !v128.any_true(arriving);
    if (isIdle && (x < first || x > last)) break;
    const cell = start + x;
    const columns = inline.always(columnsOf(cell));
    const spineX = v128.load32_splat(params, 4 * SPINE_X);
    const spineY = v128.load32_splat(params, 4 * SPINE_Y);
    const fromX = sub(columns, v128.load32_splat(params, 4 * FOOT_X));
    const along = inline.always(alongSpine(fromX, fromY, spineX, spineY, perSpine));
    const dx = sub(fromX, mul(along, spineX));
    const dy = sub(fromY, mul(along, spineY));
    const distance = most(f32x4.sqrt(add(mul(dx, dx), mul(dy, dy))), all(0.125));
    const c = div(dx, distance);
    const s = div(dy, distance);
    const wayX = add(c, mul(v128.load32_splat(params, 4 * AHEAD_X), all(FORWARD)));
    const wayY = add(s, mul(v128.load32_splat(params, 4 * AHEAD_Y), all(FORWARD)));
    // The lanes whose push goes this way across, and this way down.
    const goesAcross = v128.xor(f32x4.lt(wayX, all(0)), i32x4.splat(stepX < 0 ? 0 : -1));
    const goesDown = v128.xor(f32x4.lt(wayY, all(0)), i32x4.splat(stepY < 0 ? 0 : -1));
    if (v128.any_true(v128.andnot(goesDown, goesAcross))) {
      otherFirst = min(otherFirst, x);
      otherLast = max(otherLast, x);
    }
    const isNear = f32x4.lt(distance, v128.load32_splat(params, 4 * FOOT_REACH));
    const goes = v128.and(v128.and(goesAcross, goesDown), isNear);
    if (isIdle && !v128.any_true(goes)) continue;

    const cc = mul(c, c);
    const lobes = mul(
      c,
      add(sub(mul(cc, all(2.4)), all(1.8)), mul(mul(s, all(1.6)), sub(cc, mul(s, s)))),
    );
    const outline = mul(splat(FOOT_RADIUS), add(all(1), mul(splat(FOOT_LUMPS), lobes)));
    const rise = mul(positive(add(sub(distance, outline), all(BEVEL))), all(WALL));
    const underside = v128.bitselect(add(splat(FOOT_FLOOR), rise), all(f32.MAX_VALUE), goes);
    const depth = add(amounts(words(slot, cell)), arriving);
    const set = slot === GOOP ? amounts(words(SET, cell)) : all(0);
    let excess = inline.always(excessOf(depth, underside, set));
    if (isIdle && !v128.any_true(excess)) continue;
    const length = most(add(f32x4.abs(wayX), f32x4.abs(wayY)), all(0.125));
    const push = v128.load32_splat(params, 4 * FOOT_PUSH);
    const isOpen = f32x4.ne(columns, f32x4.splat(end));
    const sideways = v128.and(mul(push, f32x4.abs(div(wayX, length))), isOpen);

    // Each round gets one more lane right.
    let held = depth;
    for (let round = 0; round < 3; round++) {
      held = add(depth, v128.swizzle(mul(excess, sideways), onward(stepX)));
      excess = inline.always(excessOf(held, underside, set));
    }
    const across = mul(excess, sideways);
    const down = isLast ? all(0) : mul(excess, mul(push, f32x4.abs(div(wayY, length))));
    v128.store(temp + (x << 2), div(across, most(held, all(1))), 4 * SHOVED_ACROSS);
    v128.store(temp + (x << 2), div(down, most(held, all(1))), 4 * SHOVED_DOWN);
    store<i32>(temp + (count++ << 2), x, 4 * SHOVED_FOURS);
    inline.always(flag(cell));
    if (v128.any_true(down)) inline.always(flag(cell + stepY * ROW));
    arriving = v128.swizzle(across, over(stepX));
  }
  return count;
}

export function plough(slot: i32, slots: i32, first: i32, width: i32, height: i32): i32 {
  const forwardX = param(AHEAD_X) < 0 ? -1 : 1;
  const middle = param(FOOT_Y) - 0.5 - <f32>(first >> ROW_BITS);
  const spine = add(mul(splat(SPINE_X), splat(SPINE_X)), mul(splat(SPINE_Y), splat(SPINE_Y)));
  const perSpine = div(all(1), most(spine, all(1)));
  noteSpans(slot, first, width, height, perSpine);
  let moved = 0;
  for (let pass = 0, stepY = param(AHEAD_Y) < 0 ? 1 : -1; pass < 2; pass++, stepY = -stepY) {
    for (let j = 0; j < height; j++) {
      const row = stepY < 0 ? height - 1 - j : j;
      // No push goes backward from a row that is ahead of the whole spine.
      if (pass === 0 && (middle - <f32>row) * <f32>stepY > abs(param(SPINE_Y)) + 1) continue;
      const start = first + row * ROW;
      const isLast = j === height - 1;
      let from = load<i32>(words(TEMP, SPANS + (row << 1)));
      let to = load<i32>(words(TEMP, SPANS + (row << 1)), 4);
      for (let turn = 0, stepX = forwardX; turn < 2 && from <= to; turn++, stepX = -stepX) {
        const count = shareRow(slot, start, width, from, to, stepX, stepY, isLast, perSpine);
        from = otherFirst;
        to = otherLast;
        if (count === 0) continue;
        moved |= handOnRow(slot, slots, start, count, stepX, stepY * ROW);
        const one = load<i32>(words(TEMP, SHOVED_FOURS));
        const other = load<i32>(words(TEMP, SHOVED_FOURS + count - 1));
        widen(row, min(one, other), max(one, other));
        if (!isLast) widen(row + stepY, min(one, other), max(one, other));
      }
    }
  }
  return moved;
}
