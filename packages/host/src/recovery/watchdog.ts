import type { Clock } from '../loop/loop';

/** Milliseconds. */
const ROUND = 1000;

/**
 * Calls `onSilent` when a worker that should answer has been silent for so many seconds. It counts its own rounds
 * and not the time, so a device that sleeps, or a main thread that stalls, is not taken for a hung worker.
 */
export class Watchdog {
  private silent = 0;
  private callOff: (() => void) | undefined;

  /** `poll` says whether an answer is due, and may ask for one. While none is, no timer is set. */
  constructor(
    private readonly clock: Clock,
    private readonly patience: number,
    private readonly poll: () => boolean,
    private readonly onSilent: () => void,
  ) {}

  noteAnswer(): void {
    this.silent = 0;
  }

  wake(): void {
    this.callOff ??= this.clock.after(ROUND, this.round);
  }

  stop(): void {
    this.callOff?.();
    this.callOff = undefined;
    this.silent = 0;
  }

  private readonly round = (): void => {
    this.callOff = undefined;
    if (!this.poll()) this.stop();
    else if (++this.silent <= this.patience) this.wake();
    else this.onSilent();
  };
}
