import type { Grid } from '../layout';
import { allOf, createTexture, type SubTexture } from './texture';

/** A texture that is drawn into, and then shown. Its first row is the grid's top. */
export class Target {
  readonly whole: SubTexture;
  private readonly framebuffer: WebGLFramebuffer;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly grid: Grid,
  ) {
    const texture = createTexture(gl, grid.width, grid.height);
    this.whole = allOf(texture);
    this.framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  }

  /** Makes it the target of the next draws. */
  bind(): void {
    const { gl, grid } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.viewport(0, 0, grid.width, grid.height);
  }

  /** Reads its pixels, which waits for the GPU. They must be opaque, since alpha is left premultiplied. */
  read(): ImageData {
    const { gl, grid } = this;
    const image = new ImageData(grid.width, grid.height);
    this.bind();
    gl.readPixels(0, 0, grid.width, grid.height, gl.RGBA, gl.UNSIGNED_BYTE, image.data);
    return image;
  }

  dispose(): void {
    this.gl.deleteFramebuffer(this.framebuffer);
    this.gl.deleteTexture(this.whole.texture);
  }
}
