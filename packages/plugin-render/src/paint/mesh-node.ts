import { Mesh, MeshGeometry, type Texture } from 'pixi.js';

type Numbers = ArrayLike<number>;

/** A mesh that is given new triangles in every frame. */
export class MeshNode {
  private readonly geometry = new MeshGeometry({});
  readonly mesh: Mesh = new Mesh({ geometry: this.geometry });

  constructor() {
    this.geometry.batchMode = 'batch';
  }

  /** Copies what it is given. `insetX` and `insetY` are the texture's margin, as shares of its size. */
  set(
    texture: Texture,
    { positions, uvs, indices }: { positions: Numbers; uvs: Numbers; indices: Numbers },
    insetX: number,
    insetY: number,
  ): void {
    const { geometry } = this;
    const fit = (old: Float32Array): Float32Array =>
      old.length === positions.length ? old : new Float32Array(positions.length);
    const [ownPositions, ownUvs] = [fit(geometry.positions), fit(geometry.uvs)];
    const ownIndices =
      geometry.indices.length === indices.length
        ? geometry.indices
        : new Uint32Array(indices.length);
    ownPositions.set(positions);
    for (let i = 0; i < ownUvs.length; i += 2) {
      ownUvs[i] = insetX + uvs[i] * (1 - 2 * insetX);
      ownUvs[i + 1] = insetY + uvs[i + 1] * (1 - 2 * insetY);
    }
    let isRewired = false;
    for (let i = 0; i < indices.length; i++) isRewired ||= ownIndices[i] !== indices[i];
    ownIndices.set(indices);
    geometry.positions = ownPositions;
    geometry.uvs = ownUvs;
    geometry.indices = ownIndices;
    this.mesh.texture = texture;
    // pixi packs a batch's indices again only when its tree changes.
    if (isRewired) this.mesh.removeFromParent();
  }
}
