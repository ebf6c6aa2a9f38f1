import type { PageSnapshot } from '../page/snapshot';
import { SnapshotQueue } from '../page/snapshot-queue';
import { SnapshotStack, type StackLimits } from './snapshot-stack';

/** The bytes that a tab on an old tablet can spare, less the `SnapshotQueue`'s. */
export const LIMITS: StackLimits = { depth: 100, bytes: 128_000_000 - SnapshotQueue.BYTES };
/** For each of these shares of the limit that is passed, one slice is packed between steps. */
const PACK_ABOVE = [0.5, 0.6, 0.7];

/** A stack of snapshots, each with a note. The oldest are dropped to stay within the limits. */
export class NotedStack<Note> {
  private readonly stack: SnapshotStack;
  private allNotes: Note[] = [];
  /** The newest snapshot, until `settle`. Weighing it at once would force its tiles to be made at once. */
  private newest: PageSnapshot | undefined;

  constructor(private readonly limits: StackLimits) {
    this.stack = new SnapshotStack(limits);
  }

  /** Oldest first. */
  get notes(): readonly Note[] {
    const depth = Math.min(this.limits.depth, this.stack.depth + (this.newest ? 1 : 0));
    if (this.allNotes.length > depth) this.allNotes.splice(0, this.allNotes.length - depth);
    return this.allNotes;
  }

  /** Returns the snapshots, with the newest among them. */
  settle(): SnapshotStack {
    if (this.newest) this.stack.push(this.newest);
    this.newest = undefined;
    return this.stack;
  }

  /** Weighs the newest once its tiles are made, or else packs a slice or two, so that the next seldom has to wait. */
  tidy(hasTiles: boolean): void {
    if (this.newest && hasTiles) this.settle();
    else for (const share of PACK_ABOVE) this.stack.packTowards(share * this.limits.bytes);
  }

  push(snapshot: PageSnapshot, note: Note): void {
    this.settle();
    this.newest = snapshot;
    this.allNotes.push(note);
  }

  pop(): { snapshot: PageSnapshot; note: Note } | undefined {
    const snapshot = this.settle().pop();
    return snapshot && { snapshot, note: this.allNotes.pop() as Note };
  }

  clear(): void {
    this.newest = undefined;
    this.allNotes = [];
    this.stack.clear();
  }
}

/** Fits two stacks into one limit. Both are packed before either drops anything. */
export function share(undos: SnapshotStack, redos: SnapshotStack, bytes: number): void {
  redos.packTo(bytes - undos.bytes);
  undos.packTo(bytes - redos.bytes);
  redos.dropTo(bytes - undos.bytes);
  undos.dropTo(bytes - redos.bytes);
}
