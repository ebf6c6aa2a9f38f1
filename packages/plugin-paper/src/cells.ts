import type { Layer } from '@splodge/kernel';
import type { Sheet, Uptake } from './api';
import { materialsOf, tileOf } from './kernels/carry';
import {
  AGEING,
  AT_BOTTOM,
  AT_LEFT,
  AT_RIGHT,
  AT_TOP,
  CAPACITY,
  DRIED,
  MOVING,
  SETTLED,
} from './kernels/constants';
import type { Ledger } from './ledger';
import { AMOUNT_SLOTS, type Load, ONE, PIGMENTS, portion, SLOT } from './load';
import type { PaperState } from './state';

/** A tile that has been disturbed gets a step of everything, with its neighbours. */
export const STIRRED: number = AGEING | MOVING | AT_LEFT | AT_RIGHT | AT_TOP | AT_BOTTOM;
/** More than this on one cell is refused, long before a sum could overflow. */
const FULL_CELL = 1024 * ONE;
/** Dust this deep halves what a foot picks up from under it. */
const DUSTING = 0.03 * ONE;

/** The share of its cling that goop keeps under so much dust: DUSTING/(DUSTING + dust). */
export function clinging(dust: number): number {
  return DUSTING / (DUSTING + dust);
}

/** Reads and writes single cells, and keeps their tiles' stamps and sleep right. */
export class Cells {
  constructor(
    private readonly sheet: Sheet,
    /** In the order of the kernels' table. */
    private readonly layers: readonly Layer[],
    private readonly state: PaperState,
    private readonly ledger: Ledger,
  ) {}

  /** Adds to one layer of a cell, by its place in the table. `amount` may be negative. */
  change(array: number, cell: number, amount: number): void {
    if (amount === 0) return;
    const layer = this.layers[array];
    const tile = tileOf(cell);
    layer.data[cell] += amount;
    layer.touch(tile);
    if (array < AMOUNT_SLOTS) this.state.slotsInUse |= 1 << array;
    if (array === SLOT.water || array === SLOT.goop || array === SLOT.film)
      layer.awake[tile] = STIRRED;
    // Dust and solutes lie still, but they may react with what is there.
    else if (array === SLOT.dust || (array >= SLOT.solutes && array < SLOT.goop))
      this.sheet.dust.awake[tile] = 1;
  }

  give(cell: number, load: Load, share: number, at = 0): void {
    const { layers, sheet } = this;
    for (let slot = 0; slot < AMOUNT_SLOTS; slot++) {
      const amount = portion(load[at + slot], share);
      if (amount === 0) continue;
      load[at + slot] -= amount;
      const array = this.homeOf(slot, cell);
      const there = layers[array].data[cell];
      if (there + amount > FULL_CELL) {
        this.ledger.leave('overflow', slot, amount);
        continue;
      }
      if ((slot === SLOT.goop || slot >= SLOT.film) && amount > there) {
        const material = materialsOf(slot);
        this.change(material, cell, load[at + material] - layers[material].data[cell]);
      }
      this.change(array, cell, amount);
      if (array >= DRIED) this.rub(cell, amount);
    }
    // Rounding must not leave more set than there is goop.
    this.change(SLOT.set, cell, Math.min(0, sheet.goop.data[cell] - sheet.set.data[cell]));
  }

  take(cell: number, load: Load, uptake: Uptake, at = 0, weight = 1): void {
    const { water, soaked, goop, set, film, dust } = this.sheet;
    const reach = (uptake.depth ?? Number.POSITIVE_INFINITY) * ONE;
    const cling = weight * clinging(dust.data[cell]);

    const standing = water.data[cell];
    if (standing > 0) {
      const share = uptake.water * weight * Math.min(1, reach / standing);
      this.lift(cell, load, at, SLOT.water, SLOT.goop, share);
    }
    const depth = goop.data[cell];
    if (depth > set.data[cell]) {
      const share = (uptake.goop * cling * Math.min(reach, depth - set.data[cell])) / depth;
      this.lift(cell, load, at, SLOT.goop, SLOT.set, share);
    }
    if (film.data[cell] > 0) this.lift(cell, load, at, SLOT.film, SLOT.dust, uptake.goop * cling);
    if (dust.data[cell] > 0)
      this.lift(cell, load, at, SLOT.dust, AMOUNT_SLOTS, uptake.dust * weight);

    const damp = standing > 0 ? 1 : Math.min(1, soaked.data[cell] / CAPACITY);
    for (let k = 0; damp > 0 && k < PIGMENTS.length; k++) {
      const amount = portion(this.sheet.settled[k].data[cell], uptake.colour * weight * damp);
      this.change(SETTLED + k, cell, -amount);
      load[at + SLOT.wash + k] += amount;
    }
  }

  rub(cell: number, amount: number): void {
    const { rubbed } = this.sheet;
    if (amount === 0) return;
    rubbed.data[cell] = Math.min(FULL_CELL, rubbed.data[cell] + amount);
    rubbed.touch(tileOf(cell));
  }

  /** A share of one layer of a cell leaves the world. `slot` says what sort of matter it is. */
  remove(array: number, slot: number, cell: number, share: number, door: string): void {
    const amount = portion(this.layers[array].data[cell], share);
    this.change(array, cell, -amount);
    this.ledger.leave(door, slot, amount);
  }

  /** Moves a share of the slots from `first` up to `end` from a cell into a load. */
  lift(cell: number, load: Load, at: number, first: number, end: number, share: number): void {
    const { layers } = this;
    const lifted = portion(layers[first].data[cell], share);
    // A full load takes no more.
    if (lifted === 0 || load[at + first] > 0x20000000) return;
    if (first !== SLOT.water && lifted > load[at + first]) {
      load[at + materialsOf(first)] = layers[materialsOf(first)].data[cell];
    }
    // When the last of the water or goop goes, all that is in it goes too.
    const part = lifted === layers[first].data[cell] ? 1 : share;
    for (let slot = first; slot < end; slot++) {
      const amount = portion(layers[slot].data[cell], part);
      this.change(slot, cell, -amount);
      load[at + slot] += amount;
    }
  }

  /** Pigment with no water or goop to be in goes onto the paper. */
  private homeOf(slot: number, cell: number): number {
    const { water, soaked, goop } = this.sheet;
    const isTint = slot >= SLOT.tint && slot < SLOT.set;
    const isWash = slot >= SLOT.wash && slot < SLOT.solutes;
    if (!isWash && !(isTint && goop.data[cell] === 0)) return slot;
    const pigment = slot - (isTint ? SLOT.tint : SLOT.wash);
    // The kernels look at settled pigment only if its wash is in use.
    this.state.slotsInUse |= 1 << (SLOT.wash + pigment);
    return pigment + (water.data[cell] > 0 ? SLOT.wash : soaked.data[cell] > 0 ? SETTLED : DRIED);
  }
}
