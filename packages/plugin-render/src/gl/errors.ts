/**
 * Runs some WebGL calls, and throws if the driver refuses any, as it does when it is out of memory.
 * Asking waits for the GPU, so this is not for every frame.
 */
export function throwIfRefused<T>(gl: WebGL2RenderingContext, what: string, calls: () => T): T {
  // Each kind of error has its own flag, and each reading clears one.
  while (gl.getError() !== gl.NO_ERROR && !gl.isContextLost());
  const result = calls();
  const code = gl.getError();
  if (code === gl.NO_ERROR || gl.isContextLost()) return result;
  throw new Error(`the graphics driver refused to draw ${what} (WebGL error ${code})`);
}
