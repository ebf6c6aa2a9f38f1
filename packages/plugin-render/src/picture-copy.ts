import { TILE } from '@splodge/kernel';
import type { PicturePatch } from '@splodge/view';

type Shape = Pick<PicturePatch, 'width' | 'height' | 'planes' | 'format'>;

/** Four words at a time: a row is too short to pay for a `subarray`. Returns 0 if all are. */
// biome-ignore format: where from, where to, and how many
function copyRow(source: Int32Array, from: number, target: Int32Array, to: number, count: number): number {
  let any = 0;
  for (let i = 0; i < count; i += 4) {
    const a = source[from + i];
    const b = source[from + i + 1];
    const c = source[from + i + 2];
    const d = source[from + i + 3];
    target[to + i] = a;
    target[to + i + 1] = b;
    target[to + i + 2] = c;
    target[to + i + 3] = d;
    any |= a | b | c | d;
  }
  return any;
}

/** A picture as its patches have left it. It outlives the GPU's copy, which can be lost at any time. */
export class PictureCopy {
  readonly shape: Shape;
  /** Plane after plane and row after row, in the type that WebGL takes for the format. */
  readonly texels: Uint8Array | Uint16Array;
  private readonly words: Int32Array;
  private readonly texelWords: number;
  private readonly unsent: Uint8Array;
  /** 1 for each tile that is not all zeroes. */
  private readonly marked: Uint8Array;

  constructor({ width, height, planes, format }: Shape) {
    this.shape = { width, height, planes, format };
    this.texelWords = format === 'rgba16f' ? 2 : 1;
    this.words = new Int32Array(width * height * planes * this.texelWords);
    this.texels = new (format === 'rgba16f' ? Uint16Array : Uint8Array)(this.words.buffer as never);
    this.unsent = new Uint8Array((width / TILE) * (height / TILE));
    this.marked = new Uint8Array(this.unsent.length);
  }

  get isBlank(): boolean {
    return !this.marked.includes(1);
  }

  fits({ width, height, planes, format }: Shape): boolean {
    const own = this.shape;
    return (
      own.width === width && own.height === height && own.planes === planes && own.format === format
    );
  }

  apply({ tiles, bytes }: PicturePatch): void {
    const { words, texelWords } = this;
    const { width, height, planes } = this.shape;
    const source = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    const across = width / TILE;
    const rowWords = TILE * texelWords;
    let from = 0;
    for (const tile of tiles) {
      const corner = (Math.floor(tile / across) * width + (tile % across)) * TILE;
      let any = 0;
      for (let plane = 0; plane < planes; plane++) {
        for (let row = 0; row < TILE; row++, from += rowWords) {
          const to = (corner + (plane * height + row) * width) * texelWords;
          any |= copyRow(source, from, words, to, rowWords);
        }
      }
      this.unsent[tile] = 1;
      this.marked[tile] = any === 0 ? 0 : 1;
    }
  }

  resendAll(): void {
    this.unsent.fill(1);
  }

  /** Calls `send` once for each run of changed tiles in a row, with its box in texels. */
  takeRuns(send: (x: number, y: number, width: number) => void): void {
    const { unsent } = this;
    const across = this.shape.width / TILE;
    for (let start = unsent.indexOf(1); start >= 0; start = unsent.indexOf(1, start)) {
      const row = Math.floor(start / across);
      let end = start;
      while (end < (row + 1) * across && unsent[end]) unsent[end++] = 0;
      send((start - row * across) * TILE, row * TILE, (end - start) * TILE);
    }
  }
}
