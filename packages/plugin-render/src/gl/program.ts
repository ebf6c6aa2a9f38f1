/** Goes before a view's GLSL, so that the compiler's line numbers are the view's own. */
export const OWN_LINES = '\n#line 1\n';

/** The compiler's complaints, each followed by the line that it is about. */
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

/** Throws an error that begins with `name` if either shader is wrong. */
export function compileProgram(
  gl: WebGL2RenderingContext,
  name: string,
  vertex: string,
  fragment: string,
): WebGLProgram {
  const program = gl.createProgram();
  const faults = [vertex, fragment].map((source, at) => {
    const shader = gl.createShader(at === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    if (!shader) return '';
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    const log = gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? '' : gl.getShaderInfoLog(shader);
    gl.deleteShader(shader);
    return explain(log ?? '', source);
  });
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) return program;
  const cause = faults.join('') || gl.getProgramInfoLog(program);
  gl.deleteProgram(program);
  throw new Error(`${name} does not compile:\n${cause}`);
}
