import type { Postpone } from '@splodge/kernel';
import type { SlicedTask } from '../loop/sliced-task';

/** Words cut into tiles in one slice: about two milliseconds' worth. */
const SLICE = 1 << 19;

/**
 * Keeps a snapshot from stalling a step. The layers are copied whole, which is quick, and wait here to
 * be cut into tiles between steps.
 */
export class SnapshotQueue {
  /** Enough for all that changes on a busy page. What does not fit is cut into tiles at once. */
  static readonly BYTES = 20_000_000;
  private readonly waiting: { words: number; makeTiles(): void }[] = [];
  private readonly buffer: Int32Array;
  private used = 0;

  constructor(bytes: number = SnapshotQueue.BYTES) {
    this.buffer = new Int32Array(bytes / 4);
  }

  get isIdle(): boolean {
    return this.waiting.length === 0;
  }

  readonly postpone: Postpone = (words, makeTiles) => {
    if (this.used + words.length > this.buffer.length) return undefined;
    const copy = this.buffer.subarray(this.used, this.used + words.length);
    copy.set(words);
    this.used += words.length;
    this.waiting.push({ words: words.length, makeTiles });
    return copy;
  };

  processSlice(): void {
    const { waiting } = this;
    for (let words = 0; words < SLICE && waiting.length > 0; waiting.shift()) {
      waiting[0].makeTiles();
      words += waiting[0].words;
    }
    if (this.isIdle) this.used = 0;
  }

  /** Processes all that is waiting now, and does not wait for what comes later. */
  *catchUp(): SlicedTask<void> {
    for (const last = this.waiting.at(-1); last && this.waiting.includes(last); yield)
      this.processSlice();
  }
}
