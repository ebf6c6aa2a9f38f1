// src/kernels/listed.ts is the twin of this file. Here a cell's changes are gathered in one word, a bit for each array.
import {
  CHANGED_TILES,
  CHANGES,
  FILM_MATERIAL,
  GOOP,
  GOOP_MATERIAL,
  HOLDS,
  PIGMENT_SLOTS,
  SHARE_BITS,
  SOAKED,
  SPECK,
  TRACES,
  TRACES_SHIFT,
} from '../src/kernels/constants';
import { tileOf } from './carry';
import { bytes, words } from './lanes';

const WHOLE = 1 << SHARE_BITS;

/** A share as a whole number, for `partOf`. */
export function fixed(share: f64): i64 {
  return share >= 1 ? WHOLE : share > 0 ? <i32>ceil(share * WHOLE) : 0;
}

export function partOf(amount: i32, share: i64): i32 {
  return <i32>((<i64>amount * share + (WHOLE - 1)) >> SHARE_BITS);
}

export function bitOf(array: i32): u64 {
  return (<u64>1) << array;
}

export function amountAt(array: i32, cell: i32): i32 {
  return load<i32>(words(array, cell));
}

export function noteChanges(cell: i32, changed: u64): void {
  const tile = inline.always(tileOf(cell));
  const flags = words(CHANGES, tile << 1);
  const had = load<u64>(flags);
  store<u64>(flags, had | changed);
  if (had !== 0 || changed === 0) return;
  const list = words(CHANGES, CHANGED_TILES);
  const count = load<i32>(list) + 1;
  store<i32>(list, count);
  store<i32>(list + (count << 2), tile);
}

export function mark(array: i32, cell: i32, byte: i32): u64 {
  if (<i32>load<u8>(bytes(array, cell)) === byte) return 0;
  store<u8>(bytes(array, cell), byte);
  return bitOf(array);
}

export function isClean(cell: i32): bool {
  if (amountAt(SOAKED, cell) !== 0 || amountAt(GOOP, cell) >= SPECK) return false;
  const held = amountAt(HOLDS, inline.always(tileOf(cell)));
  for (let rest = held & ~PIGMENT_SLOTS; rest !== 0; rest &= rest - 1)
    if (amountAt(ctz(rest), cell) >= SPECK) return false;
  return true;
}

export function forgetIfClean(cell: i32): u64 {
  return load<u8>(bytes(TRACES, cell)) !== 0 && inline.always(isClean(cell))
    ? mark(TRACES, cell, 0)
    : 0;
}

/** A bit for each slot of a parcel that holds more than so much. */
export function slotsOver(parcel: usize, amount: i32): i32 {
  const floor = i32x4.splat(amount);
  let slots = 0;
  for (let slot = 0; slot < GOOP_MATERIAL; slot += 8) {
    const low = i32x4.gt_s(v128.load(parcel + (slot << 2)), floor);
    const high = i32x4.gt_s(v128.load(parcel + (slot << 2), 16), floor);
    slots |= i16x8.bitmask(i16x8.narrow_i32x4_s(low, high)) << slot;
  }
  return slots & ((1 << GOOP_MATERIAL) - 1);
}

/** These two are those of src/loads/load.ts. A parcel is named by its address. */
export function tracesIn(parcel: usize): i32 {
  const traces = load<i32>(parcel, 4 * FILM_MATERIAL) >> TRACES_SHIFT;
  return traces !== 0 && slotsOver(parcel, SPECK - 1) !== 0 ? traces : 0;
}

export function namesLiquid(name: i32, amount: i32, otherName: i32, other: i32): bool {
  return name !== otherName && (otherName === 0 || amount > other);
}
