// Short names for four floats at a time, and for the table of pointers.

let table: usize = 0;

export function bind(pointer: usize): void {
  table = pointer;
}

/** The address of element `index` in an array of 32-bit values. */
export function words(array: i32, index: i32): usize {
  return load<u32>(table + (array << 2)) + (index << 2);
}

export function bytes(array: i32, index: i32): usize {
  return load<u32>(table + (array << 2)) + index;
}

export function all(value: f64): v128 {
  return f32x4.splat(<f32>value);
}

export function amounts(address: usize): v128 {
  return f32x4.convert_i32x4_s(v128.load(address));
}

export function widened(address: usize): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(address)));
}

export function whole(a: v128): v128 {
  return i32x4.trunc_sat_f32x4_s(a);
}

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

export function div(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}

export function least(a: v128, b: v128): v128 {
  return f32x4.pmin(a, b);
}

export function most(a: v128, b: v128): v128 {
  return f32x4.pmax(a, b);
}

export function positive(a: v128): v128 {
  return f32x4.pmax(f32x4.splat(0), a);
}

export function sum(a: v128): f64 {
  const low = <f64>i32x4.extract_lane(a, 0) + <f64>i32x4.extract_lane(a, 1);
  return low + <f64>i32x4.extract_lane(a, 2) + <f64>i32x4.extract_lane(a, 3);
}
