import { InputError } from './errors';
import { PAGE_HEIGHT, PAGE_WIDTH, TILE } from './page';

export const ARRAY_TYPES = {
  u8: Uint8Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  f32: Float32Array,
  f64: Float64Array,
};
export type ArrayType = keyof typeof ARRAY_TYPES;
export type ArrayOf<T extends ArrayType> = (typeof ARRAY_TYPES)[T]['prototype'];

const CELL_SIZES = [0.25, 0.5, 1, 2, 4, 8] as const;

export interface LayerSpec<T extends ArrayType = ArrayType> {
  readonly type: T;
  /** Page cells along the side of one value. The default is 1; 8 is coarser, and 0.5 is twice as fine. */
  readonly cell?: (typeof CELL_SIZES)[number];
  /** Can be worked out again from the rest, so it is not saved, hashed or undone. */
  readonly derived?: boolean;
  /** It holds what the page began with, such as printed lines. A page with nothing else is not yet a picture. */
  readonly backdrop?: boolean;
}

/** How many values a layer has across the page and down it. Both are whole tiles. */
export function sizeOf({ cell = 1 }: LayerSpec): { width: number; height: number } {
  if (!CELL_SIZES.includes(cell))
    throw new InputError(`a layer's cell must be one of ${CELL_SIZES.join(', ')}, not ${cell}`);
  const [width, height] = [PAGE_WIDTH / cell, PAGE_HEIGHT / cell];
  if (width % TILE !== 0 || height % TILE !== 0)
    throw new InputError(
      `the page is not a whole number of tiles in a layer whose cell is ${cell}`,
    );
  // `| 0` keeps them small integers in the engine after a division by a fraction.
  return { width: width | 0, height: height | 0 };
}

/** A counter for tracking changes. Drawing, undo and saving each remember the version that they last saw. */
export interface Versions {
  now: number;
}

/** A row-major grid of values over the page, in 16 × 16 tiles. Only its owner writes to it. */
export class Layer<T extends ArrayType = ArrayType> {
  readonly cell: number;
  readonly width: number;
  readonly height: number;
  readonly tilesAcross: number;
  readonly tileCount: number;
  readonly data: ArrayOf<T>;
  /** For each tile, whatever its owner needs to remember about work there; 0 is asleep. It is state. */
  readonly awake: Uint8Array;
  /** For each tile, the version in which it last changed. */
  readonly stamps: Uint32Array;
  /** The version in which any tile last changed. */
  newest = 0;
  /** The same two, for pictures: they leave out `touchUnseen`. */
  readonly seenStamps: Uint32Array;
  newestSeen = 0;
  /** It moves with every touch, even within one version. Like a stamp, it is not state. */
  revision = 0;
  /** `awake`, four tiles at a time, and padded to whole sixteens. */
  private readonly fours: Int32Array;
  /** The width is 2 to this power. */
  private readonly rowBits: number;

  constructor(
    readonly id: string,
    readonly spec: LayerSpec<T>,
    buffer: ArrayBuffer,
    /** Where `data` starts in the world's memory, for WASM kernels. */
    readonly pointer: number,
    private readonly versions: Versions,
  ) {
    this.cell = spec.cell ?? 1;
    ({ width: this.width, height: this.height } = sizeOf(spec));
    this.rowBits = 31 - Math.clz32(this.width);
    this.tilesAcross = this.width / TILE;
    this.tileCount = (this.tilesAcross * this.height) / TILE;
    this.data = new ARRAY_TYPES[spec.type](buffer, pointer, this.width * this.height);
    this.fours = new Int32Array(4 * Math.ceil(this.tileCount / 16));
    this.awake = new Uint8Array(this.fours.buffer, 0, this.tileCount);
    this.stamps = new Uint32Array(this.tileCount);
    this.seenStamps = new Uint32Array(this.tileCount);
  }

  /** The index of the value under a point of the page, or of the nearest one. */
  indexAt(x: number, y: number): number {
    const column = Math.min(this.width - 1, Math.max(0, Math.floor(x / this.cell)));
    const row = Math.min(this.height - 1, Math.max(0, Math.floor(y / this.cell)));
    return row * this.width + column;
  }

  tileOf(index: number): number {
    return (index >> (this.rowBits + 4)) * this.tilesAcross + ((index & (this.width - 1)) >> 4);
  }

  /** The index of a tile's top left value. */
  tileStart(tile: number): number {
    const row = (tile / this.tilesAcross) | 0;
    return (row * this.width + tile - row * this.tilesAcross) * TILE;
  }

  /** The index of the `n`-th of a tile's 256 values, row after row. `first` is its `tileStart`. */
  indexInTile(first: number, n: number): number {
    return first + ((n >> 4) << this.rowBits) + (n & 15);
  }

  /** Whether any tile is. */
  get isAwake(): boolean {
    const { fours } = this;
    for (let at = 0; at < fours.length; at += 4)
      if (fours[at] | fours[at + 1] | fours[at + 2] | fours[at + 3]) return true;
    return false;
  }

  /** Whether any tile is awake in the square that reaches so many cells from a point of the page. */
  isAwakeNear(x: number, y: number, reach: number): boolean {
    const first = this.tileOf(this.indexAt(x - reach, y - reach));
    const last = this.tileOf(this.indexAt(x + reach, y + reach));
    const more = (last - first) % this.tilesAcross;
    for (let start = first; start <= last; start += this.tilesAcross)
      for (let tile = start; tile <= start + more; tile++) if (this.awake[tile]) return true;
    return false;
  }

  /** Call it for every tile that you write to, or drawing, undo and saving will miss the change. */
  touch(tile: number): void {
    this.seenStamps[tile] = this.newestSeen = this.versions.now;
    this.touchUnseen(tile);
  }

  /** For a change too slight to see. It is saved and undone, but not drawn until the tile's next `touch`. */
  touchUnseen(tile: number): void {
    this.stamps[tile] = this.versions.now;
    this.newest = this.versions.now;
    this.revision++;
  }

  touchAll(): void {
    this.stamps.fill(this.versions.now);
    this.seenStamps.fill(this.versions.now);
    this.newestSeen = this.versions.now;
    this.newest = this.versions.now;
    this.revision++;
  }
}
