import { clamp } from '@splodge/math';
import { PAGE_HEIGHT, PAGE_WIDTH, PAGE_WIDTH_BITS } from './page-size';

export * from './page-size';

export const STEPS_PER_SECOND = 60;
/** Seconds in one step. */
export const DT: number = 1 / STEPS_PER_SECOND;

/** Cells/s². Things fall about eight times slower than in life, so that a child can watch them. */
export const GRAVITY = 260;

export function isOnPage(x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < PAGE_WIDTH && y < PAGE_HEIGHT;
}

/** Whether a square that reaches so far each way from this point has any part on the page. */
export function reachesPage(x: number, y: number, reach: number): boolean {
  return x >= -reach && y >= -reach && x < PAGE_WIDTH + reach && y < PAGE_HEIGHT + reach;
}

/** What `cellAt` gives for a point that is off the page. */
export const NO_CELL = -1;

/** The index of the cell under a point, or `NO_CELL`. */
export function cellAt(x: number, y: number): number {
  return isOnPage(x, y) ? cellIndex(x | 0, y | 0) : NO_CELL;
}

/** The index of the cell under a point, or of the nearest one if the point is off the page. */
export function nearestCell(x: number, y: number): number {
  return cellIndex(clamp(x, 0, PAGE_WIDTH - 1) | 0, clamp(y, 0, PAGE_HEIGHT - 1) | 0);
}

/** The index of a cell, by a whole column and row that are known to be on the page. */
export function cellIndex(column: number, row: number): number {
  return (row << PAGE_WIDTH_BITS) + column;
}

export function columnOf(cell: number): number {
  return cell & (PAGE_WIDTH - 1);
}

export function rowOf(cell: number): number {
  return cell >> PAGE_WIDTH_BITS;
}

/** The `n`-th of a tile's 256 cells, row after row. `first` is its top left cell. */
export function cellInTile(first: number, n: number): number {
  return first + ((n >> 4) << PAGE_WIDTH_BITS) + (n & 15);
}
