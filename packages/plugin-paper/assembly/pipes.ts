// The flux that each edge wants. src/kernels/flow.ts is the twin of this file, and explains it.
import { SQUARES_ACROSS } from '@splodge/kernel';
import {
  DENT,
  DENT_DEPTH,
  DRAG_DEPTH,
  FLOW_X,
  FLOW_Y,
  GOOP,
  GRAIN,
  LEVEL_ENOUGH,
  LEVELLING,
  MOST_MOMENTUM,
  PUSH_X,
  ROW,
  SLOPE_X,
  TOOTH,
  TOP_SPEED,
  UNIT,
  WATER,
} from '../src/kernels/constants';
import { TILE_TEMP } from './carry-tile';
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
  squareOf,
  sub,
  whole,
  widened,
  words,
} from './lanes';

/** Bytes into `temp`: the flux that each of the tile's edges across wants. */
export const WANTED = TILE_TEMP;
/** 17 rows of 20 cells: the tile, and what lies just beyond it. */
const LEVEL = WANTED + 1024;
const LINE = 80;
/** A value for each of the tile's four squares: across, and then down. */
const PUSH = LEVEL + 17 * LINE;
export const PIPE_TEMP = PUSH + 32;

/** The push along an axis on each of a tile's four squares of the coarse grid. */
export function windsOn(first: i32, axis: i32): v128 {
  const pushes = words(PUSH_X + axis, squareOf(first));
  return v128.load64_lane(pushes + 4 * SQUARES_ACROSS, v128.load64_zero(pushes), 1);
}

function levelOf(water: usize, goop: usize, grain: usize, dents: usize): v128 {
  const dent = mul(f32x4.convert_i32x4_s(widened(dents)), all(DENT_DEPTH));
  return add(amounts(water), sub(add(amounts(goop), mul(v128.load(grain), all(TOOTH))), dent));
}

function storeLevels(temp: usize, first: i32): void {
  const water = words(WATER, first);
  const goop = words(GOOP, first);
  const grain = words(GRAIN, first);
  const dents = bytes(DENT, first);
  for (let y = 0; y < 17; y++) {
    for (let x = 0, at = y * 4 * ROW; x < LINE; x += 16, at += 16) {
      const level = inline.always(levelOf(water + at, goop + at, grain + at, dents + (at >> 2)));
      v128.store(temp + y * LINE + x, level, LEVEL);
    }
  }
}

/** `water` is the cells' address, and `step` and `side` are bytes to their neighbours along the edge's axis and across it. */
function wanted(water: usize, step: i32, side: i32, fall: v128, push: v128, flux: v128): v128 {
  const here = v128.load(water);
  const there = v128.load(water + step);
  const depth = f32x4.convert_i32x4_s(i32x4.max_s(here, there));
  const kept = least(div(depth, add(depth, all(DRAG_DEPTH))), all(MOST_MOMENTUM));
  const gain = mul(add(fall, mul(push, all(UNIT))), all(LEVELLING));
  const free = add(mul(kept, add(flux, gain)), gain);

  const before = i32x4.add(v128.load(water - side), v128.load(water + step - side));
  const after = i32x4.add(v128.load(water + side), v128.load(water + step + side));
  const aside = mul(f32x4.convert_i32x4_s(i32x4.sub(before, after)), all(0.25));
  const ahead = add(f32x4.convert_i32x4_s(i32x4.abs(i32x4.sub(here, there))), all(LEVEL_ENOUGH));
  const cosine = div(ahead, f32x4.sqrt(add(mul(ahead, ahead), mul(aside, aside))));
  const limit = mul(depth, add(mul(all(TOP_SPEED), cosine), f32x4.abs(push)));
  return most(f32x4.neg(limit), least(limit, free));
}

/** Leaves what is wanted across in `temp`, and what is wanted down in `flow-y`. */
export function notePipes(temp: usize, first: i32): void {
  storeLevels(temp, first);
  for (let axis = 0; axis < 2; axis++) {
    const push = add(f32x4.splat(param(SLOPE_X + axis)), windsOn(first, axis));
    v128.store(temp + (axis << 4), push, PUSH);
  }
  const water = words(WATER, first);
  const flowX = words(FLOW_X, first);
  const flowY = words(FLOW_Y, first);
  for (let y = 0; y < 16; y++) {
    for (let x = 0, at = y * 4 * ROW; x < 64; x += 16, at += 16) {
      const near = v128.or(v128.load(water + at, 4), v128.load(water + at, 4 * ROW));
      if (!v128.any_true(v128.or(v128.load(water + at), near))) {
        v128.store(flowY + at, all(0));
        continue;
      }
      const stored = temp + y * LINE + x;
      const pushes = temp + (y & 8) + ((x >> 5) << 2);
      const level = v128.load(stored, LEVEL);
      // biome-ignore format: the cells, then what drives them
      const across = inline.always(wanted(
        water + at, 4, 4 * ROW,
        sub(level, v128.load(stored, LEVEL + 4)), v128.load32_splat(pushes, PUSH), amounts(flowX + at),
      ));
      // biome-ignore format: as above
      const down = inline.always(wanted(
        water + at, 4 * ROW, 4,
        sub(level, v128.load(stored, LEVEL + LINE)), v128.load32_splat(pushes, PUSH + 16), amounts(flowY + at),
      ));
      v128.store(temp + (y << 6) + x, across, WANTED);
      v128.store(flowY + at, whole(down));
    }
  }
}
