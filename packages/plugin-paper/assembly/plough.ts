// src/kernels/plough.ts is the twin of this file, and explains it.
import {
  AHEAD_X,
  AHEAD_Y,
  BEVEL,
  DUST,
  FOOT_FLOOR,
  FOOT_LUMPS,
  FOOT_PUSH,
  FOOT_RADIUS,
  FOOT_X,
  FOOT_Y,
  FORWARD,
  GOOP,
  HOLDS,
  LEAST_PLOUGHED,
  LEAST_SOFT,
  LOOSENING,
  MOST_SHOVED,
  OVERRUN,
  PARAMS,
  PLOUGHED_DUST,
  PLOUGHED_TILES,
  RIDING,
  ROW,
  ROW_BITS,
  SET,
  SPINE_X,
  SPINE_Y,
  TEMP,
  TRACES,
  UNIT,
  WALL,
  WATER,
} from '../src/kernels/constants';
import { materialsOf, slotsWith, tileOf } from './carry';
import {
  add,
  all,
  amounts,
  bytes,
  div,
  least,
  most,
  mul,
  param,
  pointerTable,
  positive,
  sub,
  words,
} from './lanes';

/** Bytes into `temp`: for four cells, the foot's underside and the shares of a push that go across and down. */
const UNDERSIDE = 0;
const ACROSS = 16;
const DOWN = 32;

function flag(slot: i32, tile: i32): void {
  store<f32>(words(TEMP, (slot === DUST ? PLOUGHED_DUST : PLOUGHED_TILES) + tile), 1);
}

/** The twin's `hand`, for all but the amounts. */
function name(slot: i32, held: i32, from: i32, to: i32, share: i32): void {
  const traces = bytes(TRACES, 0);
  store<u8>(traces + to, load<u8>(traces + to) | load<u8>(traces + from));
  inline.always(flag(slot, tileOf(to)));
  if (slot === WATER) return;
  const materials = bytes(materialsOf(slot), 0);
  const own = load<u8>(materials + from);
  if (own === load<u8>(materials + to)) return;
  if ((<f32>share * <f32>(1 / UNIT) + <f32>OVERRUN) * <f32>held > <f32>load<i32>(words(slot, to)))
    store<u8>(materials + to, own);
}

function part(amount: i32, share: i32): i32 {
  return <i32>((<i64>amount * <i64>share) >> 16);
}

/** Both of the twin's calls of `hand` at once. */
function hand(slot: i32, cell: i32, beside: i32, below: i32, across: i32, down: i32): void {
  const held = load<i32>(words(slot, cell));
  if (held === 0 || (across | down) === 0) return;
  if (across !== 0) inline.always(name(slot, held, cell, beside, across));
  if (down !== 0) inline.always(name(slot, held - part(held, across), cell, below, down));
  const tile = tileOf(cell);
  inline.always(flag(slot, tile));

  const pointers = pointerTable();
  let movedAcross = 0;
  let movedDown = 0;
  for (let rest = load<i32>(words(HOLDS, tile)) & slotsWith(slot); rest !== 0; rest &= rest - 1) {
    const layer = load<u32>(pointers + (ctz(rest) << 2));
    const here = load<i32>(layer + (cell << 2));
    if (here === 0) continue;
    const first = part(here, across);
    const second = part(here - first, down);
    store<i32>(layer + (cell << 2), here - first - second);
    store<i32>(layer + (beside << 2), load<i32>(layer + (beside << 2)) + first);
    store<i32>(layer + (below << 2), load<i32>(layer + (below << 2)) + second);
    movedAcross |= first !== 0 ? rest & -rest : 0;
    movedDown |= second !== 0 ? rest & -rest : 0;
  }
  const holdsBeside = words(HOLDS, tileOf(beside));
  store<i32>(holdsBeside, load<i32>(holdsBeside) | movedAcross);
  const holdsBelow = words(HOLDS, tileOf(below));
  store<i32>(holdsBelow, load<i32>(holdsBelow) | movedDown);
}

/** `foot` is where this cell's measures are. A closed edge has the cell itself as its neighbour. */
function shove(slot: i32, cell: i32, beside: i32, below: i32, foot: usize): void {
  const depth = <f32>load<i32>(words(slot, cell));
  let excess = depth - load<f32>(foot, UNDERSIDE);
  if (excess <= <f32>LEAST_PLOUGHED) return;
  if (excess > <f32>MOST_SHOVED) excess = <f32>MOST_SHOVED;
  if (slot === GOOP) {
    const set = <f32>load<i32>(words(SET, cell));
    const loose = (depth * <f32>(1 - LEAST_SOFT) - set) * <f32>LOOSENING;
    if (loose <= <f32>LEAST_PLOUGHED) return;
    if (excess > loose) excess = loose;
  }

  const share = (excess * param(FOOT_PUSH)) / depth;
  const across: f32 = beside !== cell ? share * abs(load<f32>(foot, ACROSS)) : 0;
  const down: f32 = below !== cell ? (share * abs(load<f32>(foot, DOWN))) / (1 - across) : 0;
  hand(slot, cell, beside, below, <i32>(across * <f32>UNIT), <i32>(down * <f32>UNIT));
  if (slot === GOOP && load<i32>(words(DUST, cell)) !== 0)
    hand(DUST, cell, beside, below, <i32>(across * <f32>RIDING), <i32>(down * <f32>RIDING));
}

/** Pushes on a row, in one direction. Returns whether anything in it is left for the other. */
function shoveRow(slot: i32, start: i32, width: i32, stepX: i32, stepY: i32, toBelow: i32): bool {
  const params = words(PARAMS, 0);
  const temp = words(TEMP, 0);
  const depths = words(slot, 0);
  const floor = v128.load32_splat(params, 4 * FOOT_FLOOR);
  const spineX = v128.load32_splat(params, 4 * SPINE_X);
  const spineY = v128.load32_splat(params, 4 * SPINE_Y);
  const isRound = !v128.any_true(v128.or(spineX, spineY));
  const perSpine = div(all(1), most(add(mul(spineX, spineX), mul(spineY, spineY)), all(1)));
  const fromY = f32x4.splat(<f32>(start >> ROW_BITS) + 0.5 - load<f32>(params, 4 * FOOT_Y));
  const radius = load<f32>(params, 4 * FOOT_RADIUS);
  const lumps = load<f32>(params, 4 * FOOT_LUMPS);
  const widest = f32x4.splat(radius * (1 + abs(lumps)) - <f32>(BEVEL - 0.01));
  const last = stepX < 0 ? start : start + width - 1;
  let isLeft = false;

  for (let n = 0; n < width; n += 4) {
    const cell = start + (stepX < 0 ? width - 4 - n : n);
    const depth = amounts(depths + (cell << 2));
    const above = sub(depth, floor);
    let isInWay = f32x4.gt(above, all(LEAST_PLOUGHED / 2));
    if (!v128.any_true(isInWay)) continue;

    const columns = add(f32x4.splat(<f32>(cell & (ROW - 1))), f32x4(0.5, 1.5, 2.5, 3.5));
    let dx = sub(columns, v128.load32_splat(params, 4 * FOOT_X));
    let dy = fromY;
    if (!isRound) {
      const along = most(
        all(-1),
        least(all(1), mul(add(mul(dx, spineX), mul(dy, spineY)), perSpine)),
      );
      dx = sub(dx, mul(along, spineX));
      dy = sub(dy, mul(along, spineY));
    }
    // Most of the skirt is below the underside of even the widest lobe.
    const squared = add(mul(dx, dx), mul(dy, dy));
    const reach = add(widest, mul(above, all(1 / WALL)));
    isInWay = v128.and(isInWay, f32x4.lt(squared, mul(reach, reach)));
    if (!v128.any_true(isInWay)) continue;
    if (slot === GOOP) {
      const soft = sub(mul(depth, all(1 - LEAST_SOFT)), amounts(words(SET, cell)));
      isInWay = v128.and(isInWay, f32x4.gt(mul(soft, all(LOOSENING)), all(LEAST_PLOUGHED)));
      if (!v128.any_true(isInWay)) continue;
    }

    const distance = most(f32x4.sqrt(squared), all(0.125));
    const c = div(dx, distance);
    const s = div(dy, distance);
    const wayX = add(c, mul(v128.load32_splat(params, 4 * AHEAD_X), all(FORWARD)));
    const wayY = add(s, mul(v128.load32_splat(params, 4 * AHEAD_Y), all(FORWARD)));
    // A bit for each cell whose push goes this way across, and this way down.
    const goesAcross = i32x4.bitmask(f32x4.lt(wayX, all(0))) ^ (stepX < 0 ? 0 : 15);
    const goesDown = i32x4.bitmask(f32x4.lt(wayY, all(0))) ^ (stepY < 0 ? 0 : 15);
    if (goesDown & ~goesAcross) isLeft = true;
    if (!(goesAcross & goesDown & i32x4.bitmask(isInWay))) continue;

    const cc = mul(c, c);
    const lobes = mul(
      c,
      add(sub(mul(cc, all(2.4)), all(1.8)), mul(mul(s, all(1.6)), sub(cc, mul(s, s)))),
    );
    const outline = mul(f32x4.splat(radius), add(all(1), mul(f32x4.splat(lumps), lobes)));
    const rise = mul(positive(add(sub(distance, outline), all(BEVEL))), all(WALL));
    const length = most(add(f32x4.abs(wayX), f32x4.abs(wayY)), all(0.125));
    v128.store(temp, add(floor, rise), UNDERSIDE);
    v128.store(temp, div(wayX, length), ACROSS);
    v128.store(temp, div(wayY, length), DOWN);
    for (let i = 0; i < 4; i++) {
      const lane = stepX < 0 ? 3 - i : i;
      if (!(((goesAcross & goesDown) >> lane) & 1)) continue;
      const at = cell + lane;
      const beside = at === last ? at : at + stepX;
      inline.always(shove(slot, at, beside, at + toBelow, temp + (lane << 2)));
    }
  }
  return isLeft;
}

export function plough(slot: i32, first: i32, width: i32, height: i32): void {
  const params = words(PARAMS, 0);
  const aheadY = load<f32>(params, 4 * AHEAD_Y);
  const forwardX = load<f32>(params, 4 * AHEAD_X) < 0 ? -1 : 1;
  const middle = load<f32>(params, 4 * FOOT_Y) - 0.5 - <f32>(first >> ROW_BITS);
  const spineY = abs(load<f32>(params, 4 * SPINE_Y));
  for (let pass = 0, stepY = aheadY < 0 ? 1 : -1; pass < 2; pass++, stepY = -stepY) {
    for (let j = 0; j < height; j++) {
      const row = stepY < 0 ? height - 1 - j : j;
      // No push goes backward from a row that is ahead of the whole spine.
      if (pass === 0 && (middle - <f32>row) * <f32>stepY > spineY + 1) continue;
      const start = first + row * ROW;
      const toBelow = j < height - 1 ? stepY * ROW : 0;
      if (shoveRow(slot, start, width, -forwardX, stepY, toBelow))
        shoveRow(slot, start, width, forwardX, stepY, toBelow);
    }
  }
}
