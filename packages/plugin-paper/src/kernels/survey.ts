import { lowestBit } from './carry';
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

function bitsIn({ amounts }: Arrays, array: number, first: number): number {
  const layer = amounts[array];
  let bits = 0;
  for (let start = first; start < first + 16 * ROW; start += ROW)
    for (let cell = start; cell < start + 16; cell++) bits |= layer[cell];
  return bits;
}

export function slotsIn(arrays: Arrays, first: number, slots: number): number {
  let found = 0;
  let all = 0;
  for (let rest = slots; rest !== 0; rest &= rest - 1) {
    const slot = lowestBit(rest);
    let bits = bitsIn(arrays, slot, first);
    // A wash pigment's bit also covers its settled pigment.
    if (slot >= K.WASH && slot < K.SOAP) bits |= bitsIn(arrays, K.SETTLED + slot - K.WASH, first);
    if (bits !== 0) found |= 1 << slot;
    all |= bits;
  }
  for (let k = 0; k < 5; k++) all |= bitsIn(arrays, K.DRIED + k, first);
  return all >= K.FULL_CELL ? found | K.OVERFULL : found;
}
