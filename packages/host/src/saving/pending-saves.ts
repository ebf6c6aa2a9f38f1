import type { Clock } from '../loop/loop';
import type { SaveKind } from '../protocol/messages';
import { Watchdog } from '../recovery/watchdog';

/** Follows each save from the world, through the save worker, to the store. */
export class PendingSaves {
  private readonly watch: Watchdog;
  private unwritten = 0;
  /** A page has been sent to the gallery since `filed` last waited. */
  private isFiling = false;
  private readonly onWritten: (() => void)[] = [];
  private storing = Promise.resolve();

  /** `onHung` is called if the save worker is silent for `patience` seconds while it has work. */
  constructor(clock: Clock, patience: number, onHung: () => void) {
    this.watch = new Watchdog(clock, patience, () => this.unwritten > 0, onHung);
  }

  noteOrdered(kind: SaveKind): void {
    this.unwritten++;
    this.isFiling ||= kind === 'filed';
    this.watch.wake();
  }

  /**
   * The save worker has made a file. `store` runs once the files before it have been stored, and can ask
   * whether it is still the last that was ordered.
   */
  noteWritten(store: (isLast: () => boolean) => Promise<void>): void {
    const isLast = (): boolean => this.isLast(storing);
    const storing = this.storing.then(() => store(isLast));
    this.storing = storing;
    this.release(1);
  }

  /** The save worker has gone, with all that it had. */
  noteLost(): void {
    this.release(this.unwritten);
  }

  async saved(): Promise<void> {
    if (this.unwritten > 0) {
      await new Promise<void>((resolve) => {
        this.onWritten.push(resolve);
      });
    }
    const { storing } = this;
    await storing;
    // A save that was refused may have been ordered again.
    if (!this.isLast(storing)) await this.saved();
  }

  async filed(): Promise<void> {
    if (this.isFiling) await this.saved();
    if (this.unwritten === 0) this.isFiling = false;
  }

  private isLast(storing: Promise<void>): boolean {
    return this.unwritten === 0 && storing === this.storing;
  }

  private release(count: number): void {
    this.unwritten = Math.max(0, this.unwritten - count);
    this.watch.noteAnswer();
    if (this.unwritten === 0) for (const resolve of this.onWritten.splice(0)) resolve();
  }
}
