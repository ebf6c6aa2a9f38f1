import { delay } from '../delay';
import { Program, type ProgramSource } from './program';

/** Milliseconds between asking the driver whether it has finished. */
const POLL_EVERY = 10;
/** Milliseconds between programs that are warmed, so that the driver keeps up with drawing too. */
const WARM_EVERY = 120;

/**
 * Compiles each program of one context once. With `KHR_parallel_shader_compile` it never waits for
 * the driver. Without it there is no way to ask, so a program counts as compiled once it is started.
 */
export class ProgramCache {
  private readonly programs = new Map<string, Program>();
  /** Those that something is waiting to draw with. */
  private readonly awaited = new Map<Program, Promise<void>>();
  private readonly parallel: KHR_parallel_shader_compile | null;
  private isDisposed = false;

  /** `onLoad` is called when a program that was requested too early has compiled. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly onLoad: () => void,
  ) {
    this.parallel = gl.getExtension('KHR_parallel_shader_compile');
  }

  get isLoading(): boolean {
    return this.awaited.size > 0;
  }

  async ready(): Promise<void> {
    while (this.isLoading) await Promise.all(this.awaited.values());
  }

  /** Starts the program if need be, and says whether `get` can now give it without waiting. */
  request(source: ProgramSource): boolean {
    const program = this.start(source);
    if (this.awaited.has(program)) return false;
    if (this.isCompiled(program)) return true;
    const loaded = this.compiled(program).then(() => {
      this.awaited.delete(program);
      this.onLoad();
    });
    this.awaited.set(program, loaded);
    return false;
  }

  /** Throws a `ShaderError` if the driver has rejected it. */
  get(source: ProgramSource): WebGLProgram {
    return this.start(source).finish();
  }

  /** Compiles programs before they are needed, one at a time. */
  async warm(sources: readonly ProgramSource[]): Promise<void> {
    for (const source of sources) {
      await delay(WARM_EVERY);
      if (this.isDisposed) return;
      await this.compiled(this.start(source));
    }
  }

  dispose(): void {
    this.isDisposed = true;
  }

  private start(source: ProgramSource): Program {
    const key = source.vertex + source.fragment;
    const program = this.programs.get(key) ?? new Program(this.gl, source);
    this.programs.set(key, program);
    return program;
  }

  private isCompiled({ handle }: Program): boolean {
    const { gl, parallel } = this;
    if (!parallel || this.isDisposed || gl.isContextLost()) return true;
    return gl.getProgramParameter(handle, parallel.COMPLETION_STATUS_KHR);
  }

  private async compiled(program: Program): Promise<void> {
    while (!this.isCompiled(program)) await delay(POLL_EVERY);
  }
}
