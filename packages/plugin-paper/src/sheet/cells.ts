import type { Layer } from '@splodge/kernel';
import { PAGE_WIDTH } from '@splodge/kernel';
import type { Sheet } from '../api';
import { lowestBit, tileOf } from '../kernels/carry';
import {
  AGEING,
  AT_BOTTOM,
  AT_LEFT,
  AT_RIGHT,
  AT_TOP,
  DRIED,
  MOVING,
  SETTLED,
  SLUGGISH,
  STIRRED,
  TRACES,
} from '../kernels/constants';
import { isClean } from '../kernels/listed';
import type { Arrays } from '../kernels/workspace';
import type { Ledger } from '../loads/ledger';
import {
  AMOUNT_SLOTS,
  type Load,
  namesLiquid,
  PIGMENTS,
  portion,
  SLOT,
  tracesIn,
} from '../loads/load';
import type { Traces } from '../loads/traces';
import { FULL_CELL } from './layers';

/** From a cell to each of its four neighbours. */
export const BESIDE = [-1, 1, -PAGE_WIDTH, PAGE_WIDTH];

/** The `awake` byte of a tile that was just written to: every process looks at it and its neighbours. */
export const FULLY_AWAKE: number =
  AGEING | MOVING | AT_LEFT | AT_RIGHT | AT_TOP | AT_BOTTOM | STIRRED;

/** The same for goop or a film, which is still `SLUGGISH` unless it was on the move. `Settling` decides whether it stays so. */
export function stirUp({ awake }: Layer, tile: number): void {
  awake[tile] = FULLY_AWAKE | (awake[tile] & MOVING ? awake[tile] & SLUGGISH : SLUGGISH);
}

const REACTING_SLOTS = ((1 << SLOT.goop) - (1 << SLOT.solutes)) | (1 << SLOT.dust);

/** Reads and writes single cells, and keeps their tiles' stamps and sleep right. */
export class Cells {
  /** Each layer's data as an `Int32Array`, since one array type is quick to read. Other layers get an empty one. */
  readonly amounts: readonly Int32Array[];
  /** The same data as one array, and where each layer starts in it. That is quicker in a loop over layers. */
  readonly words: Int32Array;
  readonly starts: Int32Array;
  readonly holds: Int32Array;

  constructor(
    readonly sheet: Sheet,
    /** In the order of the kernels' table. */
    readonly layers: readonly Layer[],
    readonly arrays: Arrays,
    private readonly ledger: Ledger,
  ) {
    this.amounts = arrays.amounts;
    this.holds = arrays.holds;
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
    if ((traces & ~had) !== 0 && !isClean(this.arrays, cell)) this.mark(TRACES, cell, had | traces);
  }

  forgetIfClean(cell: number): void {
    if (this.sheet.traces.data[cell] !== 0 && isClean(this.arrays, cell))
      this.mark(TRACES, cell, 0);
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

  /** Records that these slots of a tile have changed, and wakes the processes that act on them. */
  wake(tile: number, slots: number): void {
    const { water, goop, film, dust } = this.sheet;
    this.holds[tile] |= slots;
    if (slots & (1 << SLOT.water)) water.awake[tile] = FULLY_AWAKE;
    if (slots & (1 << SLOT.goop)) stirUp(goop, tile);
    if (slots & (1 << SLOT.film)) stirUp(film, tile);
    // Dust and solutes lie still, but they may react with what is there.
    if (slots & REACTING_SLOTS) dust.awake[tile] = 1;
  }
}
