import type { Layer } from '@splodge/kernel';
import { linearColourOf, toDisplay } from '../colour/pigment';
import { DRIED, SETTLED } from '../kernels/constants';
import { ONE, SLOT } from '../loads/load';
import type { Cells } from '../sheet/cells';
import { byteOf } from './words';

/** A byte b of the layer `buried` stands for b²·STEP of one pigment, so that thin washes are kept exactly enough. */
const STEP = ONE / 2048;
/** White is left out: it neither darkens a coat nor shows on one. */
const TINTING = 4;
const CLEAR = 0xffffff;

/**
 * Watercolour is kept by the cell, in one amount, whether it came before a coat or after it. A coat hides
 * the first and is tinted by the second, so this remembers how much was there when it was laid.
 */
export class Glaze {
  private readonly over = [0, 0, 0, 0, 0];
  private readonly light = [0, 0, 0];

  constructor(
    private readonly cells: Cells,
    readonly buried: Layer<'u32'>,
  ) {}

  /** The colour, as 0xrrggbb, that the wash on top of a cell's coat lets through. */
  at(cell: number, isWetToo = true): number {
    const { over, cells } = this;
    let any = 0;
    for (let k = 0; k < TINTING; k++) {
      const root = byteOf(this.buried.data[cell], k);
      const all = this.fastOn(cell, k) + (isWetToo ? cells.amounts[SLOT.wash + k][cell] : 0);
      over[k] = root === 255 ? 0 : Math.max(0, all - root * root * STEP) / ONE;
      any += over[k];
    }
    return any === 0 ? CLEAR : toDisplay(linearColourOf(over, this.light));
  }

  /** From now on, all that has settled on a cell lies beneath its coat. Returns the glaze that this hides. */
  bury(cell: number): number {
    const word = this.wordFor(cell);
    if (word === this.buried.data[cell]) return CLEAR;
    const glaze = this.at(cell, false);
    this.set(cell, word);
    return glaze;
  }

  /** Call it when a cell has lost pigment, or the next wash would seem to be beneath. */
  trim(cell: number): void {
    const was = this.buried.data[cell];
    if (was === 0) return;
    const most = this.wordFor(cell);
    let word = 0;
    for (let k = 0; k < TINTING; k++) word |= Math.min(byteOf(was, k), byteOf(most, k)) << (8 * k);
    if (word >>> 0 !== was) this.set(cell, word);
  }

  private set(cell: number, word: number): void {
    this.buried.data[cell] = word;
    this.buried.touch(this.buried.tileOf(cell));
  }

  private fastOn(cell: number, k: number): number {
    const { words, starts } = this.cells;
    return words[starts[SETTLED + k] + cell] + words[starts[DRIED + k] + cell];
  }

  private wordFor(cell: number): number {
    let word = 0;
    for (let k = 0; k < TINTING; k++) {
      const amount = this.fastOn(cell, k);
      if (amount > 0) word |= Math.min(255, Math.ceil(Math.sqrt(amount / STEP))) << (8 * k);
    }
    return word >>> 0;
  }
}
