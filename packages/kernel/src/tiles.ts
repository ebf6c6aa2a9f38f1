import type { Layer } from './layer';
import { TILE } from './page';
import type { SavedLayer } from './plugin';
import { type Tile, withChanges, wordsOf } from './slabs';

/**
 * Puts off the slow part of a snapshot, which is cutting its copy into tiles. It returns
 * room for so many words, and must leave that room alone until it has called `finish`. With none it returns nothing.
 */
export type Postpone = (words: number, finish: () => void) => Int32Array | undefined;

/** Runs `work` on the first call, and then drops it so that what it captured can be freed. */
function once<T>(work: (() => T) | undefined): () => T {
  let result: T;
  return () => {
    if (work) result = work();
    work = undefined;
    return result;
  };
}

/** Copies tiles out of one layer and back, sharing every tile that has not changed. */
export class TileSnapshotter {
  /** What the layer held at version `since`. */
  private tiles: () => readonly Tile[];
  private since = 0;
  private readonly words: Int32Array;
  /** Words across one tile, and across the layer. */
  private readonly rowWords: number;
  private readonly stride: number;

  constructor(readonly layer: Layer) {
    const { buffer, byteOffset, byteLength, BYTES_PER_ELEMENT } = layer.data;
    this.tiles = once(() => new Array<Tile>(layer.tileCount).fill(null));
    this.words = new Int32Array(buffer, byteOffset, byteLength / 4);
    this.rowWords = (TILE * BYTES_PER_ELEMENT) / 4;
    this.stride = (layer.width * BYTES_PER_ELEMENT) / 4;
  }

  fits({ tiles, awake }: SavedLayer): boolean {
    const { tileCount } = this.layer;
    const bytes = TILE * this.rowWords * 4;
    const isWhole = tiles.every((tile) => tile === null || tile.length === bytes);
    return isWhole && tiles.length === tileCount && awake.length === tileCount;
  }

  save(version: number, postpone?: Postpone): SavedLayer {
    if (this.layer.newest > this.since) this.copyChanged(postpone);
    this.since = version;
    const { tiles } = this;
    const awake = this.layer.awake.slice();
    if (!postpone) return { tiles: tiles(), awake };
    return {
      awake,
      get tiles() {
        return tiles();
      },
    };
  }

  /** With nothing saved, the layer becomes blank. */
  restore(saved: SavedLayer | undefined, version: number): void {
    const { layer } = this;
    const held = this.tiles();
    const tiles = saved?.tiles ?? held.map(() => null);
    tiles.forEach((wanted, tile) => {
      if (wanted !== held[tile] || layer.stamps[tile] > this.since) this.write(tile, wanted);
    });
    if (saved) layer.awake.set(saved.awake);
    else layer.awake.fill(0);
    this.tiles = once(() => tiles);
    this.since = version;
  }

  /** The words from the first that is not 0 to the last, and where they start. Most layers are mostly blank. */
  usedWords(): [number, Int32Array] {
    const { words } = this;
    // It ignores the stamps, so that the hash shows a write that was not stamped.
    let start = 0;
    let end = words.length;
    while (end > 0 && words[end - 1] === 0) end--;
    while (start < end && words[start] === 0) start++;
    return [start, words.subarray(start, end)];
  }

  private copyChanged(postpone: Postpone | undefined): void {
    const { stamps, tileCount } = this.layer;
    const changed: number[] = [];
    for (let tile = 0; tile < tileCount; tile++) if (stamps[tile] > this.since) changed.push(tile);
    const length = TILE * this.rowWords;
    const before = this.tiles;
    this.tiles = once(() => withChanges(before(), changed, copy));
    const room = postpone?.(changed.length * length, this.tiles);
    const copy = room ?? new Int32Array(changed.length * length);
    for (let at = 0; at < changed.length; at++) this.read(changed[at], copy, at * length);
    if (!room) this.tiles();
  }

  private read(tile: number, out: Int32Array, to: number): void {
    const { words, rowWords, stride } = this;
    for (let row = 0, from = this.startOf(tile); row < TILE; row++, from += stride - rowWords) {
      for (const end = to + rowWords; to < end; to += 4, from += 4) {
        out[to] = words[from];
        out[to + 1] = words[from + 1];
        out[to + 2] = words[from + 2];
        out[to + 3] = words[from + 3];
      }
    }
  }

  private write(tile: number, bytes: Tile): void {
    const { words, rowWords, stride } = this;
    const source = bytes && wordsOf(bytes);
    for (let row = 0, from = 0, to = this.startOf(tile); row < TILE; row++, to += stride) {
      for (let i = 0; i < rowWords; i++, from++) words[to + i] = source ? source[from] : 0;
    }
    this.layer.touch(tile);
  }

  private startOf(tile: number): number {
    return (this.layer.tileStart(tile) * this.rowWords) / TILE;
  }
}
