import type { Postpone } from '@splodge/kernel';
import type { Chore } from './chore';

/** Words developed in one slice: about two milliseconds' worth. */
const SLICE = 1 << 19;

/**
 * Lets a snapshot be taken like a photograph. The layers are copied as they lie, which is quick, and
 * are cut into tiles afterwards, between steps.
 */
export class Darkroom {
  /** Room for all that changes on a busy page. What does not fit is developed at once. */
  static readonly BYTES = 20_000_000;
  private readonly waiting: { words: number; develop(): void }[] = [];
  private readonly room: Int32Array;
  private used = 0;

  constructor(bytes: number = Darkroom.BYTES) {
    this.room = new Int32Array(bytes / 4);
  }

  get isIdle(): boolean {
    return this.waiting.length === 0;
  }

  readonly postpone: Postpone = (words, develop) => {
    if (this.used + words.length > this.room.length) return undefined;
    const copy = this.room.subarray(this.used, this.used + words.length);
    copy.set(words);
    this.used += words.length;
    this.waiting.push({ words: words.length, develop });
    return copy;
  };

  developSlice(): void {
    const { waiting } = this;
    for (let words = 0; words < SLICE && waiting.length > 0; waiting.shift()) {
      waiting[0].develop();
      words += waiting[0].words;
    }
    if (this.isIdle) this.used = 0;
  }

  /** Develops all that is waiting now, and does not wait for what comes later. */
  *catchUp(): Chore<void> {
    for (const last = this.waiting.at(-1); last && this.waiting.includes(last); yield)
      this.developSlice();
  }
}
