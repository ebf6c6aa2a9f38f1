// src/kernels/take.ts is the twin of this file, and explains it.
import {
  CAPACITY,
  DENT,
  DRIED,
  DUST,
  DUST_MATERIAL,
  DUSTING,
  FILM,
  FILM_MATERIAL,
  FULL_CELL,
  GLUES,
  GOOP,
  GOOP_MATERIAL,
  HOLDS,
  LIQUID,
  LISTED,
  PARCEL,
  PARCEL_SLOTS,
  PARCELS,
  PROPERTIES,
  PROPERTY_COLUMNS,
  RUBBED,
  SET,
  SETTLED,
  SOAKED,
  TAKES_COLOUR,
  TAKES_DUST,
  TAKES_GOOP,
  TAKES_WATER,
  TOTALS,
  TRACES,
  TRACES_SHIFT,
  WASH,
  WATER,
  WEIGHTS,
  WITH_GOOP,
  WITH_WATER,
} from '../src/kernels/constants';
import { materialsOf, slotsWith, tileOf } from './carry';
import { bytes, param, pointerTable, words } from './lanes';
import {
  amountAt,
  bitOf,
  fixed,
  forgetIfClean,
  mark,
  namesLiquid,
  noteChanges,
  partOf,
  slotsOver,
  tracesIn,
} from './listed';

/** Moves a share of some slots into a parcel, from the arrays that are `shift` further on. No branch depends on an amount, so the waits for memory overlap. */
function move(slots: i32, shift: i32, cell: i32, parcel: usize, share: i64): u64 {
  const pointers = pointerTable() + (shift << 2);
  let changed = 0;
  for (let rest = slots; rest !== 0; rest &= rest - 1) {
    const slot = ctz(rest) << 2;
    const address = load<u32>(pointers + slot) + (cell << 2);
    const there = load<i32>(address);
    const carried = load<i32>(parcel + slot);
    const amount = min(partOf(there, share), i32.MAX_VALUE - carried);
    store<i32>(address, there - amount);
    store<i32>(parcel + slot, carried + amount);
    changed |= rest & -rest & (-amount >> 31);
  }
  return (<u64>changed) << shift;
}

function lift(slot: i32, held: i32, cell: i32, parcel: usize, within: i32, share: f64): u64 {
  if (within <= 0 || load<i32>(parcel, 4 * PARCEL_SLOTS) & slotsWith(slot)) return 0;
  const carried = load<i32>(parcel + (slot << 2));
  const amount = min(partOf(within, fixed(share)), i32.MAX_VALUE - carried);
  if (amount <= 0) return 0;
  if (slot === WATER) {
    const name = load<u8>(bytes(LIQUID, cell));
    if (namesLiquid(name, amount, load<u8>(parcel, 4 * DUST_MATERIAL + 1), carried))
      store<u8>(parcel, name, 4 * DUST_MATERIAL + 1);
  } else if (amount > carried)
    store<u8>(parcel + (materialsOf(slot) << 2), load<u8>(bytes(materialsOf(slot), cell)));
  const depth = amountAt(slot, cell);
  store<i32>(words(slot, cell), depth - amount);
  store<i32>(parcel + (slot << 2), carried + amount);
  if (slot >= FILM) return bitOf(slot);
  const slots = held & slotsWith(slot) & ~(1 << slot) & ~(1 << SET);
  return bitOf(slot) | inline.always(move(slots, 0, cell, parcel, fixed(<f64>amount / depth)));
}

function isGlued(cell: i32): bool {
  const row = PROPERTY_COLUMNS * <i32>load<u8>(bytes(GOOP_MATERIAL, cell));
  return amountAt(SET, cell) > amountAt(GOOP, cell) >> 1 && amountAt(PROPERTIES, row + GLUES) !== 0;
}

export function take(count: i32, from: i32, to: i32, reach: i32): void {
  for (let at = from; at <= to; at += PARCEL) {
    const parcel = words(PARCELS, at);
    const place = <i32>load<u8>(parcel, 4 * FILM_MATERIAL);
    store<i32>(parcel, place | (tracesIn(parcel) << TRACES_SHIFT), 4 * FILM_MATERIAL);
    store<i32>(parcel, slotsOver(parcel, i32.MAX_VALUE - FULL_CELL), 4 * PARCEL_SLOTS);
  }
  for (let n = 0; n < count << 1; n += 2) {
    const cell = amountAt(LISTED, n);
    const parcel = words(PARCELS, amountAt(LISTED, n + 1));
    const weight = <f64>load<f32>(words(WEIGHTS, n));
    // The layers that are empty in this tile are not read, since that would miss the cache.
    const held = amountAt(HOLDS, inline.always(tileOf(cell)));
    const water = amountAt(WATER, cell);
    const dust = held & (1 << DUST) ? amountAt(DUST, cell) : 0;
    const film = held & (1 << FILM) ? amountAt(FILM, cell) : 0;
    const unset = held & (1 << GOOP) ? amountAt(GOOP, cell) - amountAt(SET, cell) : 0;
    const cling = DUSTING / (DUSTING + dust);
    const sticking = <f64>param(TAKES_GOOP) * load<f32>(words(WEIGHTS, n + 1)) * cling;
    const wetting = param(TAKES_WATER) * weight * (param(TAKES_DUST) > 0 ? cling : 1);
    const loose = dust > 0 && !inline.always(isGlued(cell)) ? dust : 0;

    let changed = inline.always(lift(WATER, held, cell, parcel, min(reach, water), wetting));
    changed |= inline.always(lift(GOOP, held, cell, parcel, min(reach, unset), sticking));
    changed |= inline.always(lift(FILM, held, cell, parcel, film, sticking));
    changed |= inline.always(lift(DUST, held, cell, parcel, loose, param(TAKES_DUST) * weight));
    if (param(TAKES_COLOUR) > 0) {
      const soaked = <f64>amountAt(SOAKED, cell);
      const damp = water > 0 || soaked > CAPACITY ? 1 : soaked / CAPACITY;
      const share = fixed(param(TAKES_COLOUR) * weight * damp);
      const slots = share === 0 ? 0 : held & (31 << WASH);
      changed |= inline.always(move(slots, SETTLED - WASH, cell, parcel, share));
    }
    if (changed === 0) continue;
    const traces = (<i32>load<u8>(bytes(TRACES, cell))) << TRACES_SHIFT;
    store<i32>(parcel, load<i32>(parcel, 4 * FILM_MATERIAL) | traces, 4 * FILM_MATERIAL);
    inline.always(noteChanges(cell, changed | inline.always(forgetIfClean(cell))));
  }
}

/** As `move`, but into the `totals`. */
function remove(slots: i32, shift: i32, cell: i32, share: i64): u64 {
  const pointers = pointerTable() + (shift << 2);
  const totals = words(TOTALS, 0);
  let changed = 0;
  for (let rest = slots; rest !== 0; rest &= rest - 1) {
    const slot = ctz(rest) << 2;
    const address = load<u32>(pointers + slot) + (cell << 2);
    const there = load<i32>(address);
    const amount = partOf(there, share);
    store<i32>(address, there - amount);
    store<f64>(totals + (slot << 1), load<f64>(totals + (slot << 1)) + amount);
    changed |= rest & -rest & (-amount >> 31);
  }
  return (<u64>changed) << shift;
}

export function clear(count: i32): void {
  for (let n = 0; n < count << 1; n += 2) {
    const cell = amountAt(LISTED, n);
    const weight = <f64>load<f32>(words(WEIGHTS, n));
    const share = fixed(weight);
    const held = amountAt(HOLDS, inline.always(tileOf(cell)));
    const ofWater = amountAt(WATER, cell) * (1 - weight) < 2 ? fixed(1) : share;
    const ofGoop = amountAt(GOOP, cell) * (1 - weight) < 2 ? fixed(1) : share;
    let changed = inline.always(remove(held & WITH_WATER, 0, cell, ofWater));
    changed |= inline.always(remove(held & WITH_GOOP, 0, cell, ofGoop));
    changed |= inline.always(remove(held & (-1 << FILM), 0, cell, share));
    changed |= inline.always(remove(held & (31 << WASH), SETTLED - WASH, cell, share));
    changed |= inline.always(remove(31 << WASH, DRIED - WASH, cell, share));
    changed |= inline.always(remove(1 << WATER, SOAKED - WATER, cell, share));
    const rubbed = amountAt(RUBBED, cell);
    store<i32>(words(RUBBED, cell), rubbed - partOf(rubbed, share));
    if (rubbed !== 0) changed |= bitOf(RUBBED);
    const dent = <i32>load<u8>(bytes(DENT, cell));
    changed |= inline.always(mark(DENT, cell, dent - partOf(dent, share)));
    inline.always(noteChanges(cell, changed | inline.always(forgetIfClean(cell))));
  }
}
