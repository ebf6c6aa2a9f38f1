import { TILE } from '@splodge/kernel';
import type { PictureCopy, TileSet } from '../picture-copy';
import { filterSmoothly } from './texture';

/** A picture on the GPU. Half floats are only ever sampled, which WebGL2 does with no extension. */
export class PictureTexture {
  readonly texture: WebGLTexture;
  private readonly kind: GLenum;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly copy: PictureCopy,
    /** It is a plain 2D texture, for meshes. Surfaces read an array of planes. */
    readonly isFlat: boolean = false,
  ) {
    const { width, height, planes, format } = copy.shape;
    this.texture = gl.createTexture();
    this.kind = isFlat ? gl.TEXTURE_2D : gl.TEXTURE_2D_ARRAY;
    gl.bindTexture(this.kind, this.texture);
    const stored = format === 'rgba16f' ? gl.RGBA16F : gl.RGBA8;
    if (isFlat) gl.texStorage2D(this.kind, 1, stored, width, height);
    else gl.texStorage3D(this.kind, 1, stored, width, height, planes);
    filterSmoothly(gl, this.kind);
    copy.resendAll();
  }

  /** Sends what has changed, and reports each run's box as shares of the picture's size. */
  upload(onRun: (left: number, top: number, right: number, bottom: number) => void): void {
    const { gl, copy } = this;
    const { width, height, planes, format } = copy.shape;
    const isHalf = format === 'rgba16f';
    const across = width / TILE;
    let source: TileSet | undefined;
    let texels: Uint8Array | Uint16Array;
    copy.takeRuns((tileSet, first, count) => {
      const { tiles, bytes } = tileSet;
      if (tileSet !== source) {
        source = tileSet;
        texels = isHalf ? new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2) : bytes;
        gl.bindTexture(this.kind, this.texture);
        // To WebGL, each plane of a tile set is an image that is one tile wide.
        gl.pixelStorei(gl.UNPACK_IMAGE_HEIGHT, tiles.length * TILE);
      }
      const x = (tiles[first] % across) * TILE;
      const y = Math.floor(tiles[first] / across) * TILE;
      const type = isHalf ? gl.HALF_FLOAT : gl.UNSIGNED_BYTE;
      const [rows, from] = [count * TILE, first * TILE * TILE * 4];
      if (this.isFlat)
        gl.texSubImage2D(this.kind, 0, x, y, TILE, rows, gl.RGBA, type, texels, from);
      else gl.texSubImage3D(this.kind, 0, x, y, 0, TILE, rows, planes, gl.RGBA, type, texels, from);
      onRun(x / width, y / height, (x + TILE) / width, (y + count * TILE) / height);
    });
    if (source) gl.pixelStorei(gl.UNPACK_IMAGE_HEIGHT, 0);
  }

  dispose(): void {
    this.gl.deleteTexture(this.texture);
  }
}
