import type { Mesh } from '@splodge/view';
import type { Place } from '../anatomy';

/** A mesh that bends a picture along its length. */
export class Strip implements Mesh {
  readonly positions: Float32Array;
  readonly uvs: Float32Array;
  readonly indices: Uint32Array;

  /** Pieces along the picture, and across it. */
  constructor(
    private readonly along: number,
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

  /** `place` says where each point of the picture's box goes. */
  bend(
    [left, top, width, height]: readonly number[],
    place: (x: number, y: number) => Readonly<Place>,
  ): this {
    const { uvs, positions } = this;
    for (let at = 0; at < 2 * (this.along + 1) * (this.across + 1); at += 2) {
      const { x, y } = place(left + width * uvs[at], top + height * uvs[at + 1]);
      positions[at] = x;
      positions[at + 1] = y;
    }
    return this;
  }

  shift(dx: number, dy: number): this {
    for (let at = 0; at < this.positions.length; at++) this.positions[at] += at & 1 ? dy : dx;
    return this;
  }
}
