/** Milliseconds. A short run shows nothing. */
const QUIET_AT_FIRST = 500;
const BETWEEN_UPDATES = 100;
const CLEAR_LINE = '\r\x1b[K';

/** One line on standard error that says how far a scene has got, if a person is there to see it. */
export class Progress {
  private due = performance.now() + QUIET_AT_FIRST;
  private isShowing = false;

  constructor(
    private readonly seconds: number,
    private readonly stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
  ) {}

  reach(seconds: number): void {
    if (!this.stream.isTTY || performance.now() < this.due) return;
    this.due = performance.now() + BETWEEN_UPDATES;
    this.isShowing = true;
    const percent = Math.floor((100 * seconds) / this.seconds) || 0;
    this.stream.write(`${CLEAR_LINE}${seconds.toFixed(1)} of ${this.seconds} s (${percent}%)`);
  }

  end(): void {
    if (this.isShowing) this.stream.write(CLEAR_LINE);
  }
}
