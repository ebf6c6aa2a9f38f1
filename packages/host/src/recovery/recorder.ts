import {
  DT,
  type Gesture,
  LONGEST_LOG,
  type Log,
  type LogEntry,
  type Postpone,
  type Snapshot,
  STEPS_PER_SECOND,
  type World,
} from '@splodge/kernel';
import { writePage } from '@splodge/page-file';
import { SCENE_VERSION, type Scene, type SceneStep } from '@splodge/scene';

const MINUTE = 60 * STEPS_PER_SECOND;
/** Commands in one segment. Beyond this a recording is under a minute long, and still whole. */
export const MOST_COMMANDS: number = LONGEST_LOG / 2;
/** More than the number of snapshots that undo and redo can hold. */
const MOST_BOOKMARKS = 400;

/** A page, and a scene that takes it to the world with this hash. */
export interface Recording {
  /** A `.splodge` file. */
  readonly page: Uint8Array;
  readonly scene: Scene;
  readonly hash: string;
}

/** A stretch of the world's log with no undo in it. Runs form a tree, which branches at each undo. */
interface Run {
  readonly from: number;
  readonly to: number;
  readonly before: Run | undefined;
}

/** Up to a minute of play from one snapshot. */
interface Segment {
  readonly start: Snapshot;
  readonly step: number;
  readonly fingers: readonly Pick<Gesture, 'finger' | 'time'>[];
  /** Where the log stood. */
  readonly first: number;
  readonly bookmarks: Map<number, Run>;
  last: Run;
}

function entriesOf(segments: readonly Segment[], log: Log): LogEntry[] {
  const runs: Run[] = [];
  for (const { last } of [...segments].reverse()) {
    for (let run: Run | undefined = last; run; run = run.before) runs.unshift(run);
  }
  const entries = log.entries();
  return runs.flatMap(({ from, to }) => entries.slice(from - log.start, to - log.start));
}

/**
 * Keeps the last minute or two of what led to the page as it is. A scene cannot undo, so an undo winds
 * the recording back, and a redo winds it on.
 */
export class Recorder {
  /** The previous segment, if there is one, and then the one being recorded. */
  private segments: Segment[] = [];
  private bookmarks = 0;

  constructor(
    private readonly world: World,
    private readonly seed: number | undefined,
    private readonly postpone: Postpone,
  ) {
    this.startAfresh();
  }

  /** Call it after every step. */
  follow(): void {
    const { segment, world } = this;
    if (world.steps - segment.step < MINUTE && world.log.end - segment.first < MOST_COMMANDS)
      return;
    this.catchUp();
    this.segments = [segment, this.newSegment()];
  }

  startAfresh(): void {
    this.segments = [this.newSegment()];
  }

  bookmark(): number {
    this.catchUp();
    const { bookmarks, last } = this.segment;
    bookmarks.set(++this.bookmarks, last);
    bookmarks.delete(this.bookmarks - MOST_BOOKMARKS);
    return this.bookmarks;
  }

  /** The world has just been restored, to this bookmark or to some other page. */
  windTo(bookmark = 0): void {
    const at = this.segments.findIndex(({ bookmarks }) => bookmarks.has(bookmark));
    if (at < 0) {
      this.startAfresh();
      return;
    }
    this.segments.length = at + 1;
    const { end } = this.world.log;
    this.segment.last = { from: end, to: end, before: this.segment.bookmarks.get(bookmark) };
  }

  recording(): Recording {
    this.catchUp();
    const { world, seed } = this;
    const whole = this.segments.filter(({ first }) => first >= world.log.start);
    const segments = whole.length > 0 ? whole : [this.newSegment()];
    const [{ start, step: first, fingers }] = segments;
    const timeOf = (step: number): number => Number(((step - first) * DT).toFixed(3));
    const steps: SceneStep[] = [
      // A scene lets go of any finger that it never names. This touch names it, and changes nothing.
      ...fingers.map((finger) => ({ at: 0, do: 'touch', phase: 'move', ...finger })),
      ...entriesOf(segments, world.log).map(({ step, command }) => ({
        at: timeOf(step),
        ...command,
      })),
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

  private get segment(): Segment {
    return this.segments[this.segments.length - 1];
  }

  private newSegment(): Segment {
    const { world } = this;
    const fingers = world.gestures.map(({ finger, time }) => ({ finger, time }));
    const start = world.snapshot(this.postpone);
    const first = world.log.end;
    const last = { from: first, to: first, before: undefined };
    return { start, step: world.steps, fingers, first, bookmarks: new Map(), last };
  }

  private catchUp(): void {
    this.segment.last = { ...this.segment.last, to: this.world.log.end };
  }
}
