import { STEPS_PER_SECOND } from '@splodge/kernel';

/** Times are in milliseconds. */
export interface Clock {
  now(): number;
  /** Calls back once, no sooner than asked. Returns a function that calls it off. */
  after(delay: number, callback: () => void): () => void;
}

export const realClock: Clock = {
  now: () => performance.now(),
  after(delay, callback) {
    const timer = setTimeout(callback, Math.ceil(delay));
    return () => clearTimeout(timer);
  },
};

const STEP_MS = 1000 / STEPS_PER_SECOND;
/** Steps in one tick: enough for a timer that fires at 15 Hz. */
export const MOST_CATCH_UP = 4;
/** Steps. A hiccup as short as this is made up over the next ticks. A world that is later lets the time go. */
const LONGEST_HICCUP = 20;
/** Steps. A tick that lands on a step's very moment must not miss it by a rounding error. */
const SLACK = 1e-6;

/** Ticks about once a step, and says how many steps have fallen due. */
export class Loop {
  private origin = 0;
  private counted = 0;
  private callOff: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly tick: (steps: number) => void,
  ) {}

  get isRunning(): boolean {
    return this.callOff !== undefined;
  }

  start(): void {
    if (this.isRunning) return;
    this.origin = this.clock.now();
    this.counted = 0;
    this.sleep();
  }

  stop(): void {
    this.callOff?.();
    this.callOff = undefined;
  }

  private sleep(): void {
    const next = this.origin + (this.counted + 1) * STEP_MS;
    this.callOff = this.clock.after(Math.max(0, next - this.clock.now()), this.wake);
  }

  private readonly wake = (): void => {
    const passed = Math.floor((this.clock.now() - this.origin) / STEP_MS + SLACK);
    const due = Math.min(passed - this.counted, MOST_CATCH_UP);
    this.counted = passed - this.counted > LONGEST_HICCUP ? passed : this.counted + due;
    this.tick(due);
    if (this.isRunning) this.sleep();
  };
}
