import type { Context, Plugin } from '@splodge/kernel';
import { Samples } from './timing';

type Call = (...numbers: number[]) => number;

/** Adds up the time in one function of a kernel. */
export class KernelClock {
  calls = 0;
  private spent = 0;

  wrap(call: Call): Call {
    return (...numbers) => {
      const start = performance.now();
      const result = call(...numbers);
      this.spent += performance.now() - start;
      this.calls++;
      return result;
    };
  }

  /** Milliseconds since the last lap, less `overhead` for each call. */
  lap(overhead = 0): number {
    const spent = this.spent - overhead * this.calls;
    this.spent = this.calls = 0;
    return spent;
  }
}

/** What a clock reads for a call that does nothing. */
export function clockOverhead(): number {
  const clock = new KernelClock();
  const nothing = clock.wrap(() => 0);
  const laps = Array.from({ length: 200 }, () => {
    for (let i = 0; i < 500; i++) nothing(i, i, i);
    return clock.lap() / 500;
  });
  return new Samples(laps).median;
}

/** The same plugins, with a clock in `clocks` for each function that any gets from `context.wasm`. */
export function withClocks(plugins: readonly Plugin[], clocks: Map<string, KernelClock>): Plugin[] {
  return plugins.map((plugin) => ({
    ...plugin,
    setup(context) {
      const wasm: Context['wasm'] = (bytes, twin) => {
        const kernel = context.wasm(bytes, twin) as Record<string, Call>;
        const exported = WebAssembly.Module.exports(new WebAssembly.Module(bytes));
        const calls = exported
          .filter(({ kind }) => kind === 'function')
          .map(({ name }) => {
            const clock = new KernelClock();
            clocks.set(`${plugin.id}.${name}`, clock);
            return [name, clock.wrap(kernel[name].bind(kernel))];
          });
        return Object.fromEntries(calls);
      };
      return plugin.setup({ ...context, wasm });
    },
  }));
}
