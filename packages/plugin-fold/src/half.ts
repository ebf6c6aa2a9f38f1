// The left half of the page as a grid of its own. A `place` is an index into it.
import { cellIndex, PAGE_HEIGHT, PAGE_WIDTH, PAGE_WIDTH_BITS } from '@splodge/kernel';

const CREASE_BITS = PAGE_WIDTH_BITS - 1;
export const CREASE: number = 1 << CREASE_BITS;
export const PLACES: number = CREASE * PAGE_HEIGHT;

export function columnAt(place: number): number {
  return place & (CREASE - 1);
}

export function rowAt(place: number): number {
  return place >> CREASE_BITS;
}

export function leftCell(place: number): number {
  return cellIndex(columnAt(place), rowAt(place));
}

/** The cell that lies on a place when the sheet is shut. */
export function rightCell(place: number): number {
  return cellIndex(PAGE_WIDTH - 1 - columnAt(place), rowAt(place));
}

/** The place so far from another, or −1 beyond an edge or the crease. */
export function beside(place: number, dx: number, dy: number): number {
  const column = columnAt(place) + dx;
  const row = rowAt(place) + dy;
  return column < 0 || column >= CREASE || row < 0 || row >= PAGE_HEIGHT
    ? -1
    : row * CREASE + column;
}

/** The eight ways out of a cell, and 1 over the length of each. */
export const WAYS: readonly { dx: number; dy: number; nearness: number }[] = [-1, 0, 1].flatMap(
  (dy) =>
    [-1, 0, 1]
      .filter((dx) => dx || dy)
      .map((dx) => ({ dx, dy, nearness: dx && dy ? Math.SQRT1_2 : 1 })),
);
