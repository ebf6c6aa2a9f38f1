/** Throws an error that says why, if the browser has no WebGL2. */
export function openContext(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  let cause = '';
  const listen = (event: Event): void => {
    cause = (event as WebGLContextEvent).statusMessage;
  };
  canvas.addEventListener('webglcontextcreationerror', listen);
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  canvas.removeEventListener('webglcontextcreationerror', listen);
  if (gl) return gl;
  throw new Error(`WebGL2 is missing or turned off in this browser${cause ? ` (${cause})` : ''}`);
}
