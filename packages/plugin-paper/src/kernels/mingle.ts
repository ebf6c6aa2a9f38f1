import { cellInTile, PAGE_WIDTH_BITS } from '@splodge/kernel';
import * as K from './constants';
import type { Arrays } from './workspace';

const { ROW, ROWS, TRACES, WATER } = K;

/** Each wet cell of a tile takes on the traces of the wet cells beside it. */
export function mingle({ amounts, bytes }: Arrays, first: number): void {
  const water = amounts[WATER];
  const traces = bytes[TRACES];
  for (let n = 0; n < 256; n++) {
    const cell = cellInTile(first, n);
    if (water[cell] === 0) continue;
    const column = cell & (ROW - 1);
    const row = cell >> PAGE_WIDTH_BITS;
    if (column > 0 && water[cell - 1] !== 0) traces[cell] |= traces[cell - 1];
    if (column < ROW - 1 && water[cell + 1] !== 0) traces[cell] |= traces[cell + 1];
    if (row > 0 && water[cell - ROW] !== 0) traces[cell] |= traces[cell - ROW];
    if (row < ROWS - 1 && water[cell + ROW] !== 0) traces[cell] |= traces[cell + ROW];
  }
}
