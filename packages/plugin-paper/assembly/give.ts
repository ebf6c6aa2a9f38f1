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
  SOAP,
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

/** The water, goop, film or dust itself, which may name the cell. */
function layNamed(slot: i32, slots: i32, cell: i32, parcel: usize, share: i64): u64 {
  if (!(slots & (1 << slot))) return 0;
  const there = amountAt(slot, cell);
  const changed = inline.always(lay(1 << slot, 0, cell, parcel, share));
  if (changed === 0) return 0;
  const amount = amountAt(slot, cell) - there;
  const array = slot === WATER ? LIQUID : materialsOf(slot);
  const name = <i32>load<u8>(parcel + (slot === WATER ? 4 * DUST_MATERIAL + 1 : 4 * array));
  const names =
    slot === WATER
      ? namesLiquid(name, amount, load<u8>(bytes(LIQUID, cell)), there)
      : amount > there;
  return names ? changed | inline.always(mark(array, cell, name)) : changed;
}

function driedOn(cell: i32): i32 {
  let sum = 0;
  for (let k = 0; k < 5; k++) sum += amountAt(DRIED + k, cell);
  return sum;
}

/** The pigments from the slot `first`, where there is no water or goop for them to be in. */
function strand(slots: i32, first: i32, cell: i32, parcel: usize, share: i64): u64 {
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
    changed |= inline.always(layNamed(WATER, slots, cell, parcel, share));
    changed |= inline.always(layNamed(GOOP, slots, cell, parcel, share));
    let others = slots & (((1 << GOOP) - (1 << SOAP)) | (1 << SET));
    const washes = slots & (31 << WASH);
    const tints = slots & (31 << TINT);
    if (washes === 0 || amountAt(WATER, cell) > 0) others |= washes;
    else changed |= strand(washes, WASH, cell, parcel, share);
    const isInGoop = tints === 0 || amountAt(GOOP, cell) > 0;
    changed |= inline.always(lay(isInGoop ? others | tints : others, 0, cell, parcel, share));
    if (!isInGoop) changed |= strand(tints, TINT, cell, parcel, share);
    if (changed & bitOf(SET))
      store<i32>(words(SET, cell), min(amountAt(SET, cell), amountAt(GOOP, cell)));
    changed |= inline.always(layNamed(FILM, slots, cell, parcel, share));
    changed |= inline.always(layNamed(DUST, slots, cell, parcel, share));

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
