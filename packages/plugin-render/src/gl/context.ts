/** Milliseconds to wait for the browser to restore a context, and between tries for a new one. */
const RETRY_AFTER = 1200;
const MOST_TRIES = 3;
/** Losses in a row, each within `STABLE_AFTER` of the last, at which drawing itself is to blame. */
const MOST_LOSSES = 6;
/** Milliseconds. */
const STABLE_AFTER = 10_000;

/** Throws an error that says why, if the browser has no WebGL2. */
function openContext(canvas: HTMLCanvasElement): WebGL2RenderingContext {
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

export interface ContextListener {
  onLost(): void;
  /** There is a working context again: the old one, or one on a new canvas. */
  onRestored(): void;
  onGaveUp(error: Error): void;
}

/** Owns a canvas's WebGL context, and gets one back when it is lost. */
export class ContextManager {
  gl: WebGL2RenderingContext;
  private listening = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private losses = 0;
  private lostAt = Number.NEGATIVE_INFINITY;

  /** A canvas never gets a second context, so one that is not restored can only be replaced. */
  constructor(
    public canvas: HTMLCanvasElement,
    private readonly replacesCanvas: boolean,
    private readonly listener: ContextListener,
  ) {
    this.gl = openContext(canvas);
    this.listen();
  }

  dispose(): void {
    this.listening.abort();
    clearTimeout(this.timer);
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  private listen(): void {
    this.listening.abort();
    this.listening = new AbortController();
    const { signal } = this.listening;
    const restored = (): void => {
      clearTimeout(this.timer);
      this.listener.onRestored();
    };
    this.canvas.addEventListener('webglcontextlost', (event) => this.lose(event), { signal });
    this.canvas.addEventListener('webglcontextrestored', restored, { signal });
  }

  private lose(event: Event): void {
    // Without this, the browser never restores the context.
    event.preventDefault();
    this.losses = event.timeStamp - this.lostAt < STABLE_AFTER ? this.losses + 1 : 1;
    this.lostAt = event.timeStamp;
    this.listener.onLost();
    if (!this.replacesCanvas) return;
    if (this.losses < MOST_LOSSES) this.replaceLater(1);
    else this.giveUp(new Error('the browser keeps losing its WebGL context'));
  }

  private replaceLater(tries: number): void {
    // A hidden tab may be refused a context. It gets no animation frame, so this waits until it shows.
    this.timer = setTimeout(() => requestAnimationFrame(() => this.replace(tries)), RETRY_AFTER);
  }

  private replace(tries: number): void {
    if (this.listening.signal.aborted || !this.gl.isContextLost()) return;
    const canvas = this.canvas.cloneNode() as HTMLCanvasElement;
    try {
      this.gl = openContext(canvas);
    } catch (cause) {
      if (tries < MOST_TRIES) this.replaceLater(tries + 1);
      else this.giveUp(new Error('WebGL has stopped, and will not start again', { cause }));
      return;
    }
    this.canvas.replaceWith(canvas);
    this.canvas = canvas;
    this.listen();
    this.listener.onRestored();
  }

  private giveUp(error: Error): void {
    this.dispose();
    this.listener.onGaveUp(error);
  }
}
