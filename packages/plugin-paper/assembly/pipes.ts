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
  LEVELLING,
  MOST_MOMENTUM,
  PUSH_X,
  ROW,
  SLOPE_X,
  TOOTH,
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
const DRIVE = LEVEL + 17 * LINE;
export const PIPE_TEMP = DRIVE + 32;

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

function wanted(deeper: v128, drive: v128, flux: v128): v128 {
  const depth = f32x4.convert_i32x4_s(deeper);
  const kept = least(div(depth, add(depth, all(DRAG_DEPTH))), all(MOST_MOMENTUM));
  const gain = mul(drive, all(LEVELLING));
  return add(mul(kept, add(flux, gain)), gain);
}

/** Leaves what is wanted across in `temp`, and what is wanted down in `flow-y`. */
export function notePipes(temp: usize, first: i32): void {
  storeLevels(temp, first);
  for (let axis = 0; axis < 2; axis++) {
    const push = add(f32x4.splat(param(SLOPE_X + axis)), windsOn(first, axis));
    v128.store(temp + (axis << 4), mul(push, all(UNIT)), DRIVE);
  }
  const water = words(WATER, first);
  const flowX = words(FLOW_X, first);
  const flowY = words(FLOW_Y, first);
  for (let y = 0; y < 16; y++) {
    for (let x = 0, at = y * 4 * ROW; x < 64; x += 16, at += 16) {
      const stored = temp + y * LINE + x;
      const drives = temp + (y & 8) + ((x >> 5) << 2);
      const here = v128.load(water + at);
      const level = v128.load(stored, LEVEL);
      const across = add(
        sub(level, v128.load(stored, LEVEL + 4)),
        v128.load32_splat(drives, DRIVE),
      );
      const down = add(
        sub(level, v128.load(stored, LEVEL + LINE)),
        v128.load32_splat(drives, DRIVE + 16),
      );
      const beside = i32x4.max_s(here, v128.load(water + at, 4));
      const below = i32x4.max_s(here, v128.load(water + at, 4 * ROW));
      v128.store(
        temp + (y << 6) + x,
        inline.always(wanted(beside, across, amounts(flowX + at))),
        WANTED,
      );
      v128.store(flowY + at, whole(inline.always(wanted(below, down, amounts(flowY + at)))));
    }
  }
}
