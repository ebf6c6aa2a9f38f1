import { cellIndex, columnOf, NO_CELL, PAGE_HEIGHT, PAGE_WIDTH, rowOf } from '@splodge/kernel';

// Dry marks are kept on a finer grid than wet matter. Its squares are called spots, and each cell has four.

export const SPOTS_PER_CELL = 2;
export const SPOTS_ACROSS: number = SPOTS_PER_CELL * PAGE_WIDTH;
export const SPOTS_DOWN: number = SPOTS_PER_CELL * PAGE_HEIGHT;

/** The index of the spot under a point of the page, or `NO_CELL` off it. */
export function spotAt(x: number, y: number): number {
  if (!(x >= 0 && x < PAGE_WIDTH && y >= 0 && y < PAGE_HEIGHT)) return NO_CELL;
  return ((SPOTS_PER_CELL * y) | 0) * SPOTS_ACROSS + ((SPOTS_PER_CELL * x) | 0);
}

export function cellOfSpot(spot: number): number {
  return cellIndex((spot & (SPOTS_ACROSS - 1)) >> 1, (spot / SPOTS_ACROSS) >> 1);
}

/** One of a cell's spots, for `n` from 0 to 3. */
export function spotInCell(cell: number, n: number): number {
  return (2 * rowOf(cell) + (n >> 1)) * SPOTS_ACROSS + 2 * columnOf(cell) + (n & 1);
}
