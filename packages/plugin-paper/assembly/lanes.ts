// Short names for four floats at a time, and for the table of pointers.
import { PARAMS, PROPERTIES, PROPERTY_COLUMNS, ROW, ROW_BITS } from '../src/kernels/constants';

/** Runs up to this many cells are prefetched by hand. The processor prefetches longer ones by itself. */
export const SHORT_RUN = 320;

let table: usize = 0;

export function bind(pointer: usize): void {
  table = pointer;
}

export function pointerTable(): usize {
  return table;
}

/** The address of element `index` in an array of 32-bit values. */
export function words(array: i32, index: i32): usize {
  return load<u32>(table + (array << 2)) + (index << 2);
}

export function bytes(array: i32, index: i32): usize {
  return load<u32>(table + (array << 2)) + index;
}

/** The index of a cell's square in the coarse grid. */
export function squareOf(cell: i32): i32 {
  return ((cell >> (ROW_BITS + 3)) << (ROW_BITS - 3)) + ((cell & (ROW - 1)) >> 3);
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

/** A tile's rows are far apart in memory. Asking for four at once, before they are needed, lets the waits overlap. */
export function fetchFour(array: i32, cell: i32): void {
  const row = words(array, cell);
  load<i32>(row);
  load<i32>(row, 4 * ROW);
  load<i32>(row, 8 * ROW);
  load<i32>(row, 12 * ROW);
}

export function fetch(array: i32, first: i32): void {
  for (let y = 0; y < 16; y += 4) inline.always(fetchFour(array, first + y * ROW));
}

export function param(index: i32): f32 {
  return load<f32>(words(PARAMS, index));
}

/** One column of the properties of four cells' materials, which are the bytes of `four`. */
export function property(four: u32, column: i32): v128 {
  const first = words(PROPERTIES, column);
  const row = PROPERTY_COLUMNS * 4;
  let values = v128.load32_splat(first + (four & 255) * row);
  if (four === rotl<u32>(four, 8)) return values;
  values = v128.load32_lane(first + ((four >> 8) & 255) * row, values, 1);
  values = v128.load32_lane(first + ((four >> 16) & 255) * row, values, 2);
  return v128.load32_lane(first + (four >> 24) * row, values, 3);
}
