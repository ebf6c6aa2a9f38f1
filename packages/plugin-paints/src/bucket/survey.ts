import {
  cellIndex,
  cellInTile,
  PAGE_CELLS,
  PAGE_WIDTH,
  TILE,
  TILE_COUNT,
  TILES_ACROSS,
} from '@splodge/kernel';
import { WALL } from './rooms';

const TILES_DOWN = TILE_COUNT / TILES_ACROSS;

/** The cells of a tile's four sides: where each starts, the step along it, and the way out of the tile. */
const SIDES = [
  { start: 0, stride: 1, dx: 0, dy: -1 },
  { start: (TILE - 1) * PAGE_WIDTH, stride: 1, dx: 0, dy: 1 },
  { start: 0, stride: PAGE_WIDTH, dx: -1, dy: 0 },
  { start: TILE - 1, stride: PAGE_WIDTH, dx: 1, dy: 0 },
];

/**
 * Each cell's sort of `WALL`, or 0. Looking at a cell is slow, so it looks only at the tiles that paint
 * from (x, y) could reach, and those round them. The rest of the page counts as one wall.
 */
export function survey(wallOn: (cell: number) => number, x: number, y: number): Uint8Array {
  const walls = new Uint8Array(PAGE_CELLS).fill(WALL.drawn);
  const isSeen = new Uint8Array(TILE_COUNT);
  const lookAt = (column: number, row: number): void => {
    if (isSeen[row * TILES_ACROSS + column]++) return;
    const first = cellIndex(TILE * column, TILE * row);
    for (let n = 0; n < TILE * TILE; n++)
      walls[cellInTile(first, n)] = wallOn(cellInTile(first, n));
  };

  // A set goes on to what is added while it is being read.
  const reached = new Set<number>();
  const reach = (column: number, row: number): void =>
    void reached.add(row * TILES_ACROSS + column);
  eachRound(Math.floor(x / TILE), Math.floor(y / TILE), reach);
  for (const tile of reached) {
    const [column, row] = [tile % TILES_ACROSS, Math.floor(tile / TILES_ACROSS)];
    eachRound(column, row, lookAt);
    for (const { start, stride, dx, dy } of SIDES) {
      if (!isTile(column + dx, row + dy)) continue;
      const first = cellIndex(TILE * column, TILE * row) + start;
      for (let cell = first; cell < first + TILE * stride; cell += stride) {
        if (walls[cell] || walls[cell + dx + dy * PAGE_WIDTH]) continue;
        reach(column + dx, row + dy);
        break;
      }
    }
  }
  return walls;
}

function isTile(column: number, row: number): boolean {
  return column >= 0 && column < TILES_ACROSS && row >= 0 && row < TILES_DOWN;
}

/** Visits a tile and the eight round it. */
function eachRound(
  column: number,
  row: number,
  visit: (column: number, row: number) => void,
): void {
  for (let down = row - 1; down <= row + 1; down++)
    for (let across = column - 1; across <= column + 1; across++)
      if (isTile(across, down)) visit(across, down);
}
