// Creep and ploughing move matter the same way. For one row they work out four shares for each cell: of
// the cell going east and south, and of those two neighbours coming back. Then `carryRow` turns the
// shares into one whole-number flux for each edge and layer, so what one cell loses another gains.
import { PAGE_WIDTH_BITS, TILE_COUNT, TILES_ACROSS } from '@splodge/kernel';
import * as K from './constants';
import type { Arrays } from './workspace';

// Bound here, because a module that is not bundled looks up an import each time that it is read.
// biome-ignore format: a list
const {
  ACTIVE, DUST_MATERIAL, EAST, FILM, FILM_MATERIAL, GOOP, GOOP_MATERIAL, NORTH, OVERRUN, ROW, SET,
  SOUTH, TRACES, WATER, WEST, WITH_GOOP, WITH_WATER,
} = K;

/** WASM rounds to 32 bits after every operation, so a twin does too. */
export const f: (value: number) => number = Math.fround;

export function tileOf(cell: number): number {
  return ((cell >> (PAGE_WIDTH_BITS + 4)) << (PAGE_WIDTH_BITS - 4)) + ((cell & (ROW - 1)) >> 4);
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The bits of the slots that move together with the water, the goop, a film or dust. */
export function slotsWith(slot: number): number {
  return slot === WATER ? WITH_WATER : slot === GOOP ? WITH_GOOP : 1 << slot;
}

export function materialsOf(slot: number): number {
  return slot === GOOP ? GOOP_MATERIAL : slot === FILM ? FILM_MATERIAL : DUST_MATERIAL;
}

export function isOpenBelow({ bytes }: Arrays, cell: number): boolean {
  return (
    ((cell >> PAGE_WIDTH_BITS) & 15) !== 15 || bytes[ACTIVE][tileOf(cell) + TILES_ACROSS] !== 0
  );
}

/** Only goop sets. */
export function unsetShare({ amounts }: Arrays, slot: number, cell: number): number {
  if (slot !== GOOP) return 1;
  return Math.max(0, f(1 - f(f(amounts[SET][cell]) / Math.max(f(amounts[GOOP][cell]), 1))));
}

export function closeRow({ shares }: Arrays, width: number): void {
  shares[EAST + width - 1] = 0;
  shares[WEST + width - 1] = 0;
}

function isMoving({ shares }: Arrays, x: number): boolean {
  return shares[EAST + x] + shares[WEST + x] + shares[SOUTH + x] + shares[NORTH + x] > 0;
}

/** The slots that a tile holds, or could be handed by a neighbour. */
export function slotsNear({ holds }: Arrays, tile: number): number {
  const across = holds[Math.max(0, tile - 1)] | holds[Math.min(TILE_COUNT - 1, tile + 1)];
  return (
    holds[tile] |
    across |
    holds[Math.max(0, tile - TILES_ACROSS)] |
    holds[Math.min(TILE_COUNT - 1, tile + TILES_ACROSS)]
  );
}

/** Works in place: what goes east or south is `owed` until that cell has been read. */
function carry(arrays: Arrays, slot: number, cell: number, from: number, to: number): void {
  const { shares, owed } = arrays;
  const layer = arrays.amounts[slot];
  const column = slot * ROW + (cell & (ROW - 1));
  let fromWest = owed[GOOP_MATERIAL * ROW + slot];
  let any = 0;
  for (let x = from, i = cell + from; x < to; x++, i++) {
    const here = f(layer[i]);
    const east = f(f(shares[EAST + x] * here) - f(shares[WEST + x] * f(layer[i + 1]))) | 0;
    const south = f(f(shares[SOUTH + x] * here) - f(shares[NORTH + x] * f(layer[i + ROW]))) | 0;
    layer[i] += fromWest + owed[column + x] - east - south;
    any |= layer[i];
    owed[column + x] = south;
    fromWest = east;
  }
  owed[GOOP_MATERIAL * ROW + slot] = fromWest;
  if (any !== 0) arrays.holds[tileOf(cell + from)] |= 1 << slot;
}

/**
 * Passes over the slots that are not near, and the stretches where nothing moves and nothing is owed.
 * Returns a bit for each column of tiles that had any share.
 */
export function carryRow(arrays: Arrays, slots: number, cell: number, width: number): number {
  const { isOwed } = arrays;
  const left = cell & (ROW - 1);
  let moved = 0;
  let wasMoving = false;
  for (let from = 0, to = 0; from < width; from = to) {
    to = Math.min(width, ((left + from) | 15) + 1 - left);
    let moves = false;
    for (let x = from; x < to && !moves; x++) moves = isMoving(arrays, x);
    const column = (left + from) >> 4;
    const near = moves || wasMoving || isOwed[column] ? slotsNear(arrays, tileOf(cell + from)) : 0;
    for (let rest = slots & near; rest !== 0; rest &= rest - 1)
      carry(arrays, lowestBit(rest), cell, from, to);
    isOwed[column] = moves ? 1 : 0;
    if (moves) moved |= 1 << column;
    wasMoving = moves;
  }
  return moved;
}

function overrun(
  { amounts, bytes, shares }: Arrays,
  slot: number,
  share: number,
  from: number,
  to: number,
): void {
  const moving = shares[share];
  if (!(moving > 0) || amounts[slot][from] === 0) return;
  bytes[TRACES][to] |= bytes[TRACES][from];
  if (slot !== WATER && f(f(moving + f(OVERRUN)) * f(amounts[slot][from])) > f(amounts[slot][to])) {
    bytes[materialsOf(slot)][to] = bytes[materialsOf(slot)][from];
  }
}

function isEven(layer: Uint8Array, cell: number): boolean {
  return layer[cell] === layer[cell + 1] && layer[cell] === layer[cell + ROW];
}

/** Where two materials meet, the one that is about to be the larger share names the cell. Traces go with any share. */
export function handOverRow(arrays: Arrays, slot: number, cell: number, width: number): void {
  const materials = arrays.bytes[materialsOf(slot)];
  const traces = arrays.bytes[TRACES];
  for (let x = 0, i = cell; x < width; x++, i++) {
    if (isEven(traces, i) && (slot === WATER || isEven(materials, i))) continue;
    overrun(arrays, slot, EAST + x, i, i + 1);
    overrun(arrays, slot, WEST + x, i + 1, i);
    overrun(arrays, slot, SOUTH + x, i, i + ROW);
    overrun(arrays, slot, NORTH + x, i + ROW, i);
  }
}
