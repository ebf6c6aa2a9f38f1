/** Multiplies `count` floats by `share`, four at a time. */
export function fade(pointer: usize, count: i32, share: f32): void {
  const shares = f32x4.splat(share);
  for (let at = pointer; at < pointer + 4 * count; at += 16) {
    v128.store(at, f32x4.mul(v128.load(at), shares));
  }
}
