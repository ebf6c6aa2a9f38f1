// Every kernel moves matter the same way. For one row it works out four shares for each cell: of the
// cell going east and south, and of those two neighbours coming back. Then `carryRow` turns the shares
// into one whole-number flux for each edge and layer, so what one cell loses another gains.
import {
  ACTIVE,
  DUST_MATERIAL,
  EAST,
  FILM,
  FILM_MATERIAL,
  GOOP,
  GOOP_MATERIAL,
  NORTH,
  OVERRUN,
  ROW,
  SET,
  SOUTH,
  WEST,
} from './constants';
import type { Arrays } from './workspace';

/** WASM rounds to 32 bits after every operation, so a twin does too. */
export const f: (value: number) => number = Math.fround;

export function tileOf(cell: number): number {
  return ((cell >> 13) << 5) + ((cell & (ROW - 1)) >> 4);
}

export function materialsOf(slot: number): number {
  return slot === GOOP ? GOOP_MATERIAL : slot === FILM ? FILM_MATERIAL : DUST_MATERIAL;
}

export function isOpenBelow({ bytes }: Arrays, cell: number): boolean {
  return ((cell >> 9) & 15) !== 15 || bytes[ACTIVE][tileOf(cell) + 32] !== 0;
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

export function isMoving({ shares }: Arrays, x: number): boolean {
  return shares[EAST + x] + shares[WEST + x] + shares[SOUTH + x] + shares[NORTH + x] > 0;
}

/** Works in place: the flux going south waits in `fromAbove` until the next row has been read. */
export function carryRow(
  { amounts, shares, fromAbove }: Arrays,
  slots: number,
  cell: number,
  width: number,
): void {
  for (let slot = 0; slots >> slot !== 0; slot++) {
    if (((slots >> slot) & 1) === 0) continue;
    const layer = amounts[slot];
    const column = slot * ROW + (cell & (ROW - 1));
    let fromWest = 0;
    for (let x = 0, i = cell; x < width; x++, i++) {
      const here = f(layer[i]);
      const east = f(f(shares[EAST + x] * here) - f(shares[WEST + x] * f(layer[i + 1]))) | 0;
      const south = f(f(shares[SOUTH + x] * here) - f(shares[NORTH + x] * f(layer[i + ROW]))) | 0;
      layer[i] += fromWest + fromAbove[column + x] - east - south;
      fromAbove[column + x] = south;
      fromWest = east;
    }
  }
}

function overrun(
  { amounts, bytes, shares }: Arrays,
  slot: number,
  share: number,
  from: number,
  to: number,
): void {
  const moving = shares[share];
  if (moving > 0 && f(f(moving + f(OVERRUN)) * f(amounts[slot][from])) > f(amounts[slot][to])) {
    bytes[materialsOf(slot)][to] = bytes[materialsOf(slot)][from];
  }
}

/** Where two materials meet, the one that is about to be the larger share names the cell. */
export function handOverRow(arrays: Arrays, slot: number, cell: number, width: number): void {
  for (let x = 0, i = cell; x < width; x++, i++) {
    overrun(arrays, slot, EAST + x, i, i + 1);
    overrun(arrays, slot, WEST + x, i + 1, i);
    overrun(arrays, slot, SOUTH + x, i, i + ROW);
    overrun(arrays, slot, NORTH + x, i + ROW, i);
  }
}
