import type { PageSnapshot } from '../page/snapshot';
import { SnapshotQueue } from '../page/snapshot-queue';
import { SnapshotStack } from './snapshot-stack';

export interface StackLimits {
  readonly depth: number;
  readonly bytes: number;
}

/** The bytes that a tab on an old tablet can spare, less the `SnapshotQueue`'s. */
export const LIMITS: StackLimits = { depth: 100, bytes: 128_000_000 - SnapshotQueue.BYTES };
/** For each of these shares of the limit that is passed, one slice is packed between steps. */
const PACK_ABOVE = [0.5, 0.6, 0.7];
/** Enough for a double tap beside another hand. They are not counted against the limit, so they must be few. */
const MOST_WAITING = 3;

/** A stack of snapshots, each with a note. To stay within the limits the oldest are packed, and then dropped. */
export class NotedStack<Note> {
  private readonly stack: SnapshotStack;
  private allNotes: Note[] = [];
  /** The newest snapshots, oldest first. Weighing one at once would force its tiles to be made at once. */
  private readonly waiting: PageSnapshot[] = [];

  constructor(private readonly limits: StackLimits) {
    this.stack = new SnapshotStack(limits.depth);
  }

  /** Oldest first. */
  get notes(): readonly Note[] {
    const depth = Math.min(this.limits.depth, this.stack.depth + this.waiting.length);
    if (this.allNotes.length > depth) this.allNotes.splice(0, this.allNotes.length - depth);
    return this.allNotes;
  }

  /** Returns the snapshots, with the newest among them, all within the limits. It may be slow. */
  settle(): SnapshotStack {
    for (const snapshot of this.waiting.splice(0)) this.stack.push(snapshot);
    this.fit();
    return this.stack;
  }

  /** Does a slice or two of what `settle` would, but leaves the newest `spared` waiting. */
  tidy(spared: number): void {
    const { stack, waiting, limits } = this;
    if (stack.isPacked) stack.dropTo(limits.bytes);
    const hasRoom = stack.isPacked || stack.bytes <= limits.bytes;
    if (hasRoom && waiting.length > spared) stack.push(waiting.shift() as PageSnapshot);
    else for (const share of PACK_ABOVE) stack.packTowards(share * limits.bytes);
  }

  push(snapshot: PageSnapshot, note: Note): void {
    this.allNotes.push(note);
    if (this.waiting.push(snapshot) <= MOST_WAITING) return;
    this.stack.push(this.waiting.shift() as PageSnapshot);
    this.fit();
  }

  pop(): { snapshot: PageSnapshot; note: Note } | undefined {
    const snapshot = this.waiting.pop() ?? this.stack.pop();
    return snapshot && { snapshot, note: this.allNotes.pop() as Note };
  }

  clear(): void {
    this.waiting.length = 0;
    this.allNotes = [];
    this.stack.clear();
  }

  private fit(): void {
    this.stack.packTo(this.limits.bytes);
    this.stack.dropTo(this.limits.bytes);
  }
}

/** Fits two stacks into one limit. Both are packed before either drops anything. */
export function share(undos: SnapshotStack, redos: SnapshotStack, bytes: number): void {
  redos.packTo(bytes - undos.bytes);
  undos.packTo(bytes - redos.bytes);
  redos.dropTo(bytes - undos.bytes);
  undos.dropTo(bytes - redos.bytes);
}
