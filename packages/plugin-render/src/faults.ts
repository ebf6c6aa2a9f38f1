import { ShaderError } from './gl/program';

/** Reports each broken view once, as the window's `error` event, so that the rest can still be drawn. */
export class Faults {
  /** Why the page cannot be shown at all. */
  failure: Error | undefined;
  /** The first shader that the driver rejected. */
  shaderError: Error | undefined;
  private readonly reported = new WeakSet<object>();

  /** `onChange` is called when either field is set. */
  constructor(private readonly onChange: () => void) {}

  report(source: object, error: unknown): void {
    if (error instanceof ShaderError && !this.shaderError) {
      this.shaderError = error;
      queueMicrotask(this.onChange);
    }
    if (this.reported.has(source)) return;
    this.reported.add(source);
    reportError(error);
  }

  /** Gives nothing, and reports the error, if `make` throws. */
  attempt<T>(source: object, make: () => T): T | undefined {
    try {
      return make();
    } catch (error) {
      this.report(source, error);
      return undefined;
    }
  }

  fail(error: unknown): void {
    this.failure ??= error instanceof Error ? error : new Error(String(error));
    queueMicrotask(this.onChange);
  }
}
