import type { Layer } from './layer';
import { TILE } from './page';
import type { SavedLayer } from './plugin';

type Tile = Uint8Array | null;

/** Copies tiles out of one layer and back, sharing every tile that has not changed. */
export class TileKeeper {
  /** What the layer held at version `since`. */
  private tiles: readonly Tile[];
  private since = 0;
  private readonly words: Int32Array;
  private readonly valueWords: number;

  constructor(readonly layer: Layer) {
    const { buffer, byteOffset, byteLength, BYTES_PER_ELEMENT } = layer.data;
    this.tiles = new Array<Tile>(layer.tileCount).fill(null);
    this.words = new Int32Array(buffer, byteOffset, byteLength / 4);
    this.valueWords = BYTES_PER_ELEMENT / 4;
  }

  fits({ tiles, awake }: SavedLayer): boolean {
    const { tileCount } = this.layer;
    const bytes = TILE * TILE * this.valueWords * 4;
    const isWhole = tiles.every((tile) => tile === null || tile.length === bytes);
    return isWhole && tiles.length === tileCount && awake.length === tileCount;
  }

  save(version: number): SavedLayer {
    const { stamps, newest, awake } = this.layer;
    if (newest > this.since) {
      this.tiles = this.tiles.map((old, tile) =>
        stamps[tile] > this.since ? this.read(tile, old) : old,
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

  private read(tile: number, old: Tile): Tile {
    const before = old && new Int32Array(old.buffer, old.byteOffset, old.length / 4);
    const rowWords = TILE * this.valueWords;
    const copy = new Int32Array(TILE * rowWords);
    let any = 0;
    let changes = 0;
    for (let row = 0, to = 0; row < TILE; row++) {
      const from = this.rowStart(tile, row);
      for (let i = 0; i < rowWords; i++, to++) {
        const word = this.words[from + i];
        copy[to] = word;
        any |= word;
        changes |= before ? word ^ before[to] : word;
      }
    }
    if (any === 0) return null;
    return changes === 0 ? old : new Uint8Array(copy.buffer);
  }

  private write(tile: number, bytes: Tile): void {
    const source = bytes && new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    const rowWords = TILE * this.valueWords;
    for (let row = 0, from = 0; row < TILE; row++) {
      const to = this.rowStart(tile, row);
      for (let i = 0; i < rowWords; i++, from++) this.words[to + i] = source ? source[from] : 0;
    }
    this.layer.touch(tile);
  }

  private rowStart(tile: number, row: number): number {
    return (this.layer.tileStart(tile) + row * this.layer.width) * this.valueWords;
  }
}
