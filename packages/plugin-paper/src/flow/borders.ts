import { PAGE_WIDTH, TILE, TILE_COUNT, TILES_ACROSS } from '@splodge/kernel';
import type { Internals } from '../internals';
import * as K from '../kernels/constants';
import { SLOT } from '../loads/load';

const LAST = TILE - 1;
/** For each side of a tile: its flag, the way to the next tile, its first cell, and the ways along it and over it. */
const SIDES = [
  { flag: K.AT_LEFT, next: -1, first: 0, along: PAGE_WIDTH, over: -1 },
  { flag: K.AT_RIGHT, next: 1, first: LAST, along: PAGE_WIDTH, over: 1 },
  { flag: K.AT_TOP, next: -TILES_ACROSS, first: 0, along: 1, over: -PAGE_WIDTH },
  { flag: K.AT_BOTTOM, next: TILES_ACROSS, first: LAST * PAGE_WIDTH, along: 1, over: PAGE_WIDTH },
];
/** Even the runniest goop carries too little to count down a smaller step than this. */
const LEAST_STEP = K.LEAST_CREEP / K.MOST_MOBILITY;

/**
 * A tile that creeps brings its neighbours into the pass, and on a played page most of them have nothing to do.
 * This takes from `flags` each side that goop, or a film, is plainly not about to cross.
 */
export function closeStillBorders(internals: Internals, slot: number, flags: Uint8Array): void {
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (!(flags[tile] & K.MOVING)) continue;
    const start = internals.sheet.goop.tileStart(tile);
    for (const side of SIDES) {
      const next = tile + side.next;
      if (!(flags[tile] & side.flag) || next < 0 || next >= TILE_COUNT) continue;
      if (!(flags[next] & K.MOVING) && !mayCross(internals, slot, start + side.first, side))
        flags[tile] &= ~side.flag;
    }
  }
}

function mayCross(
  { cells, context, sheet }: Internals,
  slot: number,
  first: number,
  { along, over }: (typeof SIDES)[number],
): boolean {
  const { params, properties } = context.scratch;
  const depths = cells.amounts[slot];
  const materials = slot === SLOT.goop ? sheet.goopMaterial.data : sheet.filmMaterial.data;
  const isLevel = params[K.SLOPE_X] === 0 && params[K.SLOPE_Y] === 0;
  for (let cell = first; cell < first + TILE * along; cell += along) {
    const step = Math.abs(depths[cell] - depths[cell + over]);
    const donor = depths[cell] > depths[cell + over] ? cell : cell + over;
    if (!(depths[donor] >= LEAST_STEP)) continue;
    if (!isLevel || (slot === SLOT.film && sheet.water.data[donor] > 0)) return true;
    if (step < LEAST_STEP || (slot === SLOT.goop && sheet.set.data[donor] >= depths[donor]))
      continue;
    const row = K.PROPERTY_COLUMNS * materials[donor];
    const bead = properties[row + K.BEAD];
    const thinness = Math.max(0, 1 - depths[donor] / bead);
    const hold = properties[row + K.STIFFNESS] + thinness * Math.min(bead, K.EDGE_SLOPE * K.UNIT);
    // The slope along the border helps it to yield, so half of what it holds may be enough.
    if (2 * step > hold) return true;
  }
  return false;
}
