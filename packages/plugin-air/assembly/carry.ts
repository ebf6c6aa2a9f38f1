import {
  ACROSS,
  BOTTOM_SIDE,
  COLUMNS,
  DOWN,
  LEAST,
  LEFT,
  PADDED_ROW,
  PADDED_START,
  RIGHT_SIDE,
  ROWS,
  TRAVEL,
} from '../src/kernels/constants';
import { read, write } from './lanes';

function mean(array: usize, at: i32, across: i32, down: i32): v128 {
  const top = f32x4.add(read(array, at), read(array, at + across));
  const bottom = f32x4.add(read(array, at + down), read(array, at + down + across));
  return f32x4.mul(f32x4.add(top, bottom), f32x4.splat(0.25));
}

function mix(from: v128, to: v128, share: v128): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.sub(to, from), share));
}

/** Two neighbouring floats from each of two places. */
function pairs(first: usize, second: usize): v128 {
  return v128.load64_lane(second, v128.load64_zero(first), 1);
}

/** Blends each of four pairs. */
function mixPairs(near: v128, far: v128, share: v128): v128 {
  const left = f32x4.shuffle(near, far, 0, 2, 4, 6);
  return mix(left, f32x4.shuffle(near, far, 1, 3, 5, 7), share);
}

// biome-ignore format: the arrays, then the numbers
export function trace(
  trail: usize, windX: usize, windY: usize, inflow: usize,
  place: i32, steadyX: f32, steadyY: f32, steps: i32,
): void {
  const xAcross = place === RIGHT_SIDE ? 0 : -1;
  const xDown = place === BOTTOM_SIDE ? COLUMNS : 0;
  const yAcross = place === RIGHT_SIDE ? 1 : 0;
  const yDown = place === BOTTOM_SIDE ? 0 : -COLUMNS;
  const travel = f32x4.splat(f32(TRAVEL) * f32(steps));
  const zero = f32x4.splat(0);
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column += 4) {
      const at = row * COLUMNS + column;
      const speedX = f32x4.add(mean(windX, at, xAcross, xDown), f32x4.splat(steadyX));
      const speedY = f32x4.add(mean(windY, at, yAcross, yDown), f32x4.splat(steadyY));
      const columns = f32x4.add(f32x4.splat(f32(column)), f32x4(0, 1, 2, 3));
      const fromX = f32x4.sub(columns, f32x4.mul(speedX, travel));
      const fromY = f32x4.sub(f32x4.splat(f32(row)), f32x4.mul(speedY, travel));
      const x = f32x4.pmin(f32x4.splat(f32(COLUMNS - 1)), f32x4.pmax(zero, fromX));
      const y = f32x4.pmin(f32x4.splat(f32(ROWS - 1)), f32x4.pmax(zero, fromY));
      const outside = f32x4.add(f32x4.abs(f32x4.sub(x, fromX)), f32x4.abs(f32x4.sub(y, fromY)));
      const fresh = f32x4.add(outside, f32x4.mul(f32x4.abs(mean(inflow, at, yAcross, xDown)), travel));
      const left = f32x4.floor(x);
      const top = f32x4.floor(y);
      write(trail, at, f32x4.add(f32x4.mul(top, f32x4.splat(f32(COLUMNS))), left));
      write(trail, ACROSS + at, f32x4.sub(x, left));
      write(trail, DOWN + at, f32x4.sub(y, top));
      write(trail, LEFT + at, f32x4.pmax(zero, f32x4.sub(f32x4.splat(1), fresh)));
    }
  }
}

function fetch(field: usize, trail: usize, padded: usize): void {
  const below = COLUMNS << 2;
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column += 4) {
      const at = row * COLUMNS + column;
      const from = i32x4.shl(i32x4.trunc_sat_f32x4_s(read(trail, at)), 2);
      const a = field + i32x4.extract_lane(from, 0);
      const b = field + i32x4.extract_lane(from, 1);
      const c = field + i32x4.extract_lane(from, 2);
      const d = field + i32x4.extract_lane(from, 3);
      const across = read(trail, ACROSS + at);
      const top = mixPairs(pairs(a, b), pairs(c, d), across);
      const bottom = mixPairs(pairs(a + below, b + below), pairs(c + below, d + below), across);
      const value = f32x4.mul(mix(top, bottom, read(trail, DOWN + at)), read(trail, LEFT + at));
      write(padded, PADDED_START + row * PADDED_ROW + column, value);
    }
  }
}

function pad(field: usize, padded: usize): void {
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column += 4)
      write(padded, PADDED_START + row * PADDED_ROW + column, read(field, row * COLUMNS + column));
  }
}

function diffuse(field: usize, padded: usize, spread: f32, kept: f32): f32 {
  const ofOthers = f32x4.splat(spread * kept);
  const ofItself = f32x4.splat(kept - 4 * (spread * kept));
  let peak = f32x4.splat(0);
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column += 4) {
      const at = PADDED_START + row * PADDED_ROW + column;
      const others = f32x4.add(
        f32x4.add(read(padded, at - 1), read(padded, at + 1)),
        f32x4.add(read(padded, at - PADDED_ROW), read(padded, at + PADDED_ROW)),
      );
      const value = f32x4.add(f32x4.mul(read(padded, at), ofItself), f32x4.mul(others, ofOthers));
      const size = f32x4.abs(value);
      write(
        field,
        row * COLUMNS + column,
        v128.andnot(value, f32x4.lt(size, f32x4.splat(f32(LEAST)))),
      );
      peak = f32x4.pmax(peak, size);
    }
  }
  peak = f32x4.pmax(peak, f32x4.shuffle(peak, peak, 2, 3, 0, 1));
  return max(f32x4.extract_lane(peak, 0), f32x4.extract_lane(peak, 1));
}

// biome-ignore format: the arrays, then the numbers
export function carry(
  field: usize, trail: usize, padded: usize,
  spread: f32, kept: f32, passes: i32,
): f32 {
  fetch(field, trail, padded);
  for (let pass = 1; pass < passes; pass++) {
    diffuse(field, padded, spread, 1);
    pad(field, padded);
  }
  return diffuse(field, padded, spread, kept);
}

export function fill(field: usize, source: usize, share: f32): i32 {
  let any = f32x4.splat(0);
  for (let at = 0; at < ROWS * COLUMNS; at += 4) {
    const level = read(source, at);
    const value = read(field, at);
    const gap = f32x4.pmax(f32x4.splat(0), f32x4.sub(level, value));
    write(field, at, f32x4.add(value, f32x4.mul(gap, f32x4.splat(share))));
    any = v128.or(any, f32x4.abs(level));
  }
  return <i32>v128.any_true(any);
}
