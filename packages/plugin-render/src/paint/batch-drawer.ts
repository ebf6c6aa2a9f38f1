import type { ProgramSource } from '../gl/program';
import { allOf, createTexture, type SubTexture } from '../gl/texture';
import type { Projection } from '../layout';
import type { Batch, Run } from './batch';
import { SLOTS, VERTEX_WORDS } from './batch-layout';
import { BatchProgram, batchSource } from './batch-program';

const UNITS = Array.from({ length: SLOTS }, (_, unit) => unit);

// GLSL ES can index samplers only by constants.
const FRAGMENT = `
uniform sampler2D uSlots[${SLOTS}];
in vec2 vUv;
in vec4 vTint;
in float vSlot;
out vec4 colour;
void main() {
  ${UNITS.map((unit) => `if (vSlot < ${unit}.5) colour = textureLod(uSlots[${unit}], vUv, 0.0);`).join('\n  else ')}
  else colour = vec4(0.0);
  colour *= vTint;
}`;

export const PAINTER_SOURCE: ProgramSource = batchSource('the painter', FRAGMENT);

/** Sends a batch to the GPU and draws it, band by band. */
export class BatchDrawer {
  /** Plain white, to be tinted. */
  readonly white: SubTexture;
  private readonly program: BatchProgram;
  private readonly layout: WebGLVertexArrayObject;
  private readonly vertices: WebGLBuffer;
  /** What is on each texture unit, during a draw. */
  private readonly bound: WebGLTexture[] = [];

  constructor(
    private readonly gl: WebGL2RenderingContext,
    program: WebGLProgram,
  ) {
    this.program = new BatchProgram(gl, program);
    gl.uniform1iv(this.program.locate('uSlots'), UNITS);
    this.white = allOf(createTexture(gl, 1, 1));
    const texel = Uint8Array.of(255, 255, 255, 255);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, texel);

    const stride = 4 * VERTEX_WORDS;
    this.layout = gl.createVertexArray();
    this.vertices = gl.createBuffer();
    gl.bindVertexArray(this.layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.vertices);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    for (const attribute of [0, 1, 2]) gl.enableVertexAttribArray(attribute);
    gl.vertexAttribPointer(0, 4, gl.FLOAT, false, stride, 0);
    gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, stride, 16);
    gl.vertexAttribIPointer(2, 1, gl.UNSIGNED_INT, stride, 20);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** Draws into the framebuffer that is bound. */
  draw(batch: Batch, projection: Projection): void {
    const { gl } = this;
    this.upload(batch);
    // Reset every unit: other code may have left the target's own texture bound, which WebGL refuses.
    this.bound.length = 0;
    for (const unit of UNITS) this.bind(unit, this.white.texture);
    gl.enable(gl.BLEND);
    let inUse: BatchProgram | undefined;
    let offset = 0;
    for (const { runs, runCount, indexCount } of batch.bands) {
      for (let at = 0; at < runCount; at++) {
        const run = runs[at];
        const program = run.square?.program ?? this.program;
        if (program !== inUse) program.use(projection);
        inUse = program;
        this.bindRun(run);
        const end = at + 1 < runCount ? runs[at + 1].start : indexCount;
        gl.drawElements(gl.TRIANGLES, end - run.start, gl.UNSIGNED_INT, 4 * (offset + run.start));
      }
      offset += indexCount;
    }
  }

  private upload({ words, vertexCount, bands }: Batch): void {
    const { gl } = this;
    gl.bindVertexArray(this.layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.vertices);
    gl.bufferData(gl.ARRAY_BUFFER, words, gl.STREAM_DRAW, 0, vertexCount * VERTEX_WORDS);
    const total = bands.reduce((sum, { indexCount }) => sum + indexCount, 0);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, 4 * total, gl.STREAM_DRAW);
    let offset = 0;
    for (const { indices, indexCount } of bands) {
      // WebGL takes a length of 0 to mean the whole array.
      if (indexCount > 0)
        gl.bufferSubData(gl.ELEMENT_ARRAY_BUFFER, 4 * offset, indices, 0, indexCount);
      offset += indexCount;
    }
  }

  private bindRun({ square, textures, slots }: Run): void {
    for (let slot = 0; slot < slots; slot++) this.bind(slot, textures[slot]);
    if (!square) return;
    this.gl.uniform4fv(square.valuesAt, square.values);
    this.bind(SLOTS, square.texture);
  }

  private bind(unit: number, texture: WebGLTexture): void {
    const { gl, bound } = this;
    if (bound[unit] === texture) return;
    bound[unit] = texture;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, texture);
  }
}
