import { TILE_COUNT } from '@splodge/kernel';
import { lowestBit, tileOf } from '../kernels/carry';
import { BATCH, SETTLED } from '../kernels/constants';
import { AMOUNT_SLOTS, SLOT } from '../loads/load';
import type { Cells } from './cells';

export const ALL_SLOTS: number = (1 << AMOUNT_SLOTS) - 1;

/** A bit for each layer of amounts: the slots, and then the settled and the dried pigments. */
export function bitOf(array: number): number {
  return 1 << (array < AMOUNT_SLOTS ? array : array - SETTLED + AMOUNT_SLOTS);
}

/** Cells that are being changed together. Their tiles are stamped and woken once, at the end. */
export class Batch {
  count = 0;
  readonly cells: Int32Array = new Int32Array(BATCH);
  /** For each of them, the offset of its parcel in the load, and the `bitOf` each layer that has changed. */
  readonly ats: Int32Array = new Int32Array(BATCH);
  readonly changed: Int32Array = new Int32Array(BATCH);
  private readonly tiles = new Int32Array(BATCH);
  private readonly changedIn = new Int32Array(TILE_COUNT);

  constructor(private readonly sheet: Cells) {}

  /** Returns the cell's place in the batch. */
  add(cell: number, at: number): number {
    const n = this.count++;
    this.cells[n] = cell;
    this.ats[n] = at;
    this.changed[n] = 0;
    return n;
  }

  /** For a cell that has been changed already. A batch that is full starts again. */
  note(cell: number, changed: number): void {
    if (changed === 0) return;
    this.changed[this.add(cell, 0)] = changed;
    if (this.count === BATCH) this.finish();
  }

  finish(): void {
    const { count, cells, changed, tiles, changedIn, sheet } = this;
    let tileCount = 0;
    for (let n = 0; n < count; n++) {
      if (changed[n] === 0) continue;
      const tile = tileOf(cells[n]);
      if (changedIn[tile] === 0) tiles[tileCount++] = tile;
      changedIn[tile] |= changed[n];
    }
    for (let n = 0; n < tileCount; n++) {
      const tile = tiles[n];
      const bits = changedIn[tile];
      changedIn[tile] = 0;
      const pigments = bits >>> AMOUNT_SLOTS;
      for (let rest = pigments; rest !== 0; rest &= rest - 1)
        sheet.layers[SETTLED + lowestBit(rest)].touch(tile);
      sheet.markChanged(tile, bits & ALL_SLOTS);
      sheet.holds[tile] |= (pigments & 31) << SLOT.wash;
    }
    this.count = 0;
  }
}
