import type { SyncHook, World } from '@splodge/kernel';

type AnyHook = SyncHook<unknown[]>;

/** The kernel's hooks, and those that plugins publish as `hooks` in their APIs. */
function hooksOf(world: World): Set<AnyHook> {
  const tables = [world, ...world.plugins.map((plugin) => world.api(plugin))].map(
    (owner) => (owner as { hooks?: Record<string, AnyHook> } | undefined)?.hooks ?? {},
  );
  return new Set(tables.flatMap(Object.values).filter((hook) => hook?.intercept));
}

export interface Profile {
  readonly steps: number;
  /** Milliseconds in all of those steps, by the name of the tap. */
  readonly spent: ReadonlyMap<string, number>;
}

/**
 * Times every tap during a step, as an interceptor. A tap is charged only its own time: when a
 * hammer's press is read by the paper, that part is the paper's.
 */
export class Profiler {
  isOn = false;
  private spent = new Map<string, number>();
  /** How many have been timed since the last `take`. */
  steps = 0;
  private isTiming = false;
  private running: string | undefined;
  private since = 0;

  constructor(
    world: World,
    private readonly clock: () => number = () => performance.now(),
  ) {
    world.hooks.step.intercept({
      call: () => {
        this.isTiming = this.isOn;
        if (this.isOn) this.steps++;
      },
      done: () => {
        this.isTiming = false;
      },
    });
    for (const hook of hooksOf(world)) {
      hook.intercept({
        register: (tap) => ({ ...tap, fn: this.timed(tap.name, tap.fn as () => unknown) }),
      });
    }
  }

  /** What has been measured since the last call. */
  take(): Profile {
    const { steps, spent } = this;
    this.steps = 0;
    this.spent = new Map();
    return { steps, spent };
  }

  private timed(name: string, listener: (...args: unknown[]) => unknown): typeof listener {
    return (...args) => {
      if (!this.isTiming) return listener(...args);
      const outer = this.running;
      this.handTo(name);
      try {
        return listener(...args);
      } finally {
        this.handTo(outer);
      }
    };
  }

  private handTo(next: string | undefined): void {
    const { running, spent } = this;
    const now = this.clock();
    if (running) spent.set(running, (spent.get(running) ?? 0) + now - this.since);
    this.running = next;
    this.since = now;
  }
}
