// src/kernels/shown.ts is the twin of this file.
import {
  DRAWN,
  GOOP,
  GOOP_MATERIAL,
  ROUGHER,
  ROW,
  SHARE_OF_STIFFNESS,
  SHOWS,
  STIFFNESS,
} from '../src/kernels/constants';
import { add, all, bytes, mul, property, words } from './lanes';

export function creepShows(first: i32): i32 {
  const goop = words(GOOP, first);
  const drawn = bytes(DRAWN, 2 * first);
  for (let n = 0; n < 256; n += 4) {
    const at = (n >> 4) * ROW + (n & 15);
    const was = i32x4.shl(v128.load16x4_u(drawn + 2 * at), ROUGHER);
    const change = f32x4.convert_i32x4_s(i32x4.abs(i32x4.sub(v128.load(goop + 4 * at), was)));
    if (!v128.any_true(f32x4.ge(change, all(SHOWS)))) continue;
    const stiffness = property(load<u32>(bytes(GOOP_MATERIAL, first + at)), STIFFNESS);
    const least = add(all(SHOWS), mul(all(SHARE_OF_STIFFNESS), stiffness));
    if (v128.any_true(f32x4.ge(change, least))) return 1;
  }
  return 0;
}

export function noteDrawn(first: i32): void {
  const goop = words(GOOP, first);
  const drawn = bytes(DRAWN, 2 * first);
  for (let n = 0; n < 256; n += 8) {
    const at = (n >> 4) * ROW + (n & 15);
    const left = i32x4.shr_s(v128.load(goop + 4 * at), ROUGHER);
    const right = i32x4.shr_s(v128.load(goop + 4 * at, 16), ROUGHER);
    v128.store(drawn + 2 * at, i16x8.narrow_i32x4_u(left, right));
  }
}
