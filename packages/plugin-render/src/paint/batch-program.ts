import { compileProgram } from '../gl/program';
import type { Projection } from '../layout';

const VERTEX = `#version 300 es
layout(location = 0) in vec4 placeAndUv;
layout(location = 1) in vec4 tint;
layout(location = 2) in uint slot;
uniform vec3 uProjection[2];
out vec2 vUv;
out vec4 vTint;
flat out uint vSlot;
void main() {
  vec3 cell = vec3(placeAndUv.xy, 1.0);
  gl_Position = vec4(dot(uProjection[0], cell), dot(uProjection[1], cell), 0.0, 1.0);
  vUv = placeAndUv.zw;
  vTint = vec4(tint.bgr * tint.a, tint.a);
  vSlot = slot;
}`;

/** A program that draws a batch's triangles. Its fragment shader is given `vUv`, `vTint` and `vSlot`. */
export class BatchProgram {
  private readonly program: WebGLProgram;
  private readonly projectionAt: WebGLUniformLocation | null;
  private projection: Projection | undefined;

  /** It is left in use. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    name: string,
    fragment: string,
  ) {
    this.program = compileProgram(gl, name, VERTEX, fragment);
    this.projectionAt = this.locate('uProjection');
    gl.useProgram(this.program);
  }

  locate(uniform: string): WebGLUniformLocation | null {
    return this.gl.getUniformLocation(this.program, uniform);
  }

  use(projection: Projection): void {
    this.gl.useProgram(this.program);
    if (projection !== this.projection) this.gl.uniform3fv(this.projectionAt, projection);
    this.projection = projection;
  }
}
