import { ExternalSource, Texture, type WebGLRenderer } from 'pixi.js';
import type { Grid } from '../layout';

/** Makes the bound texture smooth and stops it wrapping. */
export function filterSmoothly(gl: WebGL2RenderingContext, kind: GLenum): void {
  gl.texParameteri(kind, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(kind, gl.TEXTURE_MAG_FILTER, gl.LINEAR);
  gl.texParameteri(kind, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(kind, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
}

/** A texture that a shader draws into and a sprite then shows. Its first row is the grid's top. */
export class Target {
  readonly pixels: WebGLTexture;
  readonly framebuffer: WebGLFramebuffer;
  readonly texture: Texture;
  private readonly gl: WebGL2RenderingContext;

  constructor(
    renderer: WebGLRenderer,
    readonly grid: Grid,
  ) {
    const { gl } = renderer;
    const { width, height } = grid;
    this.gl = gl;
    this.pixels = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.pixels);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
    filterSmoothly(gl, gl.TEXTURE_2D);
    this.framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.pixels, 0);
    const source = new ExternalSource({ resource: this.pixels, renderer, width, height });
    this.texture = new Texture({ source });
  }

  dispose(): void {
    this.texture.destroy(true);
    if (!this.gl.isTexture(this.pixels)) return;
    this.gl.deleteFramebuffer(this.framebuffer);
    this.gl.deleteTexture(this.pixels);
  }
}
