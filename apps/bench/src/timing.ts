function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Some systems count CPU time only in ticks of 10 ms or more. */
function isCpuClockFine(): boolean {
  const start = cpuMilliseconds();
  let now = start;
  while (now === start) now = cpuMilliseconds();
  return now - start < 0.1;
}

const USES_CPU_CLOCK = isCpuClockFine();

/**
 * Milliseconds that `work` takes. The wall clock also counts other programs' turns, and the CPU
 * clock also counts the engine's other threads, so the lesser of the two is nearer the truth.
 */
export function time(work: () => void): number {
  const cpu = cpuMilliseconds();
  const start = performance.now();
  work();
  const wall = performance.now() - start;
  return USES_CPU_CLOCK ? Math.min(wall, cpuMilliseconds() - cpu) : wall;
}

/** Timings of one piece of work, in milliseconds. */
export class Samples {
  constructor(readonly values: number[] = []) {}

  get median(): number {
    return this.quantile(0.5);
  }

  get mean(): number {
    return this.values.reduce((sum, value) => sum + value, 0) / this.values.length;
  }

  get p99(): number {
    return this.quantile(0.99);
  }

  get worst(): number {
    return this.quantile(1);
  }

  /** The least value that this share of them do not exceed. */
  quantile(share: number): number {
    const sorted = this.values.toSorted((a, b) => a - b);
    return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
  }
}

export interface Runner {
  step(): void;
  /** Samples in each of its turns. */
  readonly turn: number;
  /** Steps in each sample, for work too quick for the clock. */
  readonly batch?: number;
  /** Runs, untimed, before each turn. */
  prepare?(): void;
  /** Runs, untimed, before each sample. */
  between?(): void;
}

/** Gives the runners turns, so that a machine that speeds up or slows down does so for all. */
export function race<Name extends string>(
  runners: Record<Name, Runner>,
  rounds: number,
  warmUpRounds = 2,
): Record<Name, Samples> {
  const lanes = Object.entries<Runner>(runners).map(([name, runner]) => {
    const { step, batch = 1 } = runner;
    const work = (): void => {
      for (let i = 0; i < batch; i++) step();
    };
    return { name, runner, batch, work, samples: new Samples() };
  });
  for (let round = -warmUpRounds; round < rounds; round++) {
    for (const { runner, batch, work, samples } of lanes) {
      runner.prepare?.();
      for (let i = 0; i < runner.turn; i++) {
        runner.between?.();
        const each = time(work) / batch;
        if (round >= 0) samples.values.push(each);
      }
    }
  }
  const entries = lanes.map(({ name, samples }) => [name, samples]);
  return Object.fromEntries(entries);
}
