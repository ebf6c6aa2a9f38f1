// What the kernels that work on a list of cells have in common.
import { lowestBit, tileOf } from './carry';
import * as K from './constants';
import type { Arrays } from './workspace';

const { CHANGED_TILES, PIGMENT_SLOTS, SHARE_BITS, SOAKED, SPECK, TRACES } = K;
const WHOLE = 1 << SHARE_BITS;

/** A share of an amount. Both are rounded up, so that what keeps giving does run out. */
export function partOf(amount: number, share: number): number {
  return share > 0 ? Math.ceil((amount * Math.ceil(Math.min(1, share) * WHOLE)) / WHOLE) : 0;
}

/** Flags an array as changed in a cell's tile, and lists the tile if it is new. */
function noteChange({ changes }: Arrays, array: number, cell: number): void {
  const tile = tileOf(cell);
  if ((changes[2 * tile] | changes[2 * tile + 1]) === 0)
    changes[CHANGED_TILES + ++changes[CHANGED_TILES]] = tile;
  changes[2 * tile + (array >> 5)] |= 1 << (array & 31);
}

export function add(arrays: Arrays, array: number, cell: number, amount: number): void {
  if (amount === 0) return;
  arrays.amounts[array][cell] += amount;
  noteChange(arrays, array, cell);
}

export function mark(arrays: Arrays, array: number, cell: number, byte: number): void {
  if (arrays.bytes[array][cell] === byte) return;
  arrays.bytes[array][cell] = byte;
  noteChange(arrays, array, cell);
}

/** Whether a cell has no more than a speck of anything, be it only a solute that has dried on. */
export function isClean({ amounts, holds }: Arrays, cell: number): boolean {
  if (amounts[SOAKED][cell] !== 0) return false;
  for (let rest = holds[tileOf(cell)] & ~PIGMENT_SLOTS; rest !== 0; rest &= rest - 1)
    if (amounts[lowestBit(rest)][cell] >= SPECK) return false;
  return true;
}

export function forgetIfClean(arrays: Arrays, cell: number): void {
  if (arrays.bytes[TRACES][cell] !== 0 && isClean(arrays, cell)) mark(arrays, TRACES, cell, 0);
}
