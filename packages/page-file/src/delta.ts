// A quick lossless code for how a layer's tiles differ from earlier ones. docs/save-format.md defines it.
import type { SavedLayer } from '@splodge/kernel';

type Tiles = SavedLayer['tiles'];

/** In 32-bit words. */
const ROW = 16;
/** In bytes. A tile's header is its index and its size. */
const [HEADER, LONGEST_ROW, LARGEST_TILE] = [6, 3 + 4 * ROW, 2048];

const BLANK = new Int32Array(LARGEST_TILE / 4);
const changes = new Int32Array(ROW);
/** It is kept, since a fresh buffer costs more than filling it does. */
let out = new DataView(new ArrayBuffer(0));

function wordsOf(tile: Uint8Array): Int32Array {
  return new Int32Array(tile.buffer, tile.byteOffset, tile.length / 4);
}

function isTileSize(bytes: number): boolean {
  return bytes > 0 && bytes % (4 * ROW) === 0 && bytes <= LARGEST_TILE;
}

/** It is true of any two saves of one layer, but a file may say anything of a plugin that is not loaded. */
export function canPackDelta(before: Tiles, after: Tiles): boolean {
  if (before === after) return true;
  for (let at = 0; at < after.length; at++) {
    const tile = after[at];
    if (tile && tile !== before[at] && !isTileSize(tile.length)) return false;
  }
  return before.length === after.length;
}

/** What turns `before` into `after`, for the tiles from `from` up to `to`. Deltas may be joined end to end. */
export function packDelta(
  before: Tiles,
  after: Tiles,
  from = 0,
  to: number = after.length,
): Uint8Array<ArrayBuffer> {
  let end = 0;
  for (let at = from; at < to; at++) {
    const [old, tile] = [before[at], after[at]];
    if (tile === old) continue;
    makeRoom(end + HEADER + (LARGEST_TILE / (4 * ROW)) * LONGEST_ROW);
    out.setUint32(end, at, true);
    out.setUint16(end + 4, tile?.length ?? 0, true);
    end += HEADER;
    if (tile)
      end = packTile(wordsOf(tile), old?.length === tile.length ? wordsOf(old) : BLANK, end);
  }
  return new Uint8Array(out.buffer.slice(0, end));
}

function makeRoom(bytes: number): void {
  if (out.byteLength >= bytes) return;
  const larger = new Uint8Array(2 * bytes);
  larger.set(new Uint8Array(out.buffer));
  out = new DataView(larger.buffer);
}

/** No branch depends on a word, since wet paint is too noisy to predict. Returns where the tile ends. */
function packTile(words: Int32Array, old: Int32Array, start: number): number {
  const [view, numbers] = [out, changes];
  let end = start;
  for (let first = 0, last = 0; first < words.length; first += ROW) {
    let all = 0;
    let mask = 0;
    let count = 0;
    for (let n = 0; n < ROW; n++) {
      const gain = (words[first + n] - old[first + n]) | 0;
      const change = (gain - last) | 0;
      last = gain;
      // Zigzag, so that a small fall is as short as a small rise.
      const number = (change << 1) ^ (change >> 31);
      const differs = (number | -number) >>> 31;
      numbers[count] = number;
      count += differs;
      mask |= differs << n;
      all |= number;
    }
    const width = (39 - Math.clz32(all)) >> 3;
    view.setUint8(end++, width);
    if (width === 0) continue;
    view.setUint16(end, mask, true);
    end += 2;
    for (let n = 0; n < count; n++, end += width) view.setInt32(end, numbers[n], true);
  }
  return end;
}

/**
 * Replaces the tiles that a delta names, and returns the bytes in the new ones. It throws a `RangeError`
 * if the delta is not well formed, or would make over `most` bytes.
 */
export function applyDelta(
  tiles: (Uint8Array | null)[],
  delta: Uint8Array,
  most: number = Number.POSITIVE_INFINITY,
): number {
  const view = new DataView(delta.buffer, delta.byteOffset, delta.length);
  let made = 0;
  for (let from = 0, last = -1; from < delta.length; ) {
    const [at, size] = [view.getUint32(from, true), view.getUint16(from + 4, true)];
    from += HEADER;
    made += size;
    if (at <= last || at >= tiles.length || made > most || (size > 0 && !isTileSize(size)))
      throw new RangeError('an impossible tile');
    last = at;
    const tile = tiles[at]?.length === size ? new Uint8Array(tiles[at]) : new Uint8Array(size);
    const words = wordsOf(tile);
    for (let first = 0, gain = 0; first < words.length; first += ROW) {
      const width = view.getUint8(from++);
      if (width > 4) throw new RangeError('an impossible row');
      const mask = width === 0 ? 0 : view.getUint8(from++) | (view.getUint8(from++) << 8);
      for (let n = 0; n < ROW; n++) {
        let number = 0;
        for (let byte = 0; byte < width && (mask >> n) & 1; byte++)
          number |= view.getUint8(from++) << (8 * byte);
        gain = (gain + ((number >>> 1) ^ -(number & 1))) | 0;
        words[first + n] += gain;
      }
    }
    tiles[at] = size === 0 ? null : tile;
  }
  return made;
}
