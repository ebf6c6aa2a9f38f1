import { type Layer, type Picture, TILE, type World } from '@splodge/kernel';
import type { PicturePatch } from '@splodge/view';
import type { BufferPool } from './buffer-pool';
import { Pacing } from './pacing';
import { RowFilter } from './row-filter';

/** While every picture is paced, one that has a pace of its own waits up to so many times as long. */
const SLOWER = 4;

/** Finds the tiles of one picture that have changed since it last looked, and packs them. */
export class PictureFollower {
  private since = 0;
  private version: number | undefined;
  private owesAll = true;
  private readonly filter: RowFilter;
  private readonly pacing: Pacing;
  /** A flag for each tile. */
  private readonly changed: Uint8Array;
  /** A flag for each tile that the picture called blank when it was last sent. */
  private readonly blank: Uint8Array;
  /** For each tile of the patch that is being packed, its place there. */
  private readonly places: Uint16Array;
  /** The array that the picture last packed a tile into, and each plane of that. */
  private packed: Uint8Array | undefined;
  private planes: Uint8Array[] = [];

  constructor(
    world: World,
    private readonly picture: Picture,
    private readonly pool: BufferPool,
  ) {
    this.changed = new Uint8Array((picture.width / TILE) * (picture.height / TILE));
    this.blank = new Uint8Array(this.changed.length);
    this.places = new Uint16Array(this.changed.length);
    this.filter = new RowFilter(picture);
    this.pacing = new Pacing(world, picture);
  }

  resendAll(): void {
    this.owesAll = true;
    this.blank.fill(0);
    this.filter.forget();
    this.pacing.hurry();
  }

  /** Another page may have reached the same version with other contents. Stamps need no such care. */
  forgetVersion(): void {
    this.version = undefined;
    this.pacing.hurry();
  }

  /** `strain` is the pace that the world needs. In haste, it sends whole tiles and does not look for the rows that changed. */
  take(mark: number, strain: number, isInHaste: boolean): PicturePatch | undefined {
    const { picture, since } = this;
    const version = picture.version?.();
    const all = this.owesAll || version !== this.version;
    this.since = mark;
    this.version = version;
    this.owesAll = false;
    const hasChanged = all || picture.follows.some(({ newestSeen }) => newestSeen > since);
    if (!hasChanged && !this.pacing.isOwing) return undefined;
    const own = picture.pace ?? 0;
    const pace = Math.max(strain, own, SLOWER * Math.min(own, strain));
    // A tile that has never been written to has the stamp 0.
    const count = all && picture.sparse ? this.flag(false, 0, pace) : this.flag(all, since, pace);
    if (count === 0) return undefined;
    const patch = this.pack(count);
    const sent = isInHaste ? this.filter.pass(patch) : this.filter.trim(patch);
    if (sent !== patch) this.pool.giveBack(patch.bytes.buffer as ArrayBuffer);
    return sent;
  }

  /** Returns how many tiles it flagged. */
  private flag(all: boolean, since: number, pace: number): number {
    const { changed, blank, picture } = this;
    changed.fill(all ? 1 : 0);
    for (const layer of picture.follows) {
      const { newestSeen: newest, seenStamps: stamps } = layer;
      if (newest <= since) continue;
      const isAlike = layer.width === picture.width;
      for (let tile = 0; tile < stamps.length; tile++) {
        if (stamps[tile] <= since) continue;
        if (isAlike) changed[tile] = 1;
        else this.flagOver(layer, tile);
      }
    }
    this.pacing.filter(changed, pace);
    let count = 0;
    for (let tile = changed.indexOf(1); tile >= 0; tile = changed.indexOf(1, tile + 1)) {
      const isBlank = picture.isBlank?.(tile);
      if (isBlank && blank[tile]) changed[tile] = 0;
      else count++;
      blank[tile] = isBlank ? 1 : 0;
    }
    return count;
  }

  /** Flags the picture's tiles that lie over one tile of a layer, which is finer or coarser. */
  private flagOver({ width, tilesAcross }: Layer, tile: number): void {
    const across = this.picture.width / TILE;
    const scale = this.picture.width / width;
    const left = (tile % tilesAcross) * scale;
    const top = Math.floor(tile / tilesAcross) * scale;
    for (let row = Math.floor(top); row < top + scale; row++)
      this.changed.fill(1, row * across + Math.floor(left), row * across + Math.ceil(left + scale));
  }

  private pack(count: number): PicturePatch {
    const { id, width, height, planes, format } = this.picture;
    const { changed, places } = this;
    const across = width / TILE;
    const planeBytes = TILE * TILE * (format === 'rgba16f' ? 8 : 4);
    const tiles = new Uint16Array(count);
    const bytes = this.pool.take(count * planes * planeBytes);
    for (let column = 0, at = 0; column < across; column++) {
      for (let tile = column; tile < changed.length; tile += across) {
        if (!changed[tile]) continue;
        places[tile] = at;
        tiles[at++] = tile;
      }
    }
    // A patch goes down each column, but layers are read far more quickly along their rows.
    for (let tile = 0; tile < changed.length; tile++) {
      if (!changed[tile]) continue;
      const packed = this.planesOf(this.picture.pack(tile), planeBytes);
      for (let plane = 0; plane < planes; plane++)
        bytes.set(packed[plane], (plane * count + places[tile]) * planeBytes);
    }
    return { id, width, height, planes, format, tiles, bytes };
  }

  private planesOf(packed: Uint8Array, planeBytes: number): Uint8Array[] {
    if (packed !== this.packed) {
      this.packed = packed;
      this.planes = [];
      for (let plane = 0; plane < this.picture.planes; plane++)
        this.planes.push(packed.subarray(plane * planeBytes, (plane + 1) * planeBytes));
    }
    return this.planes;
  }
}
