// Each cell gets its share of what the cells before it have left of a parcel.
import { liquidOf, namesLiquid, PLACE_BITS, tracesIn } from '../loads/load';
import { lowestBit, materialsOf, tileOf } from './carry';
import * as K from './constants';
import { add, forgetIfClean, isClean, mark, partOf } from './listed';
import type { Arrays } from './workspace';

// biome-ignore format: a list
const {
  DRIED, FILM, FULL_CELL, GOOP, GOOP_MATERIAL, LIQUID, PARCEL, PARCEL_SLOTS, PARCEL_TRACES, PIGMENT_SLOTS,
  RUBBED, SET, SETTLED, SOAKED, TINT, TRACES, WASH, WATER,
} = K;

/** The slots that hold more than `least`. Tints go with their goop, however little they are. */
function slotsOver(parcels: Int32Array, at: number, least: number): number {
  let slots = 0;
  for (let slot = 0; slot < GOOP_MATERIAL; slot++) {
    const isWithGoop = slot >= TINT && slot < FILM && (slots & (1 << GOOP)) !== 0;
    if (parcels[at + slot] > (isWithGoop ? 0 : least)) slots |= 1 << slot;
  }
  return slots;
}

/** Pigment with no water or goop to be in goes onto the paper. */
function arrayFor({ amounts }: Arrays, slot: number, cell: number): number {
  if (!((PIGMENT_SLOTS >> slot) & 1) || amounts[slot < GOOP ? WATER : GOOP][cell] > 0) return slot;
  const home = amounts[WATER][cell] > 0 ? WASH : amounts[SOAKED][cell] > 0 ? SETTLED : DRIED;
  return home + slot - (slot < GOOP ? WASH : TINT);
}

/** Returns whether any of it now lies on the cell. Colour that is fast at once is in the paper instead. */
function lay(arrays: Arrays, slot: number, cell: number, at: number, share: number): boolean {
  const { amounts, bytes, holds, parcels, totals } = arrays;
  const amount = partOf(parcels[at + slot], share);
  if (amount === 0) return false;
  parcels[at + slot] -= amount;
  const array = arrayFor(arrays, slot, cell);
  const there = amounts[array][cell];
  if (amount > FULL_CELL - there) {
    totals[slot] += amount;
    return false;
  }
  if (slot === WATER && namesLiquid(liquidOf(parcels, at), amount, bytes[LIQUID][cell], there))
    mark(arrays, LIQUID, cell, liquidOf(parcels, at));
  if ((slot === GOOP || slot >= FILM) && amount > there)
    mark(arrays, materialsOf(slot), cell, parcels[at + materialsOf(slot)] & PLACE_BITS);
  add(arrays, array, cell, amount);
  // Rounding must not leave more set than there is goop.
  if (slot === SET) amounts[SET][cell] = Math.min(there + amount, amounts[GOOP][cell]);
  if (array >= DRIED)
    add(arrays, RUBBED, cell, Math.min(amount, FULL_CELL - amounts[RUBBED][cell]));
  else holds[tileOf(cell)] |= 1 << (array < SETTLED ? array : array - SETTLED + WASH);
  return array < DRIED;
}

export function give(arrays: Arrays, count: number, from: number, to: number, least: number): void {
  const { bytes, listed, parcels, weights } = arrays;
  for (let at = from; at <= to; at += PARCEL) {
    parcels[at + PARCEL_SLOTS] = slotsOver(parcels, at, least);
    parcels[at + PARCEL_TRACES] = tracesIn(parcels, at);
  }
  for (let n = 0; n < 2 * count; n += 2) {
    const [cell, at] = [listed[n], listed[n + 1]];
    if (parcels[at + PARCEL_SLOTS] === 0) continue;
    forgetIfClean(arrays, cell);
    let isLying = false;
    for (let rest = parcels[at + PARCEL_SLOTS]; rest !== 0; rest &= rest - 1)
      if (lay(arrays, lowestBit(rest), cell, at, weights[n])) isLying = true;
    if (isLying && !isClean(arrays, cell))
      mark(arrays, TRACES, cell, bytes[TRACES][cell] | parcels[at + PARCEL_TRACES]);
  }
}
