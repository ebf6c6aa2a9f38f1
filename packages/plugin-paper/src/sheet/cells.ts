import type { Layer } from '@splodge/kernel';
import type { Materials, Sheet, Uptake } from '../api';
import { lowestBit, materialsOf, tileOf } from '../kernels/carry';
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
  SOAKED,
  STIRRED,
  TRACES,
} from '../kernels/constants';
import type { Ledger } from '../loads/ledger';
import {
  AMOUNT_SLOTS,
  addLiquid,
  addTraces,
  addWarmth,
  type Load,
  liquidOf,
  namesLiquid,
  ONE,
  PIGMENTS,
  PLACE_BITS,
  portion,
  ROOM_TEMPERATURE,
  roomIn,
  SLOT,
  SPECK,
  setPlace,
  tracesIn,
} from '../loads/load';
import type { Traces } from '../loads/traces';
import type { WetCoats } from '../marks/wet-coats';
import { FULL_CELL } from './layers';

/** The `awake` byte of a tile that was just written to: every process looks at it and its neighbours. */
export const FULLY_AWAKE: number =
  AGEING | MOVING | AT_LEFT | AT_RIGHT | AT_TOP | AT_BOTTOM | STIRRED;
const WASH_SLOTS = 31 << SLOT.wash;
const PIGMENT_SLOTS = WASH_SLOTS | (31 << SLOT.tint);
const REACTING_SLOTS = ((1 << SLOT.goop) - (1 << SLOT.solutes)) | (1 << SLOT.dust);
/** Dust this deep halves what a foot picks up from under it. */
const DUSTING = 0.03 * ONE;

/** The share of its cling that goop keeps under so much dust: DUSTING/(DUSTING + dust). */
export function clinging(dust: number): number {
  return DUSTING / (DUSTING + dust);
}

/** Reads and writes single cells, and keeps their tiles' stamps and sleep right. */
export class Cells {
  /** Each layer's data as an `Int32Array`, since one array type is quick to read. Other layers get an empty one. */
  readonly amounts: readonly Int32Array[];
  /** The same data as one array, and where each layer starts in it. That is quicker in a loop over layers. */
  readonly words: Int32Array;
  readonly starts: Int32Array;

  constructor(
    private readonly sheet: Sheet,
    /** In the order of the kernels' table. */
    private readonly layers: readonly Layer[],
    private readonly holds: Int32Array,
    private readonly ledger: Ledger,
    private readonly wetCoats: WetCoats,
    private readonly materials: Materials,
  ) {
    this.amounts = layers.map(({ data }) =>
      data instanceof Int32Array ? data : new Int32Array(0),
    );
    this.words = new Int32Array(layers[0].data.buffer);
    this.starts = Int32Array.from(layers, ({ pointer }) => pointer / 4);
  }

  /** Adds to one amount of a cell, by its place in the table. `amount` may be negative. */
  change(array: number, cell: number, amount: number): void {
    if (amount === 0) return;
    const tile = tileOf(cell);
    this.words[this.starts[array] + cell] += amount;
    this.layers[array].touch(tile);
    if (array < AMOUNT_SLOTS) this.wake(tile, 1 << array);
  }

  /** Call this after writing to a tile's `amounts` directly. `slots` has a bit for each slot that was written. */
  markChanged(tile: number, slots: number): void {
    for (let rest = slots; rest !== 0; rest &= rest - 1) this.layers[lowestBit(rest)].touch(tile);
    this.wake(tile, slots);
  }

  /** Sets one byte of a cell, such as a material. */
  mark(array: number, cell: number, value: number): void {
    const layer = this.layers[array];
    if (layer.data[cell] === value) return;
    layer.data[cell] = value;
    layer.touch(tileOf(cell));
  }

  /** A cell that holds nothing takes no traces. */
  addTraces(cell: number, traces: Traces): void {
    const had = this.sheet.traces.data[cell];
    if ((traces & ~had) !== 0 && !this.isClean(cell)) this.mark(TRACES, cell, had | traces);
  }

  forgetIfClean(cell: number): void {
    if (this.sheet.traces.data[cell] !== 0 && this.isClean(cell)) this.mark(TRACES, cell, 0);
  }

  /** Whether it has no more than a speck of anything, be it only a solute that has dried on. */
  private isClean(cell: number): boolean {
    const { words, starts } = this;
    for (let rest = this.holds[tileOf(cell)] & ~PIGMENT_SLOTS; rest !== 0; rest &= rest - 1)
      if (words[starts[lowestBit(rest)] + cell] >= SPECK) return false;
    return words[starts[SOAKED] + cell] === 0;
  }

  give(cell: number, load: Load, share: number, at = 0): void {
    if (!(share > 0)) return;
    const { words, starts, layers, sheet } = this;
    const tile = tileOf(cell);
    const traces = tracesIn(load, at);
    const part = Math.min(1, share);
    this.forgetIfClean(cell);
    if (load[at + SLOT.water] !== 0)
      this.nameWater(cell, liquidOf(load, at), portion(load[at + SLOT.water], part));
    let given = 0;
    for (let slot = 0; slot < AMOUNT_SLOTS; slot++) {
      const carried = load[at + slot];
      if (carried === 0) continue;
      const amount = Math.ceil(carried * part) | 0;
      load[at + slot] = carried - amount;
      const isStranded =
        ((1 << slot) & PIGMENT_SLOTS) !== 0 &&
        words[starts[slot < SLOT.goop ? SLOT.water : SLOT.goop] + cell] <= 0;
      const array = isStranded ? this.layerForPigment(slot, cell) : slot;
      const index = starts[array] + cell;
      const there = words[index];
      if (amount > FULL_CELL - there) {
        this.ledger.leave('overflow', slot, amount);
        continue;
      }
      if ((slot === SLOT.goop || slot >= SLOT.film) && amount > there)
        this.mark(materialsOf(slot), cell, load[at + materialsOf(slot)] & PLACE_BITS);
      words[index] = there + amount;
      layers[array].touch(tile);
      if (array >= DRIED) this.rub(cell, amount);
      else given |= 1 << (array >= SETTLED ? array - SETTLED + SLOT.wash : array);
    }
    // Colour that is fast at once, as a grubby foot's is, goes into the paper and not into what lies there.
    if (given === 0) return;
    this.wake(tile, given);
    this.addTraces(cell, traces);
    // Rounding must not leave more set than there is goop.
    if (given & (1 << SLOT.set))
      this.change(SLOT.set, cell, Math.min(0, sheet.goop.data[cell] - sheet.set.data[cell]));
  }

  settle(cell: number, load: Load, share: number, at = 0): void {
    const { water, soaked } = this.sheet;
    const isDamp = (water.data[cell] | soaked.data[cell]) !== 0;
    if (isDamp && share > 0) this.addTraces(cell, tracesIn(load, at));
    for (let k = 0; k < PIGMENTS.length; k++) {
      if (load[at + SLOT.wash + k] === 0) continue;
      const array = (isDamp ? SETTLED : DRIED) + k;
      const wanted = portion(load[at + SLOT.wash + k], share);
      const amount = Math.min(wanted, FULL_CELL - this.amounts[array][cell]);
      if (amount <= 0) continue;
      load[at + SLOT.wash + k] -= amount;
      this.change(array, cell, amount);
      if (isDamp) this.wake(tileOf(cell), 1 << (SLOT.wash + k));
    }
  }

  nameWater(cell: number, name: number, amount: number): void {
    const { liquid, water } = this.sheet;
    if (!namesLiquid(name, amount, liquid.data[cell], water.data[cell])) return;
    liquid.data[cell] = name;
    liquid.touch(tileOf(cell));
    liquid.awake[tileOf(cell)] = 1;
  }

  take(cell: number, load: Load, uptake: Uptake, at = 0, weight = 1): void {
    const { amounts } = this;
    // Skip the layers that are empty in this tile, because reading them would miss the cache.
    const held = this.holds[tileOf(cell)];
    const dust = held & (1 << SLOT.dust) ? amounts[SLOT.dust][cell] : 0;
    const film = held & (1 << SLOT.film) ? amounts[SLOT.film][cell] : 0;
    const depth = held & (1 << SLOT.goop) ? amounts[SLOT.goop][cell] : 0;
    const standing = amounts[SLOT.water][cell];
    const reach = (uptake.depth ?? Number.POSITIVE_INFINITY) * ONE;
    const cling = dust > 0 ? weight * clinging(dust) : weight;

    if (standing > 0 && uptake.water > 0) {
      // Dust keeps water off a touch that also lifts the dust. It does not hinder one that takes only water.
      const share =
        uptake.water * (uptake.dust > 0 ? cling : weight) * Math.min(1, reach / standing);
      this.lift(cell, load, at, SLOT.water, SLOT.goop, portion(standing, share));
    }
    const unset = depth > 0 ? depth - amounts[SLOT.set][cell] : 0;
    if (unset > 0) {
      const share = (uptake.goop * cling * Math.min(reach, unset)) / depth;
      this.lift(cell, load, at, SLOT.goop, SLOT.set, portion(depth, share));
    }
    if (film > 0)
      this.lift(cell, load, at, SLOT.film, SLOT.dust, portion(film, uptake.goop * cling));
    if (dust > 0 && !(depth > 0 && this.isGlued(cell)))
      this.lift(cell, load, at, SLOT.dust, AMOUNT_SLOTS, portion(dust, uptake.dust * weight));
    if (uptake.goop > 0) this.wetCoats.lift(cell, load, uptake.goop * cling, at);

    if (uptake.colour === 0) return;
    // What takes no dust, as a brush does not, leaves powder too.
    if (uptake.dust > 0) this.wetCoats.liftPowder(cell, load, uptake.colour * weight, at);
    const damp = standing > 0 ? 1 : Math.min(1, amounts[SOAKED][cell] / CAPACITY);
    const share = uptake.colour * weight * damp;
    for (let rest = damp > 0 ? (held >> SLOT.wash) & 31 : 0; rest !== 0; rest &= rest - 1) {
      const k = lowestBit(rest);
      const amount = Math.min(
        portion(amounts[SETTLED + k][cell], share),
        roomIn(load, at + SLOT.wash + k),
      );
      if (amount === 0) continue;
      addTraces(load, at, this.sheet.traces.data[cell]);
      this.change(SETTLED + k, cell, -amount);
      load[at + SLOT.wash + k] += amount;
    }
  }

  /** Whether glue that has mostly set holds a cell's dust. */
  isGlued(cell: number): boolean {
    const { goop, set, goopMaterial } = this.sheet;
    return (
      2 * set.data[cell] > goop.data[cell] && !!this.materials.at(goopMaterial.data[cell]).glues
    );
  }

  rub(cell: number, amount: number): void {
    const { rubbed } = this.sheet;
    if (amount === 0) return;
    rubbed.data[cell] = Math.min(FULL_CELL, rubbed.data[cell] + amount);
    rubbed.touch(tileOf(cell));
  }

  /** A share of one layer of a cell leaves the world. `slot` says what sort of matter it is. */
  remove(array: number, slot: number, cell: number, share: number, door: string): void {
    const there = this.words[this.starts[array] + cell];
    if (there === 0) return;
    const amount = portion(there, share);
    this.change(array, cell, -amount);
    this.ledger.leave(door, slot, amount);
  }

  /** A bit for each slot that a cell has any of. A wash pigment's bit also covers its settled pigment. */
  slotsOn(cell: number): number {
    const { words, starts } = this;
    let slots = 0;
    for (let rest = this.holds[tileOf(cell)]; rest !== 0; rest &= rest - 1) {
      const slot = lowestBit(rest);
      let amount = words[starts[slot] + cell];
      if ((1 << slot) & WASH_SLOTS) amount |= words[starts[SETTLED + slot - SLOT.wash] + cell];
      if (amount !== 0) slots |= 1 << slot;
    }
    return slots;
  }

  /**
   * Moves up to so much of the slot `first` from a cell into a load, with its share of the slots up to
   * `end`. A full load takes no more.
   */
  lift(cell: number, load: Load, at: number, first: number, end: number, most: number): void {
    const { words, starts, layers } = this;
    const depth = words[starts[first] + cell];
    const lifted = Math.min(most, depth) | 0;
    if (lifted === 0) return;
    const tile = tileOf(cell);
    const slots = this.holds[tile] & ((1 << end) - (1 << first));
    for (let rest = slots; rest !== 0; rest &= rest - 1) {
      const slot = lowestBit(rest);
      if (words[starts[slot] + cell] > roomIn(load, at + slot)) return;
    }
    addWarmth(load, at, ROOM_TEMPERATURE, lifted / ONE);
    if (first === SLOT.water) addLiquid(load, at, this.sheet.liquid.data[cell], lifted);
    else if (lifted > load[at + first])
      setPlace(load, at + materialsOf(first), layers[materialsOf(first)].data[cell]);
    addTraces(load, at, this.sheet.traces.data[cell]);

    const share = lifted / depth;
    let taken = 0;
    for (let rest = slots; rest !== 0; rest &= rest - 1) {
      const slot = lowestBit(rest);
      const index = starts[slot] + cell;
      const there = words[index];
      if (there === 0) continue;
      const amount = slot === first ? lifted : Math.ceil(there * share) | 0;
      words[index] = there - amount;
      layers[slot].touch(tile);
      load[at + slot] += amount;
      taken |= 1 << slot;
    }
    this.wake(tile, taken);
    this.forgetIfClean(cell);
  }

  /** Records that these slots of a tile have changed, and wakes the processes that act on them. */
  wake(tile: number, slots: number): void {
    const { water, goop, film, dust } = this.sheet;
    this.holds[tile] |= slots;
    if (slots & (1 << SLOT.water)) water.awake[tile] = FULLY_AWAKE;
    if (slots & (1 << SLOT.goop)) goop.awake[tile] = FULLY_AWAKE;
    if (slots & (1 << SLOT.film)) film.awake[tile] = FULLY_AWAKE;
    // Dust and solutes lie still, but they may react with what is there.
    if (slots & REACTING_SLOTS) dust.awake[tile] = 1;
  }

  /** Pigment with no water or goop to be in goes onto the paper. */
  private layerForPigment(slot: number, cell: number): number {
    const { water, soaked } = this.sheet;
    const pigment = slot - (slot >= SLOT.tint ? SLOT.tint : SLOT.wash);
    return pigment + (water.data[cell] > 0 ? SLOT.wash : soaked.data[cell] > 0 ? SETTLED : DRIED);
  }
}
