/** Starts every shader. A fragment shader's integers may otherwise have only 16 bits, as on Android. */
const HEADER = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;
`;

/** Goes before a view's GLSL, so that the compiler's line numbers are the view's own. */
export const OWN_LINES = '\n#line 1\n';

/** A program's GLSL ES 3.00, without the version and the precisions. */
export interface ProgramSource {
  /** What an error calls it. */
  readonly name: string;
  readonly vertex: string;
  readonly fragment: string;
}

/** The driver has rejected a shader. */
export class ShaderError extends Error {}

/** The compiler's errors, each followed by the line that it is about. */
function explain(log: string, source: string): string {
  const lines = source.slice(source.indexOf(OWN_LINES) + OWN_LINES.length).split('\n');
  return log
    .replaceAll('\0', '')
    .trim()
    .replace(
      /^\w+: \d+:(\d+):.*$/gm,
      (fault, line) => `${fault}\n    ${lines[line - 1]?.trim() ?? ''}`,
    );
}

/** Starts to compile when it is made. Only `finish` waits for the driver. */
export class Program {
  readonly handle: WebGLProgram;
  private readonly shaders: { shader: WebGLShader; glsl: string }[] = [];

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly source: ProgramSource,
  ) {
    this.handle = gl.createProgram();
    this.attach(gl.VERTEX_SHADER, HEADER + source.vertex);
    this.attach(gl.FRAGMENT_SHADER, HEADER + source.fragment);
    gl.linkProgram(this.handle);
  }

  /** Throws a `ShaderError` if the driver has rejected it. */
  finish(): WebGLProgram {
    const { gl, handle, shaders, source } = this;
    if (gl.getProgramParameter(handle, gl.LINK_STATUS) || gl.isContextLost()) return handle;
    const logs = shaders.map(({ shader, glsl }) =>
      explain(gl.getShaderInfoLog(shader) ?? '', glsl),
    );
    const cause = logs.join('') || gl.getProgramInfoLog(handle);
    throw new ShaderError(`${source.name} does not compile:\n${cause}`);
  }

  private attach(kind: GLenum, glsl: string): void {
    const { gl } = this;
    const shader = gl.createShader(kind);
    if (!shader) return;
    gl.shaderSource(shader, glsl);
    gl.compileShader(shader);
    gl.attachShader(this.handle, shader);
    this.shaders.push({ shader, glsl });
  }
}
