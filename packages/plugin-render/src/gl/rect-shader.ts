import { boxOf } from '../layout';
import { OWN_LINES, type ProgramSource } from './program';
import type { Target } from './target';

const VERTEX = /* glsl */ `
layout(location = 0) in vec4 rect;
uniform vec4 uGridBox;
uniform float uGridBleed;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec2 cell = mix(rect.xy - uGridBleed, rect.zw + uGridBleed, corner);
  gl_Position = vec4((cell - uGridBox.xy) / uGridBox.zw * 2.0 - 1.0, 0.0, 1.0);
}`;

/** `glsl` defines `vec4 shade(vec2 cell)`, and may read each of `samplers`. */
export function rectSource(
  name: string,
  glsl: string,
  samplers: readonly string[] = [],
): ProgramSource {
  // Declare only the uniforms that the view's GLSL has not declared itself.
  const given = [
    ['float', 'uPixel'],
    ['float', 'uTime'],
    ...samplers.map((name) => ['sampler2DArray', name]),
  ]
    .filter(([type, name]) => !new RegExp(`uniform\\s+(\\w+\\s+)?${type}\\s+${name}\\b`).test(glsl))
    .map(([type, name]) => `uniform ${type} ${name};`);
  const fragment = `${given.join('\n')}${OWN_LINES}${glsl}
uniform vec4 uGridBox;
out vec4 shadedColour;
void main() { shadedColour = shade(uGridBox.xy + gl_FragCoord.xy * uPixel); }`;
  return { name, vertex: VERTEX, fragment };
}

/** Runs `vec4 shade(vec2 cell)` over some rectangles of a target, in one draw. */
export class RectShader {
  private readonly vertices: WebGLVertexArrayObject;
  private readonly buffer: WebGLBuffer;
  private readonly locations = new Map<string, WebGLUniformLocation | null>();

  /** Each of `samplers` reads the texture unit of its own place in the list. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly program: WebGLProgram,
    samplers: readonly string[] = [],
  ) {
    gl.useProgram(this.program);
    for (const [unit, sampler] of samplers.entries()) gl.uniform1i(this.locate(sampler), unit);
    this.vertices = gl.createVertexArray();
    this.buffer = gl.createBuffer();
    gl.bindVertexArray(this.vertices);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 4, gl.FLOAT, false, 0, 0);
    gl.vertexAttribDivisor(0, 1);
  }

  setVec4(name: string, x: number, y: number, z: number, w: number): void {
    this.gl.useProgram(this.program);
    this.gl.uniform4f(this.locate(name), x, y, z, w);
  }

  /** `rects` are left, top, right and bottom, in cells. Each is widened by `bleed` pixels. */
  draw(target: Target, rects: readonly number[], time = 0, bleed = 0): void {
    const { gl } = this;
    const { grid } = target;
    this.setVec4('uGridBox', ...boxOf(grid));
    gl.uniform1f(this.locate('uGridBleed'), bleed * grid.pixel);
    gl.uniform1f(this.locate('uPixel'), grid.pixel);
    gl.uniform1f(this.locate('uTime'), time);
    target.bind();
    gl.disable(gl.BLEND);
    gl.bindVertexArray(this.vertices);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(rects), gl.STREAM_DRAW);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, rects.length / 4);
  }

  private locate(name: string): WebGLUniformLocation | null {
    if (!this.locations.has(name))
      this.locations.set(name, this.gl.getUniformLocation(this.program, name));
    return this.locations.get(name) ?? null;
  }
}
