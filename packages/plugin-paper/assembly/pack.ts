// src/kernels/pack.ts is the twin of this file, and explains it.
import {
  CAPACITY,
  CLARITY,
  COLOUR,
  DRIED,
  DULLING,
  DUST,
  DUST_MATERIAL,
  FILM,
  FILM_MATERIAL,
  GLOSS,
  GOOP,
  GOOP_MATERIAL,
  GRAININESS,
  HOLDS,
  HOLES,
  ICINESS,
  MELTS,
  PLANE,
  ROW,
  RUBBED,
  SET,
  SETTLED,
  SOAKED,
  TEXELS,
  TINT,
  UNIT,
  WASH,
  WATER,
} from '../src/kernels/constants';
import { tileOf } from './carry';
import { all, amounts, bytes, fetch, least, mul, property, sub, words } from './lanes';

/** Two channels of four cells as half floats, one after the other. */
function halves(a: v128, b: v128): v128 {
  const bias = i32x4.splat(128 << 23);
  const both = i16x8.narrow_i32x4_s(
    i32x4.shr_s(i32x4.sub(a, bias), 13),
    i32x4.shr_s(i32x4.sub(b, bias), 13),
  );
  return i16x8.min_s(i16x8.max_s(both, i16x8.splat(0)), i16x8.splat(0x7bff));
}

function put(out: usize, r: v128, g: v128, b: v128, a: v128): void {
  const redBlue = inline.always(halves(r, b));
  const greenAlpha = inline.always(halves(g, a));
  const redGreen = v128.shuffle<i16>(redBlue, greenAlpha, 0, 8, 1, 9, 2, 10, 3, 11);
  const blueAlpha = v128.shuffle<i16>(redBlue, greenAlpha, 4, 12, 5, 13, 6, 14, 7, 15);
  v128.store(out, v128.shuffle<i32>(redGreen, blueAlpha, 0, 4, 1, 5));
  v128.store(out, v128.shuffle<i32>(redGreen, blueAlpha, 2, 6, 3, 7), 16);
}

function pigmentOn(holds: i32, k: i32, cell: i32): v128 {
  const dried = v128.load(words(DRIED + k, cell));
  if (((holds >> (WASH + k)) & 1) === 0) return f32x4.convert_i32x4_s(dried);
  const loose = i32x4.add(v128.load(words(WASH + k, cell)), v128.load(words(SETTLED + k, cell)));
  return f32x4.convert_i32x4_s(i32x4.add(loose, dried));
}

export function packWash(first: i32): void {
  const holds = load<i32>(words(HOLDS, tileOf(first)));
  for (let k = 0; k < 5; k++) {
    fetch(DRIED + k, first);
    if (((holds >> (WASH + k)) & 1) === 0) continue;
    fetch(WASH + k, first);
    fetch(SETTLED + k, first);
  }
  fetch(WATER, first);
  fetch(SOAKED, first);
  fetch(RUBBED, first);
  for (let n = 0, out = words(TEXELS, 0); n < 256; n += 4, out += 32) {
    const cell = first + (n >> 4) * ROW + (n & 15);
    const blue = inline.always(pigmentOn(holds, 0, cell));
    const magenta = inline.always(pigmentOn(holds, 1, cell));
    const yellow = inline.always(pigmentOn(holds, 2, cell));
    const black = inline.always(pigmentOn(holds, 3, cell));
    const white = inline.always(pigmentOn(holds, 4, cell));
    const damp = mul(amounts(words(SOAKED, cell)), all(UNIT / CAPACITY));
    inline.always(put(out, blue, magenta, yellow, black));
    inline.always(
      put(out + PLANE, white, amounts(words(WATER, cell)), damp, amounts(words(RUBBED, cell))),
    );
  }
}

function tintOf(k: i32, cell: i32): v128 {
  return amounts(words(TINT + k, cell));
}

export function packGoop(first: i32): void {
  for (let slot = GOOP; slot <= SET; slot++) fetch(slot, first);
  for (let n = 0, out = words(TEXELS, 0); n < 256; n += 4, out += 32) {
    const cell = first + (n >> 4) * ROW + (n & 15);
    const depth = amounts(words(GOOP, cell));
    const set = amounts(words(SET, cell));
    const four = load<u32>(bytes(GOOP_MATERIAL, cell));
    const shining = sub(depth, mul(all(DULLING), least(depth, set)));
    const solid = v128.bitselect(
      set,
      depth,
      f32x4.gt(inline.always(property(four, MELTS)), all(0)),
    );
    const gloss = mul(inline.always(property(four, GLOSS)), shining);
    const clarity = mul(inline.always(property(four, CLARITY)), depth);
    const graininess = mul(inline.always(property(four, GRAININESS)), depth);
    const holes = mul(inline.always(property(four, HOLES)), solid);
    const iciness = mul(inline.always(property(four, ICINESS)), depth);
    inline.always(put(out, tintOf(0, cell), tintOf(1, cell), tintOf(2, cell), tintOf(3, cell)));
    inline.always(put(out + PLANE, tintOf(4, cell), depth, gloss, clarity));
    inline.always(put(out + 2 * PLANE, graininess, holes, iciness, all(0)));
  }
}

function packThree(out: usize, first: i32, slot: i32, materials: i32, column: i32): void {
  memory.fill(out, 0, PLANE);
  if (((load<i32>(words(HOLDS, tileOf(first))) >> slot) & 1) === 0) return;
  for (let n = 0; n < 256; n += 4) {
    const cell = first + (n >> 4) * ROW + (n & 15);
    const depth = amounts(words(slot, cell));
    if (!v128.any_true(depth)) continue;
    const four = load<u32>(bytes(materials, cell));
    const r = mul(inline.always(property(four, column)), depth);
    const g = mul(inline.always(property(four, column + 1)), depth);
    const b = mul(inline.always(property(four, column + 2)), depth);
    inline.always(put(out + (n << 3), r, g, b, depth));
  }
}

export function packTop(first: i32): void {
  const out = words(TEXELS, 0);
  packThree(out, first, FILM, FILM_MATERIAL, COLOUR);
  packThree(out + PLANE, first, DUST, DUST_MATERIAL, COLOUR);
  packThree(out + 2 * PLANE, first, DUST, DUST_MATERIAL, GRAININESS);
}
