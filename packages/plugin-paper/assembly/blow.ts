// src/kernels/blow.ts is the twin of this file, and explains it.
import {
  ACTIVE,
  CAPACITY,
  DUST,
  DUST_MATERIAL,
  EROSION,
  FILM,
  GLUES,
  GOOP,
  GOOP_MATERIAL,
  GRAININESS,
  LIFTS_FROM,
  LONGEST_HOP,
  MOST_LIFTED,
  ROW,
  ROW_BITS,
  ROWS,
  SET,
  SOAKED,
  STEP_APART,
  TEMP,
  TRACES,
  VEER,
  WATER,
  WIND_X,
  WIND_Y,
} from '../src/kernels/constants';
import { tileOf } from './carry';
import { add, all, amounts, bytes, least, mul, param, property, sub, whole, words } from './lanes';

/** Bytes into `temp`, after the amounts that are lifted. */
const LANDINGS = 1024;

function windAt(wind: i32, n: i32): v128 {
  const at = wind + 3 * (n >> 7) + ((n >> 3) & 1);
  const down = (<f32>((n >> 4) & 7) + 0.5) / 8;
  const left = param(at) + (param(at + 3) - param(at)) * down;
  const right = param(at + 1) + (param(at + 4) - param(at + 1)) * down;
  const across = mul(add(f32x4.splat(<f32>(n & 7)), f32x4(0.5, 1.5, 2.5, 3.5)), all(0.125));
  return add(f32x4.splat(left), mul(f32x4.splat(right - left), across));
}

function scramble(word: v128): v128 {
  const a = i32x4.mul(v128.xor(word, i32x4.shr_u(word, 16)), i32x4.splat(0x85ebca6b));
  const b = i32x4.mul(v128.xor(a, i32x4.shr_u(a, 13)), i32x4.splat(0xc2b2ae35));
  return v128.xor(b, i32x4.shr_u(b, 16));
}

function isLoose(cell: i32): v128 {
  const isBare = i32x4.eq(
    v128.or(v128.load(words(WATER, cell)), v128.load(words(FILM, cell))),
    i32x4.splat(0),
  );
  const isDry = f32x4.le(amounts(words(SOAKED, cell)), all(CAPACITY / 4));
  const glues = property(load<u32>(bytes(GOOP_MATERIAL, cell)), GLUES);
  const isGlued = f32x4.gt(mul(glues, amounts(words(GOOP, cell))), all(0));
  return v128.andnot(v128.and(isBare, isDry), isGlued);
}

/** On a played page most dust stays put, so the tests that read least memory come first. */
function lift(cell: i32, n: i32, step: i32, stored: usize): void {
  v128.store(stored, all(0));
  const depth = amounts(words(DUST, cell));
  if (!v128.any_true(depth)) return;
  const x = inline.always(windAt(WIND_X, n));
  const y = inline.always(windAt(WIND_Y, n));
  const grit = inline.always(property(load<u32>(bytes(DUST_MATERIAL, cell)), GRAININESS));
  const excess = sub(
    f32x4.sqrt(add(mul(x, x), mul(y, y))),
    mul(all(LIFTS_FROM), add(all(1), grit)),
  );
  let isLifted = v128.and(f32x4.gt(excess, all(0)), f32x4.gt(depth, all(0)));
  if (!v128.any_true(isLifted)) return;
  const isSet = i32x4.le_s(v128.load(words(GOOP, cell)), v128.load(words(SET, cell)));
  isLifted = v128.and(isLifted, isSet);
  if (!v128.any_true(isLifted)) return;
  isLifted = v128.and(isLifted, inline.always(isLoose(cell)));
  const amount = f32x4.ceil(least(mul(all(MOST_LIFTED), depth), mul(all(EROSION), excess)));
  const lifted = v128.and(whole(amount), isLifted);
  if (!v128.any_true(lifted)) return;
  v128.store(stored, lifted);

  const lot = scramble(i32x4.add(i32x4.splat(cell + step * STEP_APART), i32x4(0, 1, 2, 3)));
  const hop = mul(
    f32x4.convert_i32x4_s(v128.and(lot, i32x4.splat(0xffff))),
    all(LONGEST_HOP / 65536.0),
  );
  const veer = mul(f32x4.convert_i32x4_s(i32x4.shr_s(lot, 16)), all(VEER / 32768.0));
  const columns = add(f32x4.splat(<f32>(cell & (ROW - 1))), f32x4(0.5, 1.5, 2.5, 3.5));
  const toX = add(columns, mul(hop, sub(x, mul(veer, y))));
  const toY = add(f32x4.splat(<f32>(cell >> ROW_BITS) + 0.5), mul(hop, add(y, mul(veer, x))));
  const isOff = v128.or(
    f32x4.lt(least(toX, toY), all(0)),
    v128.or(f32x4.ge(toX, all(ROW)), f32x4.ge(toY, all(ROWS))),
  );
  v128.store(
    stored,
    v128.or(i32x4.add(i32x4.shl(whole(toY), ROW_BITS), whole(toX)), isOff),
    LANDINGS,
  );
}

export function blow(first: i32, step: i32): f64 {
  const temp = words(TEMP, 0);
  const dust = words(DUST, 0);
  const materials = bytes(DUST_MATERIAL, 0);
  const active = bytes(ACTIVE, 0);
  for (let n = 0; n < 256; n += 4)
    lift(first + (n >> 4) * ROW + (n & 15), n, step, temp + (n << 2));

  let lost: i64 = 0;
  for (let four = 0; four < 256; four += 4) {
    const lifted = i32x4.bitmask(i32x4.ne(v128.load(temp + (four << 2)), i32x4.splat(0)));
    if (lifted !== 0) store<u8>(active + tileOf(first), 1);
    for (let rest = lifted; rest !== 0; rest &= rest - 1) {
      const n = four + ctz(rest);
      const cell = first + (n >> 4) * ROW + (n & 15);
      const amount = load<i32>(temp + (n << 2));
      const to = load<i32>(temp + (n << 2), LANDINGS);
      store<i32>(dust + (cell << 2), load<i32>(dust + (cell << 2)) - amount);
      if (to < 0) {
        lost += amount;
        continue;
      }
      const there = load<i32>(dust + (to << 2));
      store<u8>(materials + to, load<u8>(materials + select(cell, to, amount > there)));
      store<u8>(bytes(TRACES, to), load<u8>(bytes(TRACES, to)) | load<u8>(bytes(TRACES, cell)));
      store<i32>(dust + (to << 2), there + amount);
      store<u8>(active + tileOf(to), 1);
    }
  }
  return <f64>lost;
}
