import type { Art, Band, Mesh, Placement } from '@splodge/view';
import type { SubTexture } from '../gl/texture';
import type { Batch } from './batch';
import { VERTEX_WORDS } from './batch-layout';
import type { Square } from './squares';

/** Writes triangles into a batch. It holds the current placement and style, so that no call allocates. */
export class TriangleWriter {
  /** While it is set, everything is turned a quarter anticlockwise about this point. */
  pivot: { readonly x: number; readonly y: number } | undefined;
  x = 0;
  y = 0;
  alpha = 1;
  private angle = 0;
  private scaleX = 1;
  private scaleY = 1;
  private tint = 0;
  private band: Band = 'things';

  constructor(private readonly batch: Batch) {}

  /** The larger of the placement's two scales. */
  get magnification(): number {
    return Math.max(Math.abs(this.scaleX), Math.abs(this.scaleY));
  }

  /** 0xaarrggbb. */
  private get colour(): number {
    return ((255 * this.alpha + 0.5) << 24) | (this.tint & 0xffffff);
  }

  setStyle(tint: number, alpha: number, band: Band = 'things'): this {
    this.tint = tint;
    this.alpha = Math.min(1, Math.max(0, alpha));
    this.band = band;
    return this;
  }

  place(placement: Placement): this {
    const { x, y, angle = 0, scaleX = 1, scaleY = 1, alpha = 1, tint = 0xffffff } = placement;
    const { pivot } = this;
    this.x = pivot ? pivot.x + (y - pivot.y) : x;
    this.y = pivot ? pivot.y - (x - pivot.x) : y;
    this.angle = pivot ? angle - Math.PI / 2 : angle;
    this.scaleX = scaleX;
    this.scaleY = scaleY;
    return this.setStyle(tint, alpha, placement.band);
  }

  /** Adds a box at the current placement. It samples the texture, unless it is a shaded square. */
  addQuad(box: Art['box'], subTexture: SubTexture, square?: Square): void {
    const { batch, angle, colour } = this;
    const triangles = batch.trianglesOf(this.band);
    if (square) triangles.startRun(square, subTexture.texture);
    const slot = square ? 0 : triangles.slotFor(subTexture.texture);
    const first = batch.reserve(4);
    const { floats, words } = batch;
    const cos = angle === 0 ? 1 : Math.cos(angle);
    const sin = angle === 0 ? 0 : Math.sin(angle);
    for (let corner = 0, at = first * VERTEX_WORDS; corner < 4; corner++, at += VERTEX_WORDS) {
      const u = corner & 1;
      const v = corner >> 1;
      const x = (box[0] + u * box[2]) * this.scaleX;
      const y = (box[1] + v * box[3]) * this.scaleY;
      floats[at] = this.x + cos * x - sin * y;
      floats[at + 1] = this.y + sin * x + cos * y;
      floats[at + 2] = subTexture.left + u * subTexture.width;
      floats[at + 3] = subTexture.top + v * subTexture.height;
      words[at + 4] = colour;
      words[at + 5] = slot;
    }
    const to = triangles.reserve(6);
    const { indices } = triangles;
    indices[to] = first;
    indices[to + 1] = indices[to + 3] = first + 1;
    indices[to + 2] = indices[to + 5] = first + 2;
    indices[to + 4] = first + 3;
  }

  /** Adds a mesh's first `vertexCount` vertices and `indexCount` indices. The placement is ignored. */
  addMesh(
    mesh: Mesh,
    vertexCount: number,
    indexCount: number,
    subTexture: SubTexture,
    square?: Square,
  ): void {
    const { batch, pivot, colour } = this;
    const { positions, uvs } = mesh;
    const { left, top, width, height } = subTexture;
    const triangles = batch.trianglesOf(this.band);
    if (square) triangles.startRun(square);
    const slot = square ? 0 : triangles.slotFor(subTexture.texture);
    const first = batch.reserve(Math.ceil(vertexCount));
    const { floats, words } = batch;
    for (let i = 0, at = first * VERTEX_WORDS; i < 2 * vertexCount; i += 2, at += VERTEX_WORDS) {
      floats[at] = pivot ? pivot.x + (positions[i + 1] - pivot.y) : positions[i];
      floats[at + 1] = pivot ? pivot.y - (positions[i] - pivot.x) : positions[i + 1];
      floats[at + 2] = left + uvs[i] * width;
      floats[at + 3] = top + uvs[i + 1] * height;
      words[at + 4] = colour;
      words[at + 5] = slot;
    }
    // Drop an incomplete triangle, or it would shift the indices of every later one in the run.
    const count = indexCount - (indexCount % 3);
    const to = triangles.reserve(count);
    const { indices } = triangles;
    for (let i = 0; i < count; i++) indices[to + i] = first + mesh.indices[i];
  }
}
