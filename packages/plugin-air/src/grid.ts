import type { Layer } from '@splodge/kernel';
import { COLUMNS, ROWS } from './kernels/constants';

export type Grid = Layer<'f32'>;

/** A grid's `awake` bytes, when it is not empty. A steady one gains what it loses, and needs no steps. */
export const CHANGING = 1;
export const STEADY = 2;

/** A grid wakes and sleeps as a whole, since pressure reaches all of the page at once. */
export function isAwake(grid: Grid): boolean {
  return grid.awake[0] !== 0;
}

/** Call it after writing to a grid. */
export function wake(grid: Grid): void {
  if (grid.awake[0] !== CHANGING) grid.awake.fill(CHANGING);
  grid.touchAll();
}

export function clear(grid: Grid): void {
  if (!isAwake(grid)) return;
  grid.data.fill(0);
  grid.awake.fill(0);
  grid.touchAll();
}

/** Keeps a share of every value, and clears the grid if none is then as large as `faintest`. */
export function fade(grid: Grid, kept: number, faintest: number): void {
  if (!isAwake(grid)) return;
  const { data } = grid;
  let peak = 0;
  for (let at = 0; at < data.length; at++) {
    data[at] *= kept;
    peak = Math.max(peak, Math.abs(data[at]));
  }
  if (peak < faintest) clear(grid);
  else wake(grid);
}

/** The value at a place between columns and rows, blended from the four round it. */
export function blend({ data }: Grid, column: number, row: number): number {
  const across = Math.max(0, Math.min(column, COLUMNS - 1));
  const down = Math.max(0, Math.min(row, ROWS - 1));
  const left = Math.min(COLUMNS - 2, across | 0);
  const top = Math.min(ROWS - 2, down | 0);
  const at = top * COLUMNS + left;
  // Written out, so that the engine inlines it and boxes no fraction.
  const upper = data[at] + (data[at + 1] - data[at]) * (across - left);
  const lower =
    data[at + COLUMNS] + (data[at + COLUMNS + 1] - data[at + COLUMNS]) * (across - left);
  return upper + (lower - upper) * (down - top);
}
