import {
  DT,
  type Gesture,
  LONGEST_LOG,
  type LogEntry,
  type Snapshot,
  STEPS_PER_SECOND,
  type World,
} from '@splodge/kernel';
import { writePage } from '@splodge/page-file';
import { SCENE_VERSION, type Scene, type SceneStep } from '@splodge/scene';

const MINUTE = 60 * STEPS_PER_SECOND;
/** Commands in one leg. Beyond this a recording is under a minute long, and still whole. */
export const MOST_COMMANDS: number = LONGEST_LOG / 2;
/** More than the history holds. */
const MOST_BOOKMARKS = 400;

/** A page, and a scene that takes it to the world with this hash. */
export interface Recording {
  /** A `.splodge` file. */
  readonly page: Uint8Array;
  readonly scene: Scene;
  readonly hash: string;
}

/** Commands, newest first, so that what an undo leaves and what it takes back share their past. */
interface Link {
  readonly entry: LogEntry;
  readonly before: Link | undefined;
  readonly count: number;
}

/** Up to a minute of play from one snapshot. */
interface Leg {
  readonly start: Snapshot;
  readonly step: number;
  readonly fingers: readonly Pick<Gesture, 'finger' | 'time'>[];
  readonly bookmarks: Map<number, Link | undefined>;
  last: Link | undefined;
}

function entriesOf({ last }: Leg): LogEntry[] {
  const entries: LogEntry[] = [];
  for (let link = last; link; link = link.before) entries.push(link.entry);
  return entries.reverse();
}

/**
 * Keeps the last minute or two of what led to the page as it is. A scene cannot undo, so an undo winds
 * the recording back, and a redo winds it on.
 */
export class Recorder {
  /** The one being made, after the one before it if there is one. */
  private legs: Leg[] = [];
  private seen: LogEntry | undefined;
  private bookmarks = 0;

  constructor(
    private readonly world: World,
    private readonly seed: number | undefined,
  ) {
    this.startAfresh();
  }

  /** Call it after every step. */
  follow(): void {
    this.catchUp();
    const { leg } = this;
    const isOver = this.world.steps - leg.step >= MINUTE || (leg.last?.count ?? 0) >= MOST_COMMANDS;
    if (isOver) this.legs = [leg, this.newLeg()];
  }

  startAfresh(): void {
    this.legs = [this.newLeg()];
    this.seen = this.world.log.at(-1);
  }

  bookmark(): number {
    this.catchUp();
    const { bookmarks, last } = this.leg;
    bookmarks.set(++this.bookmarks, last);
    bookmarks.delete(this.bookmarks - MOST_BOOKMARKS);
    return this.bookmarks;
  }

  /** The world has just been restored, to this bookmark or to some other page. */
  windTo(bookmark = 0): void {
    const at = this.legs.findIndex(({ bookmarks }) => bookmarks.has(bookmark));
    if (at < 0) {
      this.startAfresh();
      return;
    }
    this.legs.length = at + 1;
    this.leg.last = this.leg.bookmarks.get(bookmark);
    this.seen = undefined;
  }

  recording(): Recording {
    this.catchUp();
    const { world, legs, seed } = this;
    const [{ start, step: first, fingers }] = legs;
    const timeOf = (step: number): number => Number(((step - first) * DT).toFixed(3));
    const steps: SceneStep[] = [
      // A scene lets go of any finger that it never names. This touch names it, and changes nothing.
      ...fingers.map((finger) => ({ at: 0, do: 'touch', phase: 'move', ...finger })),
      ...legs.flatMap(entriesOf).map(({ step, command }) => ({ at: timeOf(step), ...command })),
    ];
    const hash = world.hash();
    const about = `Recorded play. From the page that came with it, it ends on the hash ${hash}.`;
    const seconds = timeOf(world.steps);
    return {
      page: writePage({ snapshot: start }),
      scene: { splodge: SCENE_VERSION, about, seed, seconds, steps },
      hash,
    };
  }

  private get leg(): Leg {
    return this.legs[this.legs.length - 1];
  }

  private newLeg(): Leg {
    const { world } = this;
    const fingers = world.gestures.map(({ finger, time }) => ({ finger, time }));
    const start = world.snapshot();
    return { start, step: world.steps, fingers, bookmarks: new Map(), last: undefined };
  }

  /** The world's log drops its older half when it is full, so our place in it is an entry, not an index. */
  private catchUp(): void {
    const { leg, seen, world } = this;
    const { log } = world;
    const from = seen ? log.lastIndexOf(seen) + 1 : 0;
    for (let at = from; at < log.length; at++) {
      leg.last = { entry: log[at], before: leg.last, count: (leg.last?.count ?? 0) + 1 };
    }
    this.seen = log.at(-1);
  }
}
