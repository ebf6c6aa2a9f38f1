import { TILE } from '@splodge/kernel';
import type { PicturePatch } from '@splodge/view';

type Shape = Pick<PicturePatch, 'width' | 'height' | 'planes' | 'format'>;

/** Tiles laid out as a patch's are, and a flag for each that the GPU does not have yet. */
export interface TileSet extends Pick<PicturePatch, 'tiles' | 'bytes'> {
  readonly unsent: Uint8Array;
}

/** Frees the buffer at once, where the engine can. Patches would otherwise make megabytes of garbage a second. */
function release({ buffer, byteLength }: Uint8Array): void {
  if (byteLength !== buffer.byteLength) return;
  (buffer as { transfer?(length: number): unknown }).transfer?.(0);
}

/**
 * A picture with all its patches applied, kept in memory in case the GPU's copy is lost.
 * A tile that changes in one frame mostly changes in the next too, so the latest patch is kept as it
 * came, and only what the next one does not replace is copied.
 */
export class PictureCopy {
  readonly shape: Shape;
  /** Every tile, though those of `latest` are out of date. */
  private readonly whole: TileSet;
  private latest: TileSet | undefined;
  /** For each tile, its place in `whole`. */
  private readonly places: Uint16Array;
  /** By place: 0 for a tile of `whole` that is known to be all zeroes. */
  private readonly marked: Uint8Array;
  private readonly planeBytes: number;

  constructor(
    { width, height, planes, format }: Shape,
    private readonly onSpent?: (buffer: ArrayBuffer) => void,
  ) {
    const [across, down] = [width / TILE, height / TILE];
    const each = { length: across * down };
    this.shape = { width, height, planes, format };
    this.planeBytes = TILE * TILE * (format === 'rgba16f' ? 8 : 4);
    this.places = Uint16Array.from(each, (_, at) => (at % across) * down + Math.floor(at / across));
    this.marked = new Uint8Array(each.length);
    this.whole = {
      tiles: Uint16Array.from(each, (_, at) => (at % down) * across + Math.floor(at / down)),
      bytes: new Uint8Array(each.length * planes * this.planeBytes),
      unsent: new Uint8Array(each.length),
    };
  }

  get isBlank(): boolean {
    const { marked } = this;
    this.absorbLatest();
    for (let place = marked.indexOf(1); place >= 0; place = marked.indexOf(1, place)) {
      if (this.holdsAny(place)) return false;
      marked[place] = 0;
    }
    return true;
  }

  fits({ width, height, planes, format }: Shape): boolean {
    const own = this.shape;
    return (
      own.width === width && own.height === height && own.planes === planes && own.format === format
    );
  }

  /** It keeps the patch's arrays, and empties or hands back `bytes` when it has done with them. */
  apply({ tiles, rows, bytes }: PicturePatch): void {
    if (rows) {
      this.absorbLatest();
      this.absorbRows(tiles, rows, bytes);
      return;
    }
    this.absorbLatest(tiles);
    for (let at = 0; at < tiles.length; at++) this.whole.unsent[this.places[tiles[at]]] = 0;
    this.latest = { tiles, bytes, unsent: new Uint8Array(tiles.length).fill(1) };
  }

  resendAll(): void {
    this.absorbLatest();
    this.whole.unsent.fill(1);
  }

  /** Calls `send` once for each run of unsent tiles down a column, with its place in its tile set. */
  takeRuns(send: (tileSet: TileSet, first: number, count: number) => void): void {
    const across = this.shape.width / TILE;
    for (const tileSet of this.latest ? [this.whole, this.latest] : [this.whole]) {
      const { tiles, unsent } = tileSet;
      for (let first = unsent.indexOf(1); first >= 0; first = unsent.indexOf(1, first)) {
        let end = first;
        do unsent[end++] = 0;
        while (end < tiles.length && unsent[end] && tiles[end] === tiles[end - 1] + across);
        send(tileSet, first, end - first);
      }
    }
  }

  /** Copies the latest patch into `whole`, except for the tiles that are about to be `replaced`. */
  private absorbLatest(replaced: ArrayLike<number> = []): void {
    const { latest, places } = this;
    if (!latest) return;
    this.latest = undefined;
    for (let at = 0, next = 0; at < latest.tiles.length; at++) {
      const place = places[latest.tiles[at]];
      while (next < replaced.length && places[replaced[next]] < place) next++;
      if (next === replaced.length || places[replaced[next]] > place)
        this.absorb(latest, at, place);
    }
    if (this.onSpent) this.onSpent(latest.bytes.buffer as ArrayBuffer);
    else release(latest.bytes);
  }

  private absorb({ tiles, bytes, unsent }: TileSet, at: number, place: number): void {
    const { whole, planeBytes } = this;
    for (let plane = 0; plane < this.shape.planes; plane++) {
      const from = bytes.byteOffset + (plane * tiles.length + at) * planeBytes;
      const to = (plane * whole.tiles.length + place) * planeBytes;
      whole.bytes.set(new Uint8Array(bytes.buffer, from, planeBytes), to);
    }
    this.marked[place] = 1;
    whole.unsent[place] = unsent[at];
  }

  private absorbRows(tiles: Uint16Array, rows: Uint16Array, bytes: Uint8Array): void {
    const { whole, planeBytes } = this;
    const rowBytes = planeBytes / TILE;
    for (let part = 0, from = 0; part < rows.length; part++) {
      const place = this.places[tiles[part % tiles.length]];
      const start = (Math.floor(part / tiles.length) * whole.tiles.length + place) * planeBytes;
      for (let row = 0; row < TILE; row++) {
        if (!(rows[part] & (1 << row))) continue;
        whole.bytes.set(bytes.subarray(from, from + rowBytes), start + row * rowBytes);
        from += rowBytes;
      }
      this.marked[place] = whole.unsent[place] = 1;
    }
  }

  private holdsAny(place: number): boolean {
    const { whole, planeBytes } = this;
    for (let plane = 0; plane < this.shape.planes; plane++) {
      const from = (plane * whole.tiles.length + place) * planeBytes;
      const words = new Int32Array(whole.bytes.buffer, from, planeBytes / 4);
      for (let at = 0; at < words.length; at++) if (words[at] !== 0) return true;
    }
    return false;
  }
}
