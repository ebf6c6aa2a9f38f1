// The fields' kernels in WASM SIMD. src/kernels.ts says what each does.
import { FAINTEST, ROW, SIDE } from '../src/constants';

/** Whatever is less than the faintest becomes 0. */
function cut(values: v128): v128 {
  return v128.and(values, f32x4.ge(values, f32x4.splat(f32(FAINTEST))));
}

export function fade(tile: usize, kept: f32): i32 {
  let any = f32x4.splat(0);
  for (let row = 0; row < SIDE; row++) {
    for (let column = 0; column < SIDE; column += 4) {
      const at = tile + ((row * ROW + column) << 2);
      const values = cut(f32x4.mul(v128.load(at), f32x4.splat(kept)));
      v128.store(at, values);
      any = v128.or(any, values);
    }
  }
  return <i32>v128.any_true(any);
}

export function raise(tile: usize, x: f32, y: f32, level: f32, perSquared: f32): i32 {
  const zero = f32x4.splat(0);
  let any = zero;
  for (let column = 0; column < SIDE; column += 4) {
    const dx = f32x4.sub(f32x4.add(f32x4.splat(f32(column)), f32x4(0, 1, 2, 3)), f32x4.splat(x));
    const across = f32x4.mul(f32x4.mul(dx, dx), f32x4.splat(perSquared));
    for (let row = 0; row < SIDE; row++) {
      const dy = f32(row) - y;
      const nearness = f32x4.pmax(zero, f32x4.sub(f32x4.splat(1 - dy * dy * perSquared), across));
      const values = cut(f32x4.mul(f32x4.mul(nearness, nearness), f32x4.splat(level)));
      const at = tile + ((row * ROW + column) << 2);
      const had = v128.load(at);
      v128.store(at, f32x4.pmax(had, values));
      any = v128.or(any, f32x4.gt(values, had));
    }
  }
  return <i32>v128.any_true(any);
}
