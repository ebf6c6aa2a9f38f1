/** One thing that a scan stops on. */
export interface Stop {
  /** The share of the usual time for which it stays here. The default is 1. */
  readonly dwell?: number;
  show(): void;
}

/** A child needs longer for the first stop, since she has only just pressed. */
const FIRST_DWELL = 1.5;
/** A scan that has gone round this often with no press rests, so that a table that is left is still. */
const ROUNDS = 3;
/** Milliseconds. A second press as soon as this is a tremor or a double tap. */
const TREMOR = 300;

interface Round {
  readonly stops: readonly Stop[];
  at: number;
  steps: number;
  resolve(at: number | undefined): void;
}

/** Steps through stops until one is chosen: by itself for one switch, and by hand for two. It has no DOM. */
export class Scanner {
  /** Seconds on each stop. With none, only `step` moves it on. */
  dwell: number | undefined;
  private round: Round | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isResting = false;
  private chosenAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly onRest: () => void) {}

  /** Resolves with the stop that is chosen, or with none if the scan is interrupted. */
  async pick<One extends Stop>(stops: readonly One[], from = 0): Promise<One | undefined> {
    this.interrupt();
    const at = await new Promise<number | undefined>((resolve) => {
      this.round = { stops, at: from, steps: 0, resolve };
      this.show(this.round);
    });
    return at === undefined ? undefined : stops[at];
  }

  step(): void {
    const { round } = this;
    if (!round) return;
    round.at = (round.at + 1) % round.stops.length;
    round.steps++;
    this.show(round);
  }

  /** A press that wakes a resting scan chooses nothing. */
  choose(): void {
    const { round } = this;
    if (!round || (this.dwell && performance.now() - this.chosenAt < TREMOR)) return;
    this.chosenAt = performance.now();
    round.steps = 0;
    if (this.isResting) this.show(round);
    else this.finish(round.at);
  }

  interrupt(): void {
    this.finish(undefined);
  }

  private finish(at: number | undefined): void {
    clearTimeout(this.timer);
    this.round?.resolve(at);
    this.round = undefined;
  }

  private show({ stops, at, steps }: Round): void {
    clearTimeout(this.timer);
    stops[at].show();
    this.isResting = !!this.dwell && steps >= ROUNDS * stops.length;
    if (this.isResting) this.onRest();
    else if (this.dwell && stops.length > 1) {
      const share = Math.max(stops[at].dwell ?? 1, steps === 0 ? FIRST_DWELL : 0);
      this.timer = setTimeout(() => this.step(), 1000 * this.dwell * share);
    }
  }
}
