/** Makes the bound texture smooth and stops it wrapping. */
export function filterSmoothly(gl: WebGL2RenderingContext, kind: GLenum): void {
  gl.texParameteri(kind, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(kind, gl.TEXTURE_MAG_FILTER, gl.LINEAR);
  gl.texParameteri(kind, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(kind, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
}

/** A clear, smooth RGBA texture, which is left bound. */
export function createTexture(
  gl: WebGL2RenderingContext,
  width: number,
  height: number,
): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
  filterSmoothly(gl, gl.TEXTURE_2D);
  return texture;
}

/** A rectangle of a texture, in shares of its size. */
export interface SubTexture {
  readonly texture: WebGLTexture;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function allOf(texture: WebGLTexture): SubTexture {
  return { texture, left: 0, top: 0, width: 1, height: 1 };
}
