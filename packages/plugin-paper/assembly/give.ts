// src/kernels/give.ts is the twin of this file, and explains it.
import {
  DRIED,
  DUST,
  DUST_MATERIAL,
  FILM,
  FULL_CELL,
  GOOP,
  GOOP_MATERIAL,
  HOLDS,
  LIQUID,
  LISTED,
  PARCEL,
  PARCEL_SLOTS,
  PARCEL_TRACES,
  PARCELS,
  RUBBED,
  SET,
  SETTLED,
  SOAKED,
  TINT,
  TOTALS,
  TRACES,
  WASH,
  WATER,
  WEIGHTS,
  WITH_GOOP,
} from '../src/kernels/constants';
import { materialsOf, tileOf } from './carry';
import { bytes, pointerTable, words } from './lanes';
import {
  amountAt,
  bitOf,
  fixed,
  forgetIfClean,
  isClean,
  mark,
  namesLiquid,
  noteChanges,
  partOf,
  slotsOver,
  tracesIn,
} from './listed';

/** Moves a share of some slots of a parcel into the arrays that are `shift` further on. */
function lay(slots: i32, shift: i32, cell: i32, parcel: usize, share: i64): u64 {
  const pointers = pointerTable() + (shift << 2);
  let changed = 0;
  for (let rest = slots; rest !== 0; rest &= rest - 1) {
    const slot = ctz(rest) << 2;
    const address = load<u32>(pointers + slot) + (cell << 2);
    const carried = load<i32>(parcel + slot);
    const amount = partOf(carried, share);
    const there = load<i32>(address);
    store<i32>(parcel + slot, carried - amount);
    if (amount <= FULL_CELL - there) {
      store<i32>(address, there + amount);
      changed |= rest & -rest & (-amount >> 31);
    } else store<f64>(words(TOTALS, slot >> 1), load<f64>(words(TOTALS, slot >> 1)) + amount);
  }
  return shift < 0 ? <u64>changed >> -shift : (<u64>changed) << shift;
}

/** Call it before water, goop, film or dust is laid, since that may name the cell. */
function name(slot: i32, slots: i32, cell: i32, parcel: usize, share: i64): u64 {
  if (!(slots & (1 << slot))) return 0;
  const array = slot === WATER ? LIQUID : materialsOf(slot);
  const given = <i32>load<u8>(parcel + (slot === WATER ? 4 * DUST_MATERIAL + 1 : 4 * array));
  const had = <i32>load<u8>(bytes(array, cell));
  if (given === had) return 0;
  const amount = partOf(load<i32>(parcel + (slot << 2)), share);
  const there = amountAt(slot, cell);
  if (amount === 0 || amount > FULL_CELL - there) return 0;
  const names = slot === WATER ? namesLiquid(given, amount, had, there) : amount > there;
  return names ? mark(array, cell, given) : 0;
}

function driedOn(cell: i32): i32 {
  let sum = 0;
  for (let k = 0; k < 5; k++) sum += amountAt(DRIED + k, cell);
  return sum;
}

/** The pigments from the slot `first`, on a cell that had no water or goop for them to be in. */
function layLate(slots: i32, first: i32, cell: i32, parcel: usize, share: i64): u64 {
  if (amountAt(first === WASH ? WATER : GOOP, cell) > 0) return lay(slots, 0, cell, parcel, share);
  const home = amountAt(WATER, cell) > 0 ? WASH : amountAt(SOAKED, cell) > 0 ? SETTLED : DRIED;
  if (home !== DRIED) return lay(slots, home - first, cell, parcel, share);
  const before = driedOn(cell);
  const changed = lay(slots, DRIED - first, cell, parcel, share);
  const rubbed = amountAt(RUBBED, cell);
  const gained = min(driedOn(cell) - before, FULL_CELL - rubbed);
  store<i32>(words(RUBBED, cell), rubbed + gained);
  return gained === 0 ? changed : changed | bitOf(RUBBED);
}

export function give(count: i32, from: i32, to: i32, least: i32): void {
  for (let at = from; at <= to; at += PARCEL) {
    const parcel = words(PARCELS, at);
    let slots = slotsOver(parcel, least);
    if (slots & (1 << GOOP)) slots |= slotsOver(parcel, 0) & WITH_GOOP;
    store<i32>(parcel, slots, 4 * PARCEL_SLOTS);
    store<i32>(parcel, tracesIn(parcel), 4 * PARCEL_TRACES);
  }
  for (let n = 0; n < count << 1; n += 2) {
    const cell = amountAt(LISTED, n);
    const parcel = words(PARCELS, amountAt(LISTED, n + 1));
    const slots = load<i32>(parcel, 4 * PARCEL_SLOTS);
    if (slots === 0) continue;
    const share = fixed(load<f32>(words(WEIGHTS, n)));
    let changed = inline.always(forgetIfClean(cell));
    changed |= inline.always(name(WATER, slots, cell, parcel, share));
    changed |= inline.always(name(GOOP, slots, cell, parcel, share));
    changed |= inline.always(name(FILM, slots, cell, parcel, share));
    changed |= inline.always(name(DUST, slots, cell, parcel, share));
    // Pigment that has no water or goop to go into waits, since some may come with it.
    const washes = slots & (31 << WASH) && amountAt(WATER, cell) === 0 ? slots & (31 << WASH) : 0;
    const tints = slots & (31 << TINT) && amountAt(GOOP, cell) === 0 ? slots & (31 << TINT) : 0;
    changed |= inline.always(lay(slots & ~washes & ~tints, 0, cell, parcel, share));
    if (washes !== 0) changed |= layLate(washes, WASH, cell, parcel, share);
    if (tints !== 0) changed |= layLate(tints, TINT, cell, parcel, share);
    if (changed & bitOf(SET))
      store<i32>(words(SET, cell), min(amountAt(SET, cell), amountAt(GOOP, cell)));

    const settled = (<i32>(changed >> SETTLED) & 31) << WASH;
    const lying = (<i32>changed & ((1 << GOOP_MATERIAL) - 1)) | settled;
    const holds = words(HOLDS, inline.always(tileOf(cell)));
    store<i32>(holds, load<i32>(holds) | lying);
    const had = <i32>load<u8>(bytes(TRACES, cell));
    const traces = had | load<i32>(parcel, 4 * PARCEL_TRACES);
    if (lying !== 0 && traces !== had && !isClean(cell)) changed |= mark(TRACES, cell, traces);
    inline.always(noteChanges(cell, changed));
  }
}
