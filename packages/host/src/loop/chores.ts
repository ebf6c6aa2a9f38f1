import type { Clock } from './loop';

/** Milliseconds after which a tick begins no more chores. */
const SPARE = 2;

/** Slices of slow work that take turns between steps, so that no tick gets a long slice of each. */
export class Chores {
  private turn = 0;

  constructor(
    private readonly clock: Clock,
    private readonly chores: readonly (() => void)[],
  ) {}

  /** Does each chore once at most, and always does one. */
  doSome(): void {
    const { clock, chores } = this;
    const end = clock.now() + SPARE;
    for (let done = 0; done < chores.length && (done === 0 || clock.now() < end); done++)
      chores[this.turn++ % chores.length]();
  }
}
