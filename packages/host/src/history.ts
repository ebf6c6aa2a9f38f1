import type { Snapshot, World } from '@splodge/kernel';
import { weigh } from './weigh';

export interface HistoryLimits {
  readonly depth: number;
  readonly bytes: number;
}

/** The bytes are what a tab on an old tablet can spare. */
const LIMITS: HistoryLimits = { depth: 100, bytes: 128_000_000 };
/** Seconds. The fingers of one hand land within this of each other, and are one stroke. */
const TOGETHER = 0.08;

interface Entry {
  readonly snapshot: Snapshot;
  /** The fingers whose stroke this takes back, and the event time at which the first came down. */
  readonly fingers: string[];
  readonly time: number;
  /** What it holds that the entry before does not. A tile is only ever shared by a run of neighbours. */
  bytes: number;
}

/** Undo of the whole world. */
export class History {
  private readonly entries: Entry[] = [];

  constructor(
    private readonly world: World,
    private readonly limits: HistoryLimits = LIMITS,
  ) {}

  get depth(): number {
    return this.entries.length;
  }

  get bytes(): number {
    return this.entries.reduce((sum, entry) => sum + entry.bytes, 0);
  }

  /** Call it before a change that should be one undo. */
  remember(fingers: string[] = [], time = 0): Snapshot {
    const { entries, limits } = this;
    const snapshot = this.world.snapshot();
    entries.push({ snapshot, fingers, time, bytes: weigh(snapshot, entries.at(-1)?.snapshot) });
    while (entries.length > 1 && (entries.length > limits.depth || this.bytes > limits.bytes)) {
      entries.shift();
      entries[0].bytes = weigh(entries[0].snapshot);
    }
    return snapshot;
  }

  /** Each finger starts an undo of its own, so a resting thumb does not join the strokes beside it. */
  beforeFinger(finger: string, time: number | undefined): void {
    const last = this.entries.at(-1);
    const isStillDown = this.world.gestures.some((gesture) => gesture.finger === last?.fingers[0]);
    if (last && isStillDown && time !== undefined && time - last.time <= TOGETHER) {
      last.fingers.push(finger);
    } else {
      this.remember([finger], time);
    }
  }

  undo(): void {
    const entry = this.entries.pop();
    if (entry) this.goTo(entry.snapshot);
  }

  /** Takes back the latest strokes, as far as they were made by these fingers alone. */
  retract(fingers: readonly string[]): void {
    const isTheirs = (entry: Entry | undefined): boolean =>
      !!entry?.fingers.length && entry.fingers.every((finger) => fingers.includes(finger));
    let earliest: Entry | undefined;
    while (isTheirs(this.entries.at(-1))) earliest = this.entries.pop();
    if (earliest) this.goTo(earliest.snapshot);
  }

  /** Replaces the world with a saved page, which has no history. */
  open(snapshot: Snapshot): void {
    this.goTo(snapshot);
    this.entries.length = 0;
  }

  private goTo(snapshot: Snapshot): void {
    this.world.restore(snapshot);
    // The fingers that were down at that moment have long since moved on.
    if (this.world.gestures.length > 0) this.world.send({ do: 'vouch', fingers: [] });
  }
}
