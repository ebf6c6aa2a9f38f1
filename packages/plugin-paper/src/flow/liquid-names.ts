import { cellInTile, PAGE_CELLS, PAGE_WIDTH, TILES_ACROSS } from '@splodge/kernel';
import type { Sheet } from '../api';
import { BESIDE } from '../sheet/cells';

const FOURS_ACROSS = PAGE_WIDTH / 4;
/** Water this many times as deep as its neighbour is running into it. */
const OVERRUNS = 1.3;

/** A named liquid that runs into a cell names it, and so does one that lies on two sides of it. */
function nameFor({ liquid, water }: Sheet, cell: number): number {
  let seen = 0;
  for (let side = 0; side < BESIDE.length; side++) {
    const other = cell + BESIDE[side];
    const name = other >= 0 && other < PAGE_CELLS ? liquid.data[other] : 0;
    if (name === 0 || water.data[other] === 0) continue;
    if (name === seen || water.data[other] > OVERRUNS * water.data[cell]) return name;
    seen = name;
  }
  return 0;
}

/** Names follow the water over a tile. Its `awake` byte in `liquid` says that it has any, and `fours` is that layer four cells at a time. */
export function carryNames(sheet: Sheet, fours: Int32Array, tile: number): void {
  const { liquid, water } = sheet;
  const { awake, data } = liquid;
  const isBeside =
    awake[tile - 1] || awake[tile + 1] || awake[tile - TILES_ACROSS] || awake[tile + TILES_ACROSS];
  if (!awake[tile] && !isBeside) return;
  const depths = water.data;
  let any = 0;
  const first = liquid.tileStart(tile);
  for (let n = 0; n < 256; n += 4) {
    const start = cellInTile(first, n);
    // Most of a tile has no name in it or beside it, or is wet and named already.
    const four = start >> 2;
    const across = fours[four] | data[start - 1] | data[start + 4];
    if ((across | fours[four - FOURS_ACROSS] | fours[four + FOURS_ACROSS]) === 0) continue;
    const isNamed = data[start] && data[start + 1] && data[start + 2] && data[start + 3];
    if (isNamed && depths[start] && depths[start + 1] && depths[start + 2] && depths[start + 3]) {
      any = 1;
      continue;
    }
    for (let cell = start; cell < start + 4; cell++) {
      const name = depths[cell] > 0 ? data[cell] || nameFor(sheet, cell) : 0;
      any |= name;
      if (name === data[cell]) continue;
      data[cell] = name;
      liquid.touch(tile);
    }
  }
  awake[tile] = any ? 1 : 0;
}
