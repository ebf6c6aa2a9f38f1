import { TILE } from '@splodge/kernel';
import type { PictureCopy } from '../picture-copy';
import { filterSmoothly } from './target';

/** A picture on the GPU. Half floats are only ever sampled, which WebGL2 does with no extension. */
export class PictureTexture {
  readonly texture: WebGLTexture;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly copy: PictureCopy,
  ) {
    const { width, height, planes, format } = copy.shape;
    this.texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, this.texture);
    const stored = format === 'rgba16f' ? gl.RGBA16F : gl.RGBA8;
    gl.texStorage3D(gl.TEXTURE_2D_ARRAY, 1, stored, width, height, planes);
    filterSmoothly(gl, gl.TEXTURE_2D_ARRAY);
    copy.resendAll();
  }

  /** Sends what has changed, and reports each run's box as shares of the picture's size. */
  upload(onRun: (left: number, top: number, right: number, bottom: number) => void): void {
    const { gl, copy } = this;
    const { width, height, planes, format } = copy.shape;
    const type = format === 'rgba16f' ? gl.HALF_FLOAT : gl.UNSIGNED_BYTE;
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, this.texture);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, width);
    gl.pixelStorei(gl.UNPACK_IMAGE_HEIGHT, height);
    copy.takeRuns((x, y, run) => {
      const corner = (y * width + x) * 4;
      // biome-ignore format: where it goes, its size, and what it is
      gl.texSubImage3D(
        gl.TEXTURE_2D_ARRAY, 0, x, y, 0,
        run, TILE, planes,
        gl.RGBA, type, copy.texels, corner,
      );
      onRun(x / width, y / height, (x + run) / width, (y + TILE) / height);
    });
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
    gl.pixelStorei(gl.UNPACK_IMAGE_HEIGHT, 0);
  }

  dispose(): void {
    this.gl.deleteTexture(this.texture);
  }
}
