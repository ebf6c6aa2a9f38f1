import type { Clock } from './loop';

/** Milliseconds for each of its steps, after which a tick begins no more chores. */
const SPARE = 2;

/** Slices of slow work that take turns between steps, so that no tick gets a long slice of each. */
export class Chores {
  private turn = 0;
  private isPutOff = false;
  private satOut = false;

  constructor(
    private readonly clock: Clock,
    private readonly chores: readonly (() => void)[],
  ) {}

  /** This tick has had slow work already. Chores never sit out two running, or drumming would stop the saves. */
  putOff(): void {
    this.isPutOff = !this.satOut;
  }

  /** Does each chore once at most for each step that the tick took, and at least one unless they are put off. */
  doSome(steps = 1): void {
    this.satOut = this.isPutOff;
    this.isPutOff = false;
    if (this.satOut) return;
    const { clock, chores } = this;
    const rounds = Math.max(1, steps);
    const end = clock.now() + rounds * SPARE;
    for (let done = 0; done < rounds * chores.length && (done === 0 || clock.now() < end); done++)
      chores[this.turn++ % chores.length]();
  }
}
