/**
 * A quick lossless code for tiles: each 32-bit word as its difference from the one before, in as few
 * bytes as it needs, and a run of equal words as a 0 and a count. Deflate would stall the world.
 */

/** A number takes at most five bytes, seven bits in each. */
const LONGEST = 5;

/** `bytes` must begin on a word of its buffer, and be a whole number of words. */
export function pack(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const out = new Uint8Array(words.length * LONGEST);
  let end = 0;
  for (let at = 0, last = 0; at < words.length; ) {
    const change = (words[at] - last) | 0;
    // Zigzag, so that a small fall is as short as a small rise.
    let number = (change << 1) ^ (change >> 31);
    if (change === 0) {
      out[end++] = 0;
      for (; at < words.length && words[at] === last; at++) number++;
    } else last = words[at++];
    for (; number >>> 7 !== 0; number >>>= 7) out[end++] = number | 0x80;
    out[end++] = number;
  }
  return out.slice(0, end);
}

export function unpack(packed: Uint8Array, byteLength: number): Uint8Array<ArrayBuffer> {
  const words = new Int32Array(byteLength / 4);
  for (let from = 0, at = 0, last = 0; from < packed.length; ) {
    const isRun = packed[from] === 0;
    if (isRun) from++;
    let number = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = packed[from++];
      number |= (byte & 0x7f) << shift;
    }
    if (isRun) for (; number > 0; number--) words[at++] = last;
    else words[at++] = last = (last + ((number >>> 1) ^ -(number & 1))) | 0;
  }
  return new Uint8Array(words.buffer);
}
