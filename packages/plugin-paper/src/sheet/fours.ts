import { type Layer, PAGE_WIDTH, TILE } from '@splodge/kernel';

/** A layer of materials, to be read four cells at a time. */
export function foursOf({ data }: Layer<'u8'>): Int32Array {
  return new Int32Array(data.buffer, data.byteOffset, data.length / 4);
}

/** Every bit that a table has for any material that is named in a tile. */
export function bitsNamedIn(fours: Int32Array, first: number, table: Uint8Array): number {
  let bits = 0;
  let last = 0;
  for (let row = first; row < first + TILE * PAGE_WIDTH; row += PAGE_WIDTH) {
    for (let at = row >> 2; at < (row + TILE) >> 2; at++) {
      if (fours[at] === last) continue;
      last = fours[at];
      for (let rest = last; rest !== 0; rest >>>= 8) bits |= table[rest & 255];
    }
  }
  return bits;
}
