import { f, lowestBit, tileOf } from './carry';
import * as K from './constants';
import type { Arrays } from './workspace';

// biome-ignore format: a list
const {
  FILM, FOUR, FOUR_CHANGED, FOUR_SHARES, FOUR_TAKEN, GOOP, GOOP_MATERIAL, MOST_DRAINED, SETTLED, WASH,
} = K;

/** The same memory as floats. */
export function floatsOf(words: Int32Array): Float32Array {
  return new Float32Array(words.buffer, words.byteOffset, words.length);
}

export function drain(arrays: Arrays, floats: Float32Array, count: number, layers: number): void {
  const { amounts, holds, fours: words } = arrays;
  for (let four = 0; four < count * FOUR; four += FOUR) {
    const cell = words[four];
    const held = holds[tileOf(cell)];
    const mayHold = held | (((held >> WASH) & 31) << GOOP_MATERIAL) | (31 << (GOOP_MATERIAL + 5));
    words.fill(0, four + FOUR_CHANGED, four + FOUR_CHANGED + 4);
    for (let rest = layers & mayHold; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      const layer = amounts[bit < GOOP_MATERIAL ? bit : bit - GOOP_MATERIAL + SETTLED];
      const shares = four + FOUR_SHARES + (bit < GOOP ? 0 : bit < FILM ? 4 : 8);
      words[four + FOUR_TAKEN + bit] = 0;
      for (let n = 0; n < 4; n++) {
        const there = Math.min(layer[cell + n], MOST_DRAINED);
        const share = floats[shares + n];
        const amount = share >= 1 ? there : Math.min(there, Math.ceil(f(f(there) * share)));
        if (amount === 0) continue;
        layer[cell + n] -= amount;
        words[four + FOUR_TAKEN + bit] += amount;
        words[four + FOUR_CHANGED + n] |= 1 << bit;
      }
    }
  }
}
