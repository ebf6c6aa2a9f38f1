/** Four floats, from the one at `index` in an array. */
export function read(array: usize, index: i32): v128 {
  return v128.load(array + (index << 2));
}

export function write(array: usize, index: i32, values: v128): void {
  v128.store(array + (index << 2), values);
}
