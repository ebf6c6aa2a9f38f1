// The second half of ploughing a row. Each cell hands on its shares of what it has and of what has just come to it.
import { f, lowestBit, materialsOf } from './carry';
import * as K from './constants';
import type { Arrays } from './workspace';

const { DUST, OVERRUN, RIDING, SHOVED_ACROSS, SHOVED_DOWN, TRACES, WATER } = K;

/** Traces go with any amount. The material that is about to be the larger share names the cell. */
function name(
  { bytes }: Arrays,
  slot: number,
  from: number,
  to: number,
  going: number,
  held: number,
  there: number,
): void {
  if (going === 0) return;
  bytes[TRACES][to] |= bytes[TRACES][from];
  if (slot !== WATER && f(going + f(held * f(OVERRUN))) > f(there))
    bytes[materialsOf(slot)][to] = bytes[materialsOf(slot)][from];
}

/** Moves these slots by the shares in `temp`, which are those of `slot`. Returns the slots of which any moved. */
export function handOnRow(
  arrays: Arrays,
  slot: number,
  slots: number,
  start: number,
  width: number,
  stepX: number,
  toBelow: number,
): number {
  const { amounts, temp } = arrays;
  let moved = 0;
  for (let rest = slots; rest !== 0; rest &= rest - 1) {
    const each = lowestBit(rest);
    const layer = amounts[each];
    const pace = each === DUST && slot !== DUST ? f(RIDING) : 1;
    for (let i = 0, across = 0; i < width; i++) {
      const x = stepX < 0 ? width - 1 - i : i;
      const cell = start + x;
      const held = f(f(layer[cell]) + across);
      layer[cell] += across | 0;
      across = f(held * f(temp[SHOVED_ACROSS + x] * pace));
      const down = f(held * f(temp[SHOVED_DOWN + x] * pace));
      if (across === 0 && down === 0) continue;
      if (each === slot || each === DUST) {
        name(arrays, each, cell, cell + stepX, across, held, layer[cell + stepX]);
        name(arrays, each, cell, cell + toBelow, down, held, layer[cell + toBelow]);
      }
      layer[cell] -= (across | 0) + (down | 0);
      if (down > 0) layer[cell + toBelow] += down | 0;
      moved |= rest & -rest;
    }
  }
  return moved;
}
