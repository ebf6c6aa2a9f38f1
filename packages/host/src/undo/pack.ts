/**
 * A quick lossless code for tiles. Each 32-bit word is kept as its difference from the one before. For each
 * row of sixteen, a byte says how many bytes its largest difference needs. Unless that is 0, two bytes say
 * which words differ, and their differences follow. Deflate would stall the world.
 */

const ROW = 16;
const LONGEST_ROW = 3 + 4 * ROW;

const changes = new Int32Array(ROW);
/** It is kept, since a fresh buffer costs more than filling it does. */
let out = new DataView(new ArrayBuffer(0));

/** Each tile must begin on a word of its buffer, and be a whole number of rows. */
export function pack(tiles: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const rows = tiles.reduce((sum, { length }) => sum + length, 0) / (4 * ROW);
  if (out.byteLength < rows * LONGEST_ROW) out = new DataView(new ArrayBuffer(rows * LONGEST_ROW));
  let end = 0;
  let last = 0;
  for (const tile of tiles) {
    const words = new Int32Array(tile.buffer, tile.byteOffset, tile.length / 4);
    for (let at = 0; at < words.length; at += ROW) {
      end = packRow(words, at, last, end);
      last = words[at + ROW - 1];
    }
  }
  return new Uint8Array(out.buffer.slice(0, end));
}

/** No branch depends on a word, since wet paint is too noisy to predict. Returns where the row ends. */
function packRow(words: Int32Array, first: number, before: number, start: number): number {
  let all = 0;
  for (let n = 0, last = before; n < ROW; last = words[first + n++]) {
    const change = (words[first + n] - last) | 0;
    // Zigzag, so that a small fall is as short as a small rise.
    changes[n] = (change << 1) ^ (change >> 31);
    all |= changes[n];
  }
  const width = (39 - Math.clz32(all)) >> 3;
  out.setUint8(start, width);
  if (width === 0) return start + 1;
  let end = start + 3;
  let differing = 0;
  for (let n = 0; n < ROW; n++) {
    const differs = 1 - (Math.clz32(changes[n]) >> 5);
    out.setInt32(end, changes[n], true);
    end += width * differs;
    differing |= differs << n;
  }
  out.setUint16(start + 1, differing, true);
  return end;
}

/** Fills `words` from `first` on, and returns where it stopped. */
export function unpack(packed: Uint8Array, words: Int32Array, first: number): number {
  let at = first;
  for (let from = 0, last = 0; from < packed.length; ) {
    const width = packed[from++];
    const differing = width === 0 ? 0 : packed[from++] | (packed[from++] << 8);
    for (let n = 0; n < ROW; n++) {
      let number = 0;
      for (let byte = 0; byte < width && (differing >> n) & 1; byte++)
        number |= packed[from++] << (8 * byte);
      words[at++] = last = (last + ((number >>> 1) ^ -(number & 1))) | 0;
    }
  }
  return at;
}
