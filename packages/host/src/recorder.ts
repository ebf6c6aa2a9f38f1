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

/** A stretch of the world's log with no undo in it. What an undo leaves and takes back share their past. */
interface Run {
  readonly from: number;
  readonly to: number;
  readonly before: Run | undefined;
}

/** Up to a minute of play from one snapshot. */
interface Leg {
  readonly start: Snapshot;
  readonly step: number;
  readonly fingers: readonly Pick<Gesture, 'finger' | 'time'>[];
  /** Where the log stood. */
  readonly first: number;
  readonly bookmarks: Map<number, Run>;
  last: Run;
}

function entriesOf(legs: readonly Leg[], log: Log): LogEntry[] {
  const runs: Run[] = [];
  for (const { last } of [...legs].reverse()) {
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
  /** The one being made, after the one before it if there is one. */
  private legs: Leg[] = [];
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
    const { leg, world } = this;
    if (world.steps - leg.step < MINUTE && world.log.end - leg.first < MOST_COMMANDS) return;
    this.catchUp();
    this.legs = [leg, this.newLeg()];
  }

  startAfresh(): void {
    this.legs = [this.newLeg()];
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
    const { end } = this.world.log;
    this.leg.last = { from: end, to: end, before: this.leg.bookmarks.get(bookmark) };
  }

  recording(): Recording {
    this.catchUp();
    const { world, seed } = this;
    const whole = this.legs.filter(({ first }) => first >= world.log.start);
    const legs = whole.length > 0 ? whole : [this.newLeg()];
    const [{ start, step: first, fingers }] = legs;
    const timeOf = (step: number): number => Number(((step - first) * DT).toFixed(3));
    const steps: SceneStep[] = [
      // A scene lets go of any finger that it never names. This touch names it, and changes nothing.
      ...fingers.map((finger) => ({ at: 0, do: 'touch', phase: 'move', ...finger })),
      ...entriesOf(legs, world.log).map(({ step, command }) => ({ at: timeOf(step), ...command })),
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
    const start = world.snapshot(this.postpone);
    const first = world.log.end;
    const last = { from: first, to: first, before: undefined };
    return { start, step: world.steps, fingers, first, bookmarks: new Map(), last };
  }

  private catchUp(): void {
    this.leg.last = { ...this.leg.last, to: this.world.log.end };
  }
}
