// A touch lifts shares of a cell's water, goop, film and dust, and with each that share of what is in it.
import { addLiquid, addTraces, joinTraces, roomIn, setPlace } from '../loads/load';
import { lowestBit, materialsOf, slotsWith, tileOf } from './carry';
import * as K from './constants';
import { add, forgetIfClean, mark, partOf } from './listed';
import type { Arrays } from './workspace';

// biome-ignore format: a list
const {
  CAPACITY, DENT, DRIED, DUST, DUSTING, FILM, FULL_CELL, GLUES, GOOP, GOOP_MATERIAL, LIQUID, PARCEL,
  PARCEL_SLOTS, PROPERTY_COLUMNS, RUBBED, SET, SETTLED, SOAKED, TAKES_COLOUR, TAKES_DUST, TAKES_GOOP,
  TAKES_WATER, TRACES, WASH, WATER,
} = K;

/** The share of its cling that goop keeps under so much dust: DUSTING/(DUSTING + dust). */
export function clinging(dust: number): number {
  return DUSTING / (DUSTING + dust);
}

/** Moves so much of an array into a slot of a parcel, or as much as fits. Returns how much that was. */
function move(arrays: Arrays, array: number, cell: number, slot: number, most: number): number {
  const amount = Math.min(most, roomIn(arrays.parcels, slot));
  add(arrays, array, cell, -amount);
  arrays.parcels[slot] += amount;
  return amount;
}

/** Lifts up to so much water, goop, film or dust. What has set stays. Returns how much went. */
function lift(arrays: Arrays, slot: number, cell: number, at: number, most: number): number {
  const { amounts, bytes, holds, parcels } = arrays;
  const amount = Math.min(most, roomIn(parcels, at + slot));
  if (amount <= 0 || parcels[at + PARCEL_SLOTS] & slotsWith(slot)) return 0;
  if (slot === WATER) addLiquid(parcels, at, bytes[LIQUID][cell], amount);
  else if (amount > parcels[at + slot])
    setPlace(parcels, at + materialsOf(slot), bytes[materialsOf(slot)][cell]);
  const share = amount / amounts[slot][cell];
  const within = holds[tileOf(cell)] & slotsWith(slot) & ~(1 << slot) & ~(1 << SET);
  for (let rest = within; rest !== 0; rest &= rest - 1) {
    const each = lowestBit(rest);
    move(arrays, each, cell, at + each, partOf(amounts[each][cell], share));
  }
  return move(arrays, slot, cell, at + slot, amount);
}

/** Whether glue that has mostly set holds a cell's dust. */
export function isGlued({ amounts, bytes, properties }: Arrays, cell: number): boolean {
  const glues = properties[PROPERTY_COLUMNS * bytes[GOOP_MATERIAL][cell] + GLUES];
  return amounts[SET][cell] > amounts[GOOP][cell] >> 1 && glues !== 0;
}

/** A parcel that has run empty forgets its traces, and one that has no room for a full cell of a slot notes that. */
function open(parcels: Int32Array, at: number): void {
  addTraces(parcels, at, 0);
  parcels[at + PARCEL_SLOTS] = 0;
  for (let slot = 0; slot < GOOP_MATERIAL; slot++)
    if (roomIn(parcels, at + slot) < FULL_CELL) parcels[at + PARCEL_SLOTS] |= 1 << slot;
}

export function take(arrays: Arrays, count: number, from: number, to: number, reach: number): void {
  const { amounts, bytes, listed, params, parcels, weights } = arrays;
  for (let at = from; at <= to; at += PARCEL) open(parcels, at);
  for (let n = 0; n < 2 * count; n += 2) {
    const [cell, at, weight] = [listed[n], listed[n + 1], weights[n]];
    const [water, dust] = [amounts[WATER][cell], amounts[DUST][cell]];
    const unset = amounts[GOOP][cell] - amounts[SET][cell];
    const cling = clinging(dust);
    const sticking = params[TAKES_GOOP] * weights[n + 1] * cling;
    // Dust keeps water off a touch that also lifts the dust. It does not hinder one that takes only water.
    const wetting = params[TAKES_WATER] * weight * (params[TAKES_DUST] > 0 ? cling : 1);
    const dusting = isGlued(arrays, cell) ? 0 : params[TAKES_DUST] * weight;

    let lifted = lift(arrays, WATER, cell, at, partOf(Math.min(reach, water), wetting));
    lifted |= lift(arrays, GOOP, cell, at, partOf(Math.min(reach, unset), sticking));
    lifted |= lift(arrays, FILM, cell, at, partOf(amounts[FILM][cell], sticking));
    lifted |= lift(arrays, DUST, cell, at, partOf(dust, dusting));
    const damp = water > 0 ? 1 : Math.min(1, amounts[SOAKED][cell] / CAPACITY);
    const share = params[TAKES_COLOUR] * weight * damp;
    for (let k = 0; k < 5; k++) {
      const most = partOf(amounts[SETTLED + k][cell], share);
      lifted |= move(arrays, SETTLED + k, cell, at + WASH + k, most);
    }
    if (lifted === 0) continue;
    joinTraces(parcels, at, bytes[TRACES][cell]);
    forgetIfClean(arrays, cell);
  }
}

function remove(arrays: Arrays, array: number, cell: number, slot: number, share: number): void {
  const amount = partOf(arrays.amounts[array][cell], share);
  add(arrays, array, cell, -amount);
  arrays.totals[slot] += amount;
}

export function clear(arrays: Arrays, count: number): void {
  const { amounts, bytes, holds, listed, weights } = arrays;
  for (let n = 0; n < 2 * count; n += 2) {
    const [cell, share] = [listed[n], weights[n]];
    // When the last of the water or goop is taken, all the pigment and solutes in it go too.
    const ofWater = amounts[WATER][cell] * (1 - share) < 2 ? 1 : share;
    const ofGoop = amounts[GOOP][cell] * (1 - share) < 2 ? 1 : share;
    for (let rest = holds[tileOf(cell)]; rest !== 0; rest &= rest - 1) {
      const slot = lowestBit(rest);
      remove(arrays, slot, cell, slot, slot < GOOP ? ofWater : slot < FILM ? ofGoop : share);
    }
    for (let array = SETTLED; array < DRIED + 5; array++) remove(arrays, array, cell, WASH, share);
    remove(arrays, SOAKED, cell, WATER, share);
    add(arrays, RUBBED, cell, -partOf(amounts[RUBBED][cell], share));
    mark(arrays, DENT, cell, bytes[DENT][cell] - partOf(bytes[DENT][cell], share));
    forgetIfClean(arrays, cell);
  }
}
