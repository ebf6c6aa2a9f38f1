import { type Picture, TILE } from '@splodge/kernel';
import type { PicturePatch } from '@splodge/view';

/** Bytes. A patch is sent whole if it would be no more than this much shorter. */
const LEAST_SAVING = 2048;

/** It is odd, so it is never the 0 that stands for a row that is not known. */
function hashOf(words: Int32Array, from: number, to: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = from; at < to; at++) {
    hash = Math.imul(hash ^ words[at], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash | 1;
}

/**
 * Takes out of one picture's patches the rows of texels that were sent before. A paw changes a few rows
 * of a tile, and often in only one plane. It keeps a hash of each row, since copies would take 35 MB.
 */
export class RowFilter {
  /** By tile, plane and row. */
  private readonly hashes: Int32Array;

  constructor({ width, height, planes }: Picture) {
    this.hashes = new Int32Array((width * height * planes) / TILE);
  }

  forget(): void {
    this.hashes.fill(0);
  }

  /** Lets a patch by without looking at it. */
  pass(patch: PicturePatch): PicturePatch {
    const each = patch.planes * TILE;
    for (const tile of patch.tiles) this.hashes.fill(0, tile * each, (tile + 1) * each);
    return patch;
  }

  /** Returns nothing if no row is new. */
  trim(patch: PicturePatch): PicturePatch | undefined {
    const { tiles, planes, bytes } = patch;
    const rowBytes = bytes.length / (tiles.length * planes * TILE);
    const [masks, count] = this.findNewRows(patch, rowBytes / 4);
    if (bytes.length - count * rowBytes <= LEAST_SAVING) return patch;
    if (count === 0) return undefined;

    const isNew = (_: number, at: number): boolean => {
      for (let part = at % tiles.length; part < masks.length; part += tiles.length)
        if (masks[part] !== 0) return true;
      return false;
    };
    let end = 0;
    for (let row = 0; row < masks.length * TILE; row++) {
      if (!(masks[row >> 4] & (1 << (row & 15)))) continue;
      bytes.copyWithin(end, row * rowBytes, (row + 1) * rowBytes);
      end += rowBytes;
    }
    const rows = masks.filter(isNew);
    return { ...patch, tiles: tiles.filter(isNew), rows, bytes: bytes.slice(0, end) };
  }

  /** A mask for each plane of each tile, as in `PicturePatch.rows`, and how many bits are set in them. */
  private findNewRows(
    { tiles, planes, bytes }: PicturePatch,
    width: number,
  ): [Uint16Array, number] {
    const { hashes } = this;
    const words = new Int32Array(bytes.buffer);
    const masks = new Uint16Array(tiles.length * planes);
    let count = 0;
    for (let part = 0, from = 0; part < masks.length; part++) {
      const first = (tiles[part % tiles.length] * planes + Math.floor(part / tiles.length)) * TILE;
      for (let row = 0; row < TILE; row++, from += width) {
        const hash = hashOf(words, from, from + width);
        if (hash === hashes[first + row]) continue;
        hashes[first + row] = hash;
        masks[part] |= 1 << row;
        count++;
      }
    }
    return [masks, count];
  }
}
