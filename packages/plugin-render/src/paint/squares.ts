import type { Shaded, ShadedInputs } from '@splodge/view';
import { OWN_LINES, type ProgramSource } from '../gl/program';
import type { ProgramCache } from '../gl/program-cache';
import { createTexture } from '../gl/texture';
import { SLOTS } from './batch-layout';
import { BatchProgram, batchSource } from './batch-program';

type Texels = NonNullable<ShadedInputs['texels']>;

export function squareSource({ glsl }: Shaded): ProgramSource {
  // Declare only the uniforms that the view's GLSL has not declared itself.
  const given = ['vec4 uValues[4]', 'sampler2D uTexels']
    .filter((uniform) => !glsl.includes(`${uniform};`))
    .map((uniform) => `uniform ${uniform};`);
  const fragment = `${given.join('\n')}${OWN_LINES}${glsl}
in vec2 vUv;
in vec4 vTint;
out vec4 shadedColour;
void main() { shadedColour = shade(2.0 * vUv - 1.0) * vTint; }`;
  return batchSource('a shaded square', fragment);
}

/** One shaded square of a frame, with its own values and texels. */
export class Square {
  readonly values: Float32Array = new Float32Array(16);
  texture: WebGLTexture;
  private own: { texture: WebGLTexture; width: number; height: number } | undefined;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly program: BatchProgram,
    readonly valuesAt: WebGLUniformLocation | null,
    private readonly clear: WebGLTexture,
  ) {
    this.texture = clear;
  }

  set({ values, texels }: ShadedInputs): void {
    for (let at = 0; at < 16; at++) this.values[at] = at < values.length ? values[at] : 0;
    this.texture = texels ? this.upload(texels) : this.clear;
  }

  private upload({ width, height, bytes }: Texels): WebGLTexture {
    const { gl } = this;
    if (this.own?.width !== width || this.own.height !== height) {
      if (this.own) gl.deleteTexture(this.own.texture);
      this.own = { texture: createTexture(gl, width, height), width, height };
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.REPEAT);
    }
    gl.bindTexture(gl.TEXTURE_2D, this.own.texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return this.own.texture;
  }
}

interface Pool {
  create(): Square;
  readonly squares: Square[];
  used: number;
}

/** Compiles each view's shader once, and hands out its squares in the same order in every frame. */
export class Squares {
  /** A shader that does not compile has no pool. */
  private readonly pools = new Map<Shaded, Pool | undefined>();
  private readonly clear: WebGLTexture;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly programs: ProgramCache,
  ) {
    this.clear = createTexture(gl, 1, 1);
  }

  /** Gives nothing while its shader compiles. If that is rejected, it throws once and then gives nothing. */
  next(shaded: Shaded): Square | undefined {
    if (!this.pools.has(shaded)) this.compile(shaded);
    const pool = this.pools.get(shaded);
    if (!pool) return undefined;
    if (pool.used === pool.squares.length) pool.squares.push(pool.create());
    return pool.squares[pool.used++];
  }

  reset(): void {
    for (const pool of this.pools.values()) if (pool) pool.used = 0;
  }

  private compile(shaded: Shaded): void {
    const { gl, clear, programs } = this;
    const source = squareSource(shaded);
    if (!programs.request(source)) return;
    this.pools.set(shaded, undefined);
    const program = new BatchProgram(gl, programs.get(source));
    const valuesAt = program.locate('uValues');
    gl.uniform1i(program.locate('uTexels'), SLOTS);
    const create = (): Square => new Square(gl, program, valuesAt, clear);
    this.pools.set(shaded, { create, squares: [], used: 0 });
  }
}
