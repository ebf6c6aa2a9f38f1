import type { Postpone } from '@splodge/kernel';
import type { SlicedTask } from '../loop/sliced-task';

/** Words cut into tiles in one slice: about a millisecond's worth. */
const SLICE = 1 << 18;

/**
 * Keeps a snapshot from stalling a step. The changed tiles are copied into one buffer, which is quick,
 * and wait there to be cut into tiles between steps.
 */
export class SnapshotQueue {
  /** Enough for all that changes on a busy page. What does not fit is cut into tiles at once. */
  static readonly BYTES = 20_000_000;
  private readonly waiting: { words: number; makeTiles(): void }[] = [];
  private readonly buffer: Int32Array;
  private used = 0;
  /** Words of the buffer that have been written to, so that the system has mapped them. */
  private mapped = 0;

  constructor(bytes: number = SnapshotQueue.BYTES) {
    this.buffer = new Int32Array(bytes / 4);
  }

  get isIdle(): boolean {
    return this.waiting.length === 0;
  }

  readonly postpone: Postpone = (words, makeTiles) => {
    if (this.used + words > this.buffer.length) return undefined;
    this.used += words;
    this.waiting.push({ words, makeTiles });
    return this.buffer.subarray(this.used - words, this.used);
  };

  processSlice(): void {
    const { waiting, buffer } = this;
    // The first write to each page of memory is slow, and would double the first snapshot's stall.
    if (this.isIdle && this.mapped < buffer.length) {
      buffer.fill(0, this.mapped, this.mapped + SLICE);
      this.mapped += SLICE;
    }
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
