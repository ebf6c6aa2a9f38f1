import { columnOf, PAGE_CELLS, PAGE_HEIGHT, PAGE_WIDTH, rowOf } from '@splodge/kernel';
import { CellIterator } from '@splodge/plugin-paper';

// Lines divide the page into rooms. A gap in a line is a doorway: it is much narrower than the space on
// either side. So measure each cell's clearance from the walls, and let rooms grow from their widest places.
// Two that meet are one, unless they meet in a doorway.

/**
 * What stands on a cell that is not open: another colour, something drawn, or a printed line that is
 * known to have no gaps.
 */
export const WALL = { plain: 1, drawn: 2, unbroken: 3 } as const;

/** Clearance counts this much for a step along a row, and for one along a diagonal. */
export const STRAIGHT = 5;
const SLANTED = 7;
/** A neck is a doorway if its clearance is under this share of the narrower side's. */
const DOORWAY = 0.7;
/** Half of the widest gap that holds is 4 cells, and this allows for rounding to cells as well. */
const WIDEST_DOORWAY = 5.2 * STRAIGHT;
const ROOMY = Math.ceil(WIDEST_DOORWAY / DOORWAY);

/** Visits the cells beside one, on the page. */
export function eachBeside(cell: number, visit: (other: number) => void): void {
  const column = columnOf(cell);
  if (column > 0) visit(cell - 1);
  if (column < PAGE_WIDTH - 1) visit(cell + 1);
  if (cell >= PAGE_WIDTH) visit(cell - PAGE_WIDTH);
  if (cell < PAGE_CELLS - PAGE_WIDTH) visit(cell + PAGE_WIDTH);
}

/** Each cell's distance from the nearest wall or the page's edge, up to `ROOMY`. A wall's is 0. */
export function clearanceOf(walls: Uint8Array): Uint8Array {
  const clearance = new Uint8Array(PAGE_CELLS);
  for (let cell = 0; cell < PAGE_CELLS; cell++) if (!walls[cell]) clearance[cell] = ROOMY;
  for (const way of [1, -1]) {
    for (let n = 0; n < PAGE_CELLS; n++) {
      const cell = way > 0 ? n : PAGE_CELLS - 1 - n;
      if (walls[cell]) continue;
      const column = columnOf(cell);
      const row = rowOf(cell);
      const before = cell - way * PAGE_WIDTH;
      const isOnEdge =
        column === 0 || row === 0 || column === PAGE_WIDTH - 1 || row === PAGE_HEIGHT - 1;
      clearance[cell] = Math.min(
        clearance[cell],
        isOnEdge ? STRAIGHT : STRAIGHT + Math.min(clearance[cell - way], clearance[before]),
        isOnEdge ? STRAIGHT : SLANTED + Math.min(clearance[before - 1], clearance[before + 1]),
      );
    }
  }
  return clearance;
}

/** The cells that are no walls, from the most clearance to the least. */
function widestFirst(clearance: Uint8Array): Int32Array {
  const starts = new Int32Array(ROOMY + 2);
  for (let cell = 0; cell < PAGE_CELLS; cell++) starts[ROOMY + 1 - clearance[cell]]++;
  for (let at = 1; at < starts.length; at++) starts[at] += starts[at - 1];
  const order = new Int32Array(PAGE_CELLS);
  const count = starts[ROOMY];
  for (let cell = 0; cell < PAGE_CELLS; cell++) order[starts[ROOMY - clearance[cell]]++] = cell;
  return order.subarray(0, count);
}

/** Returns a function that names each cell's room by its widest cell, and gives −1 for a wall. */
export function roomsOf(walls: Uint8Array, clearance: Uint8Array): (cell: number) => number {
  const near = new CellIterator();
  const doorways = new Uint8Array(PAGE_CELLS);
  /** A neck between unbroken lines is part of the drawing, as where a sun's rays meet its face. */
  const mayBeGap = (neck: number): boolean => {
    const reach = clearance[neck] / STRAIGHT + 1;
    for (near.disc(columnOf(neck) + 0.5, rowOf(neck) + 0.5, reach); near.next(); )
      if (doorways[near.cell] || (walls[near.cell] && walls[near.cell] !== WALL.unbroken))
        return true;
    return false;
  };
  const parents = new Int32Array(PAGE_CELLS).fill(-1);
  const roomOf = (cell: number): number => {
    let at = cell;
    if (parents[at] < 0) return -1;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  };

  let [cell, uphill] = [0, 0];
  const climb = (other: number): void => {
    if (parents[other] >= 0 && (uphill === cell || clearance[other] > clearance[uphill]))
      uphill = other;
  };
  const join = (other: number): void => {
    if (parents[other] < 0 || other === uphill) return;
    const own = roomOf(cell);
    const theirs = roomOf(other);
    if (own === theirs) return;
    const narrower = clearance[own] < clearance[theirs] ? own : theirs;
    if (clearance[cell] >= DOORWAY * clearance[narrower] || !mayBeGap(cell))
      parents[narrower] = own + theirs - narrower;
    // A doorway is found at its middle, and must hold from there to an unbroken line.
    else doorways[cell] = 1;
  };
  const order = widestFirst(clearance);
  for (let n = 0; n < order.length; n++) {
    cell = order[n];
    // Most of an open page is roomy, and there the cells to the left and above have already been joined.
    const above = cell - PAGE_WIDTH;
    if (
      clearance[cell] === ROOMY &&
      clearance[cell - 1] + clearance[above - 1] + clearance[above] === 3 * ROOMY
    ) {
      parents[cell] = parents[cell - 1];
      continue;
    }
    uphill = cell;
    eachBeside(cell, climb);
    parents[cell] = uphill;
    eachBeside(cell, join);
  }
  return roomOf;
}
