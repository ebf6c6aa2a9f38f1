import type { ProgramSource } from '../gl/program';
import type { Projection } from '../layout';

// The slot is an ordinary varying. One that is not interpolated is slow on Metal, and can lose the context.
const VERTEX = /* glsl */ `
layout(location = 0) in vec4 placeAndUv;
layout(location = 1) in vec4 tint;
layout(location = 2) in uint slot;
uniform vec3 uProjection[2];
out vec2 vUv;
out vec4 vTint;
out float vSlot;
void main() {
  vec3 cell = vec3(placeAndUv.xy, 1.0);
  gl_Position = vec4(dot(uProjection[0], cell), dot(uProjection[1], cell), 0.0, 1.0);
  vUv = placeAndUv.zw;
  vTint = vec4(tint.bgr * tint.a, tint.a);
  vSlot = float(slot);
}`;

/** The fragment shader is given `vUv`, `vTint` and `vSlot`. */
export function batchSource(name: string, fragment: string): ProgramSource {
  return { name, vertex: VERTEX, fragment };
}

/** A program that draws a batch's triangles. */
export class BatchProgram {
  private readonly projectionAt: WebGLUniformLocation | null;
  private projection: Projection | undefined;

  /** It is left in use. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly program: WebGLProgram,
  ) {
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
