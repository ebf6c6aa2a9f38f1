import type { Art, Mesh } from '@splodge/view';
import type { Place } from '../anatomy';

/** A mesh that bends a picture along its length. */
export class Strip implements Mesh {
  readonly positions: Float32Array;
  readonly uvs: Float32Array;
  readonly indices: Uint32Array;

  /** Pieces along the picture, and across it. There is one more rib than there are pieces along. */
  constructor(
    readonly along: number,
    private readonly across: number,
  ) {
    const uvs: number[] = [];
    const indices: number[] = [];
    for (let i = 0; i <= along; i++) {
      for (let j = 0; j <= across; j++) {
        const [here, next] = [uvs.length / 2, uvs.length / 2 + across + 1];
        uvs.push(i / along, j / across);
        if (i < along && j < across) indices.push(here, here + 1, next, here + 1, next + 1, next);
      }
    }
    this.uvs = new Float32Array(uvs);
    this.positions = new Float32Array(uvs.length);
    this.indices = new Uint32Array(indices);
  }

  /** Lays one rib across `middle`. The picture's box is then `spread` times as tall there. */
  lay(rib: number, middle: Readonly<Place>, box: Art['box'], spread: number): void {
    const { positions, across } = this;
    const sideX = -spread * Math.sin(middle.angle);
    const sideY = spread * Math.cos(middle.angle);
    for (let n = 0, at = 2 * rib * (across + 1); n <= across; n++, at += 2) {
      const aside = box[1] + (box[3] * n) / across;
      positions[at] = middle.x + aside * sideX;
      positions[at + 1] = middle.y + aside * sideY;
    }
  }

  shift(dx: number, dy: number): this {
    for (let at = 0; at < this.positions.length; at++) this.positions[at] += at & 1 ? dy : dx;
    return this;
  }
}
