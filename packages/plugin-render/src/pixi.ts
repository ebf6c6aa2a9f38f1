// Swaps the code that pixi would generate for plain functions, so that no `eval` is needed.
import 'pixi.js/unsafe-eval';
import { Ticker, WebGLRenderer } from 'pixi.js';

function openContext(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  let cause = '';
  const listen = (event: Event): void => {
    cause = (event as WebGLContextEvent).statusMessage;
  };
  canvas.addEventListener('webglcontextcreationerror', listen);
  // pixi warns if there is no stencil buffer.
  const gl = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    stencil: true,
  });
  canvas.removeEventListener('webglcontextcreationerror', listen);
  if (gl) return gl;
  throw new Error(`WebGL2 is missing or turned off in this browser${cause ? ` (${cause})` : ''}`);
}

export async function startPixi(canvas: HTMLCanvasElement): Promise<WebGLRenderer> {
  const context = openContext(canvas);
  // pixi's housekeeping would ask for every animation frame, even on a still page.
  Ticker.system.autoStart = false;
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, context, width: 1, height: 1, skipExtensionImports: true });
  return renderer;
}
