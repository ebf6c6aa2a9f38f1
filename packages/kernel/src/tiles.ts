import type { Layer } from './layer';
import { TILE } from './page';
import type { SavedLayer } from './plugin';

type Tile = Uint8Array | null;

/** Returns a copy that begins on a word of its buffer, and that nothing else will ever write to. */
export type CopyTile = (bytes: Uint8Array) => Uint8Array;

function wordsOf(tile: Uint8Array): Int32Array {
  return new Int32Array(tile.buffer, tile.byteOffset, tile.length / 4);
}

/** A tile that has changed nearly always differs in one of these, which spares making a view of it. */
const PROBES = 32;

function isSame(words: Int32Array, bytes: Uint8Array, old: Uint8Array): boolean {
  const gap = bytes.length / PROBES;
  for (let at = 0; at < bytes.length; at += gap) if (bytes[at] !== old[at]) return false;
  const before = wordsOf(old);
  for (let at = 0; at < words.length; at++) if (words[at] !== before[at]) return false;
  return true;
}

/** Copies tiles out of one layer and back, sharing every tile that has not changed. */
export class TileKeeper {
  /** What the layer held at version `since`. */
  private tiles: readonly Tile[];
  private since = 0;
  private readonly words: Int32Array;
  /** Words across one tile, and across the layer. */
  private readonly rowWords: number;
  private readonly stride: number;
  /** Room for one tile, seen both ways. */
  private readonly spare: Int32Array;
  private readonly spareBytes: Uint8Array;

  constructor(readonly layer: Layer) {
    const { buffer, byteOffset, byteLength, BYTES_PER_ELEMENT } = layer.data;
    this.tiles = new Array<Tile>(layer.tileCount).fill(null);
    this.words = new Int32Array(buffer, byteOffset, byteLength / 4);
    this.rowWords = (TILE * BYTES_PER_ELEMENT) / 4;
    this.stride = (layer.width * BYTES_PER_ELEMENT) / 4;
    this.spare = new Int32Array(TILE * this.rowWords);
    this.spareBytes = new Uint8Array(this.spare.buffer);
  }

  fits({ tiles, awake }: SavedLayer): boolean {
    const { tileCount } = this.layer;
    const bytes = TILE * this.rowWords * 4;
    const isWhole = tiles.every((tile) => tile === null || tile.length === bytes);
    return isWhole && tiles.length === tileCount && awake.length === tileCount;
  }

  save(version: number, copy: CopyTile): SavedLayer {
    const { stamps, newest, awake } = this.layer;
    if (newest > this.since) {
      this.tiles = this.tiles.map((old, tile) =>
        stamps[tile] > this.since ? this.read(tile, old, copy) : old,
      );
    }
    this.since = version;
    return { tiles: this.tiles, awake: awake.slice() };
  }

  /** With nothing saved, the layer becomes blank. */
  restore(saved: SavedLayer | undefined, version: number): void {
    const { layer } = this;
    const tiles = saved?.tiles ?? this.tiles.map(() => null);
    tiles.forEach((wanted, tile) => {
      if (wanted !== this.tiles[tile] || layer.stamps[tile] > this.since) this.write(tile, wanted);
    });
    if (saved) layer.awake.set(saved.awake);
    else layer.awake.fill(0);
    this.tiles = tiles;
    this.since = version;
  }

  /** Copies only a tile that is new: many that were touched are blank, or as they were. */
  private read(tile: number, old: Tile, copy: CopyTile): Tile {
    const { words, rowWords, stride, spare, spareBytes } = this;
    let any = 0;
    for (let to = 0, from = this.startOf(tile); to < spare.length; from += stride - rowWords) {
      for (const end = to + rowWords; to < end; to += 4, from += 4) {
        spare[to] = words[from];
        spare[to + 1] = words[from + 1];
        spare[to + 2] = words[from + 2];
        spare[to + 3] = words[from + 3];
        any |= spare[to] | spare[to + 1] | spare[to + 2] | spare[to + 3];
      }
    }
    if (any === 0) return null;
    return old && isSame(spare, spareBytes, old) ? old : copy(spareBytes);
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
