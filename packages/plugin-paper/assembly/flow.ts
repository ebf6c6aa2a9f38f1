// src/kernels/flow.ts is the twin of this file, and explains it.
import { TILES_ACROSS } from '@splodge/kernel';
import {
  ACROSS,
  ACTIVE,
  BEAT,
  CALM,
  CALM_MIXING,
  FLOW_X,
  FLOW_Y,
  GOOP,
  GRAIN,
  GUST_SHIFT,
  HOLDS,
  LEAN,
  LEAST_LEAN,
  MIXING,
  MIXING_DEPTH,
  MOST_FLOW,
  ROW,
  ROW_BITS,
  RUNS_FROM,
  SLOPE_SHIFT,
  SLOPE_X,
  TEMP,
  THINNEST_RUNNING,
  WATER,
  WITH_WATER,
} from '../src/kernels/constants';
import { tileOf } from './carry';
import { BACK, carryTile, closeTile, FORTH } from './carry-tile';
import {
  add,
  all,
  amounts,
  bytes,
  div,
  fetch,
  least,
  most,
  mul,
  param,
  positive,
  sub,
  whole,
  words,
} from './lanes';
import { notePipes, PIPE_TEMP, WANTED, windsOn } from './pipes';
import { heldBack } from './shore';

/** Bytes into `temp`. Each of these has a value for each of the tile's four squares. */
const MOST_FORTH = PIPE_TEMP;
const MOST_BACK = PIPE_TEMP + 16;
const FIBRES = PIPE_TEMP + 32;
const LEANING = PIPE_TEMP + 48;
/** A byte for each group of four edges that has a shore in it. */
const SHORES = PIPE_TEMP + 64;

function within(value: v128, limit: v128): v128 {
  return most(f32x4.neg(limit), least(limit, value));
}

function noteLimits(temp: usize, first: i32, axis: i32): void {
  const wind = windsOn(first, axis);
  const slope = f32x4.splat(param(SLOPE_X + axis));
  const push = add(slope, wind);
  const gust = within(wind, all(GUST_SHIFT));
  const shift = add(within(slope, all(SLOPE_SHIFT)), gust);
  const lull = sub(all(1), div(f32x4.abs(gust), all(GUST_SHIFT)));
  const isCalm = (load<u8>(bytes(ACTIVE, tileOf(first))) & CALM) !== 0;
  const mostFlow = all(isCalm ? MOST_FLOW - CALM_MIXING : MOST_FLOW);
  v128.store(temp, add(mostFlow, shift), MOST_FORTH);
  v128.store(temp, sub(mostFlow, shift), MOST_BACK);
  v128.store(temp, mul(all(isCalm ? 2 * MIXING : MIXING), lull), FIBRES);
  v128.store(
    temp,
    mul(sub(push, within(push, all(isCalm ? 2 * LEAST_LEAN : LEAST_LEAN))), all(LEAN)),
    LEANING,
  );
}

/** Four edges. `stride` is 0 where all their cells are wet, and then `cell` is not needed. */
function edge(
  here: v128,
  there: v128,
  wanted: v128,
  limits: usize,
  grain: usize,
  flux: usize,
  shares: usize,
  cell: i32,
  stride: i32,
): void {
  const forward = positive(wanted);
  let out = least(forward, mul(here, v128.load32_splat(limits, MOST_FORTH)));
  let home = least(sub(forward, wanted), mul(there, v128.load32_splat(limits, MOST_BACK)));
  if (stride !== 0) {
    const lean = v128.load32_splat(limits, LEANING);
    if (v128.any_true(v128.and(out, f32x4.eq(there, all(0)))))
      out = heldBack(out, cell, cell + stride, lean);
    if (v128.any_true(v128.and(home, f32x4.eq(here, all(0)))))
      home = heldBack(home, cell + stride, cell, f32x4.neg(lean));
  }
  v128.store(flux, whole(sub(out, home)));

  const shallower = least(here, there);
  const fibres = mul(v128.load32_splat(limits, FIBRES), add(v128.load(grain), all(0.5)));
  const swapped = mul(mul(shallower, fibres), div(shallower, add(shallower, all(MIXING_DEPTH))));
  v128.store(
    shares,
    mul(add(out, swapped), div(all(BEAT), stride === 0 ? here : most(here, all(1)))),
    FORTH,
  );
  v128.store(
    shares,
    mul(add(home, swapped), div(all(BEAT), stride === 0 ? there : most(there, all(1)))),
    BACK,
  );
}

/** Returns a bit for each row that has water on an edge. */
function noteShares(temp: usize, first: i32, axis: i32): i32 {
  const stride = axis === ACROSS ? 1 : ROW;
  const water = words(WATER, first);
  const grain = words(GRAIN, first);
  const flux = words(FLOW_X + axis, first);
  let rows = 0;
  let shores = 0;
  for (let group = 0; group < 64; group++) {
    const at = ((group >> 2) << (ROW_BITS + 2)) + ((group & 3) << 4);
    const here = v128.load(water + at);
    const there = v128.load(water + at + (stride << 2));
    const shares = temp + (group << 4);
    if (i32x4.all_true(i32x4.min_s(here, there))) {
      const wanted = axis === ACROSS ? v128.load(shares, WANTED) : amounts(flux + at);
      const limits = temp + ((group >> 2) & 8) + ((group & 2) << 1);
      // biome-ignore format: the depths, then where to read and write
      inline.always(edge(
        f32x4.convert_i32x4_s(here), f32x4.convert_i32x4_s(there), wanted,
        limits, grain + at, flux + at, shares, 0, 0,
      ));
    } else if (v128.any_true(v128.or(here, there))) store<u8>(temp + shores++, group, SHORES);
    else {
      v128.store(flux + at, all(0));
      v128.store(shares, all(0), FORTH);
      v128.store(shares, all(0), BACK);
      continue;
    }
    rows |= 1 << (group >> 2);
  }
  // Shores get a loop of their own, because a call inside the loop above would spill its registers.
  for (let n = 0; n < shores; n++) {
    const group = <i32>load<u8>(temp + n, SHORES);
    const at = ((group >> 2) << (ROW_BITS + 2)) + ((group & 3) << 4);
    const shares = temp + (group << 4);
    const wanted = axis === ACROSS ? v128.load(shares, WANTED) : amounts(flux + at);
    const limits = temp + ((group >> 2) & 8) + ((group & 2) << 1);
    // biome-ignore format: as above, and then the cells
    inline.always(edge(
      amounts(water + at), amounts(water + at + (stride << 2)), wanted,
      limits, grain + at, flux + at, shares, first + (at >> 2), stride,
    ));
  }
  return rows;
}

function closeFlux(first: i32, axis: i32): void {
  const flux = words(FLOW_X + axis, first + (axis === ACROSS ? 15 : 15 * ROW));
  for (let n = 0; n < 16; n++) store<i32>(flux + n * (axis === ACROSS ? 4 * ROW : 4), 0);
}

/** What flowing across reads of the next tile. Flowing down comes soon after, and finds it cached. */
function fetchTile(first: i32): void {
  inline.always(fetch(GOOP, first + 16));
  inline.always(fetch(GRAIN, first + 16));
  inline.always(fetch(FLOW_X, first));
  inline.always(fetch(FLOW_Y, first));
  const held = load<i32>(words(HOLDS, tileOf(first))) & WITH_WATER;
  for (let rest = held; rest !== 0; rest &= rest - 1) inline.always(fetch(ctz(rest), first + 16));
}

export function flow(start: i32, width: i32, axis: i32): void {
  const temp = words(TEMP, 0);
  for (let first = start; first < start + width; first += 16) {
    if (axis === ACROSS) {
      fetchTile(first);
      notePipes(temp, first);
    }
    noteLimits(temp, first, axis);
    const rows = noteShares(temp, first, axis);
    const isOpen =
      axis === ACROSS
        ? first + 16 < start + width
        : load<u8>(bytes(ACTIVE, tileOf(first) + TILES_ACROSS)) !== 0;
    if (!isOpen) {
      closeFlux(first, axis);
      closeTile(axis);
    }
    carryTile(WITH_WATER, first, axis, rows, isOpen);
  }
}

export function isRunning(first: i32): i32 {
  const water = words(WATER, first);
  const flowX = words(FLOW_X, first);
  const flowY = words(FLOW_Y, first);
  for (let group = 0; group < 64; group++) {
    const at = ((group >> 2) << (ROW_BITS + 2)) + ((group & 3) << 4);
    const flux = i32x4.max_s(i32x4.abs(v128.load(flowX + at)), i32x4.abs(v128.load(flowY + at)));
    const depth = i32x4.max_s(v128.load(water + at), i32x4.splat(THINNEST_RUNNING));
    const limit = i32x4.mul(i32x4.shr_s(depth, 6), i32x4.splat(RUNS_FROM));
    if (v128.any_true(i32x4.gt_s(flux, limit))) return 1;
  }
  return 0;
}
