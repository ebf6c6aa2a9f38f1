// Carries along one axis, a tile at a time. Each cell has two shares in `temp`: of itself going on
// to the next cell, and of that one coming back.
import { lowestBit, slotsNear, tileOf } from './carry';
import * as K from './constants';
import type { Arrays } from './workspace';

const { ACROSS, GOOP_MATERIAL, OWED_ACROSS, ROW } = K;
const f = Math.fround;

/** Where the tile's 256 shares of each sort start. */
export const FORTH = 0;
export const BACK = 256;

/** Works in place: what goes on is `owed` until the next cell has been read, in this tile or the next. */
function carry(arrays: Arrays, slot: number, first: number, axis: number): void {
  const { temp, owed } = arrays;
  const layer = arrays.amounts[slot];
  const stride = axis === ACROSS ? 1 : ROW;
  const debts =
    axis === ACROSS ? 16 * (GOOP_MATERIAL * OWED_ACROSS + slot) : slot * ROW + (first & (ROW - 1));
  let any = 0;
  for (let n = 0; n < 256; n++) {
    const cell = first + (n >> 4) * ROW + (n & 15);
    const debt = debts + (axis === ACROSS ? n >> 4 : n & 15);
    const flux =
      f(f(temp[FORTH + n] * f(layer[cell])) - f(temp[BACK + n] * f(layer[cell + stride]))) | 0;
    layer[cell] += owed[debt] - flux;
    owed[debt] = flux;
    any |= layer[cell];
  }
  if (any !== 0) arrays.holds[tileOf(first)] |= 1 << slot;
}

export function carryTile(arrays: Arrays, slots: number, first: number, axis: number): void {
  for (let rest = slots & slotsNear(arrays, tileOf(first)); rest !== 0; rest &= rest - 1)
    carry(arrays, lowestBit(rest), first, axis);
}
