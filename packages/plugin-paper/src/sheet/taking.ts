import type { Uptake } from '../api';
import { lowestBit, materialsOf, slotsWith, tileOf } from '../kernels/carry';
import { BATCH, CAPACITY, SETTLED, SOAKED, TRACES } from '../kernels/constants';
import {
  AMOUNT_SLOTS,
  addLiquid,
  addTraces,
  addWarmth,
  joinTraces,
  type Load,
  ONE,
  portion,
  ROOM_TEMPERATURE,
  roomIn,
  SLOT,
  setPlace,
} from '../loads/load';
import type { WetCoats } from '../marks/wet-coats';
import { Batch, bitOf } from './batch';
import type { CellList } from './cell-list';
import type { Cells } from './cells';
import type { Draining } from './draining';
import { FULL_CELL } from './layers';

/** The slots that go with the water, and with goop that has not set. */
const IN_WATER = (1 << SLOT.goop) - (1 << SLOT.wash);
const IN_GOOP = 31 << SLOT.tint;
const HEAPS = (1 << SLOT.goop) | (1 << SLOT.film) | (1 << SLOT.dust);
const DAMP_COLOURS = 31 * bitOf(SETTLED);
/** Dust this deep halves what a foot picks up from under it. */
const DUSTING = 0.03 * ONE;

/** The share of its cling that goop keeps under so much dust: DUSTING/(DUSTING + dust). */
export function clinging(dust: number): number {
  return DUSTING / (DUSTING + dust);
}

/**
 * Lifts from cells into a load. The water, goop, film and dust go a cell at a time. What is in them,
 * and the damp colour, follow for the whole batch at once.
 */
export class Taking {
  private readonly batch: Batch;
  /** The `bitOf` each layer that has yet to follow. */
  private layers = 0;
  /** The slots of the load that have no room for another full cell. */
  private full = 0;

  constructor(
    private readonly cells: Cells,
    private readonly wetCoats: WetCoats,
    private readonly draining: Draining,
  ) {
    this.batch = new Batch(cells);
  }

  take(cell: number, load: Load, uptake: Uptake, at = 0, weight = 1): void {
    if (this.isBare(cell)) return;
    this.open(load, at);
    this.touch(cell, load, uptake, at, weight, weight);
    this.follow(load);
  }

  /** `between` is called after each batch, so that it can empty the load. */
  takeAll(list: CellList, load: Load, uptake: Uptake, between?: () => void): void {
    for (let from = 0; from < list.count; from += BATCH) {
      this.takeSome(list, from, Math.min(list.count, from + BATCH), load, uptake);
      between?.();
    }
  }

  private takeSome(list: CellList, from: number, to: number, load: Load, uptake: Uptake): void {
    const { cells, weights, goopWeights, ats } = list;
    for (let n = from; n < to; n++) if (list.isNewParcel(n, from)) this.open(load, ats[n]);
    for (let n = from; n < to; n++)
      if (!this.isBare(cells[n]))
        this.touch(cells[n], load, uptake, ats[n], weights[n], goopWeights[n]);
    this.follow(load);
  }

  /**
   * Moves up to so much of the slot `first` from a cell into a load, with its share of the slots up to
   * `end`. A full load takes no more.
   */
  lift(cell: number, load: Load, at: number, first: number, end: number, most: number): void {
    this.open(load, at);
    const n = this.batch.add(cell, at);
    const share = this.liftFirst(n, load, first, most);
    this.layers = (1 << end) - (2 << first);
    if (this.layers !== 0) this.draining.add(this.batch, n, share, share, 0);
    this.follow(load);
  }

  private isBare(cell: number): boolean {
    const { words, starts, holds } = this.cells;
    if ((words[starts[SLOT.water] + cell] | words[starts[SOAKED] + cell]) !== 0) return false;
    for (let rest = holds[tileOf(cell)] & HEAPS; rest !== 0; rest &= rest - 1)
      if (words[starts[lowestBit(rest)] + cell] !== 0) return false;
    return !this.wetCoats.mayGive(cell);
  }

  /** Call it for each parcel of a batch. One that has run empty forgets its traces. */
  private open(load: Load, at: number): void {
    addTraces(load, at, 0);
    for (let slot = 0; slot < AMOUNT_SLOTS; slot++)
      if (roomIn(load, at + slot) < FULL_CELL) this.full |= 1 << slot;
  }

  private touch(
    cell: number,
    load: Load,
    uptake: Uptake,
    at: number,
    weight: number,
    goopWeight: number,
  ): void {
    const { words, starts, holds } = this.cells;
    // Skip the layers that are empty in this tile, because reading them would miss the cache.
    const held = holds[tileOf(cell)];
    const dust = held & (1 << SLOT.dust) ? words[starts[SLOT.dust] + cell] : 0;
    const film = held & (1 << SLOT.film) ? words[starts[SLOT.film] + cell] : 0;
    const depth = held & (1 << SLOT.goop) ? words[starts[SLOT.goop] + cell] : 0;
    const standing = words[starts[SLOT.water] + cell];
    const reach = (uptake.depth ?? Number.POSITIVE_INFINITY) * ONE;
    const cling = dust > 0 ? clinging(dust) : 1;
    const sticking = uptake.goop * goopWeight * cling;
    const n = this.batch.add(cell, at);
    let waterShare = 0;
    let goopShare = 0;
    let colourShare = 0;

    if (standing > 0 && uptake.water > 0) {
      // Dust keeps water off a touch that also lifts the dust. It does not hinder one that takes only water.
      const share = uptake.water * weight * (uptake.dust > 0 ? cling : 1);
      const most = Math.ceil(share * Math.min(reach, standing));
      waterShare = this.liftFirst(n, load, SLOT.water, most);
      this.layers |= IN_WATER;
    }
    const unset = depth > 0 ? depth - words[starts[SLOT.set] + cell] : 0;
    if (unset > 0 && sticking > 0) {
      const most = Math.ceil(sticking * Math.min(reach, unset));
      goopShare = this.liftFirst(n, load, SLOT.goop, most);
      this.layers |= IN_GOOP;
    }
    if (film > 0) this.liftFirst(n, load, SLOT.film, portion(film, sticking));
    if (dust > 0 && !(depth > 0 && this.cells.isGlued(cell)))
      this.liftFirst(n, load, SLOT.dust, portion(dust, uptake.dust * weight));
    if (sticking > 0) this.wetCoats.lift(cell, load, sticking, at);

    if (uptake.colour > 0) {
      // What takes no dust, as a brush does not, leaves powder too.
      if (uptake.dust > 0) this.wetCoats.liftPowder(cell, load, uptake.colour * weight, at);
      const damp = standing > 0 ? 1 : Math.min(1, words[starts[SOAKED] + cell] / CAPACITY);
      colourShare = uptake.colour * weight * damp;
      if (damp > 0 && !(this.full & IN_WATER)) this.layers |= DAMP_COLOURS;
    }
    this.draining.add(this.batch, n, waterShare, goopShare, colourShare);
  }

  /** Moves up to so much water, goop, film or dust, and returns its share of what was there. A full load takes no more. */
  private liftFirst(n: number, load: Load, slot: number, most: number): number {
    const { words, starts, bytes, sheet } = this.cells;
    const cell = this.batch.cells[n];
    const at = this.batch.ats[n];
    const depth = words[starts[slot] + cell];
    const lifted = Math.min(most, depth) | 0;
    if (lifted <= 0 || lifted > roomIn(load, at + slot) || this.full & slotsWith(slot)) return 0;
    addWarmth(load, at, ROOM_TEMPERATURE, lifted / ONE);
    if (slot === SLOT.water) addLiquid(load, at, sheet.liquid.data[cell], lifted);
    else if (lifted > load[at + slot])
      setPlace(load, at + materialsOf(slot), bytes[starts[materialsOf(slot)] * 4 + cell]);
    words[starts[slot] + cell] = depth - lifted;
    load[at + slot] += lifted;
    this.batch.changed[n] |= 1 << slot;
    return lifted / depth;
  }

  private follow(load: Load): void {
    const { batch, cells } = this;
    this.draining.into(load, batch, this.layers);
    this.layers = this.full = 0;
    const traces = cells.starts[TRACES] * 4;
    for (let n = 0; n < batch.count; n++) {
      const had = batch.changed[n] === 0 ? 0 : cells.bytes[traces + batch.cells[n]];
      if (had === 0) continue;
      joinTraces(load, batch.ats[n], had);
      cells.forgetIfClean(batch.cells[n]);
    }
    batch.finish();
  }
}
