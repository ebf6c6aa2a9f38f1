import { cellIndex, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { hypot } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import type { Fuel } from './fuel';

/** The paper browns for this many cells round a flame, to this level beside it. Tuned by eye. */
const REACH = 6;
const DARKEST = 0.68;
const SIDE = 2 * REACH + 1;

const LEVELS = Uint8Array.from({ length: SIDE * SIDE }, (_, at) => {
  const far = hypot((at % SIDE) - REACH, Math.floor(at / SIDE) - REACH);
  const closeness = Math.max(0, 1 - far / (REACH + 1));
  return 255 * DARKEST * closeness * Math.sqrt(closeness);
});

/** Browns the dry paper round a cell that has just caught. */
export function brownAround(paper: Paper, fuel: Fuel, x: number, y: number): void {
  // Every other cell browns only what touches it. Further off, its neighbours do as much.
  const reach = (x + y) & 1 ? 1 : REACH;
  const { data } = paper.sheet.scorch;
  const left = Math.max(0, x - reach);
  const right = Math.min(PAGE_WIDTH - 1, x + reach);
  const bottom = Math.min(PAGE_HEIGHT - 1, y + reach);
  for (let row = Math.max(0, y - reach); row <= bottom; row++) {
    let at = (row - y + REACH) * SIDE + left - x + REACH;
    const start = cellIndex(0, row);
    for (let cell = start + left; cell <= start + right; cell++, at++)
      if (LEVELS[at] > data[cell] && !fuel.isWet(cell)) paper.scorch(cell, LEVELS[at] / 255);
  }
}
