import * as K from './constants';
import type { Arrays } from './workspace';

const { AT_BOTTOM, AT_LEFT, AT_RIGHT, AT_TOP, MOVING, ROW } = K;

export function survey({ amounts }: Arrays, array: number, first: number): number {
  const layer = amounts[array];
  let flags = 0;
  for (let y = 0; y < 16; y++) {
    for (let x = 0; x < 16; x++) {
      if (layer[first + y * ROW + x] === 0) continue;
      flags |= MOVING | (y === 0 ? AT_TOP : 0) | (y === 15 ? AT_BOTTOM : 0);
      flags |= (x === 0 ? AT_LEFT : 0) | (x === 15 ? AT_RIGHT : 0);
    }
  }
  return flags;
}

export function bitsIn({ amounts }: Arrays, array: number, first: number): number {
  const layer = amounts[array];
  let bits = 0;
  for (let start = first; start < first + 16 * ROW; start += ROW)
    for (let cell = start; cell < start + 16; cell++) bits |= layer[cell];
  return bits;
}
