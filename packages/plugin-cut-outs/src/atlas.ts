import { type Layer, type Picture, TILE } from '@splodge/kernel';
import { ATLAS } from './figures';

/** The picture of one piece of paper: a rectangle of the atlas, in texels, upright as it was cut. It is plain data. */
export interface Piece {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Clear, but not 0. A tile of zeroes is never sent, so a renderer would go on showing another page's there. */
const CLEAR = 1;

/** Every piece's texels, side by side in one layer. A tile's `awake` byte says whether a piece has it. */
export class Atlas {
  constructor(private readonly layer: Layer<'u32'>) {}

  /** A clear piece, in the first place that has room. */
  allot(width: number, height: number): Piece | undefined {
    const piece = this.findRoom(width, height);
    if (piece) this.fill(piece, CLEAR);
    return piece;
  }

  findRoom(width: number, height: number): Piece | undefined {
    const { awake, tilesAcross } = this.layer;
    const [across, down] = [Math.ceil(width / TILE), Math.ceil(height / TILE)];
    /** For each column, the free tiles that end at the row in hand. */
    const free = new Uint16Array(tilesAcross);
    for (let tile = 0, run = 0; tile < awake.length; tile++) {
      const column = tile % tilesAcross;
      free[column] = awake[tile] ? 0 : free[column] + 1;
      run = free[column] < down ? 0 : column === 0 ? 1 : run + 1;
      if (run < across) continue;
      const [left, top] = [column + 1 - across, (tile - column) / tilesAcross + 1 - down];
      return { left: TILE * left, top: TILE * top, width, height };
    }
    return undefined;
  }

  free(piece: Piece): void {
    this.fill(piece, 0);
  }

  /** 0xaabbggrr, with each channel times the alpha. Outside the piece it is clear. */
  read({ left, top, width, height }: Piece, x: number, y: number): number {
    const isInside = x >= 0 && y >= 0 && x < width && y < height;
    return isInside ? this.layer.data[(top + (y | 0)) * this.layer.width + left + (x | 0)] : CLEAR;
  }

  /** From 0 to 1. */
  alphaAt(piece: Piece, x: number, y: number): number {
    return (this.read(piece, x, y) >>> 24) / 255;
  }

  /** 0xrrggbb. */
  colourAt(piece: Piece, x: number, y: number): number {
    const word = this.read(piece, x, y);
    const level = (shift: number): number =>
      Math.min(255, (255 * ((word >> shift) & 255)) / (word >>> 24 || 255) + 0.5);
    return (level(0) << 16) | (level(8) << 8) | level(16);
  }

  /** `x` and `y` are whole texels inside the piece, and `colour` is 0xrrggbb. */
  write({ left, top }: Piece, x: number, y: number, colour: number, alpha: number): void {
    const { layer } = this;
    const at = (top + y) * layer.width + left + x;
    const red = (colour >> 16) * alpha + 0.5;
    const green = ((colour >> 8) & 255) * alpha + 0.5;
    const blue = (colour & 255) * alpha + 0.5;
    layer.data[at] = red | (green << 8) | (blue << 16) | ((255 * alpha + 0.5) << 24) || CLEAR;
    layer.touch(layer.tileOf(at));
  }

  picture(): Picture {
    const { layer } = this;
    const { width, height, data } = layer;
    const words = new Uint32Array(TILE * TILE);
    const bytes = new Uint8Array(words.buffer);
    const pack = (tile: number): Uint8Array => {
      const first = layer.tileStart(tile);
      for (let n = 0; n < words.length; n++) words[n] = data[layer.indexInTile(first, n)];
      return bytes;
    };
    return {
      id: ATLAS.id,
      width,
      height,
      planes: 1,
      format: 'rgba8',
      follows: [layer],
      sparse: true,
      pack,
    };
  }

  private fill({ left, top, width, height }: Piece, word: number): void {
    const { layer } = this;
    const across = TILE * Math.ceil(width / TILE);
    for (let y = 0; y < TILE * Math.ceil(height / TILE); y++) {
      const first = (top + y) * layer.width + left;
      layer.data.fill(word, first, first + across);
      for (let x = 0; y % TILE === 0 && x < across; x += TILE) {
        layer.awake[layer.tileOf(first + x)] = word;
        layer.touch(layer.tileOf(first + x));
      }
    }
  }
}
