import { Darkroom } from './darkroom';
import type { Moment } from './moment';
import type { PageInHand } from './page-in-hand';
import { Pile, type PileLimits } from './pile';

/** The bytes that a tab on an old tablet can spare, less the darkroom's. */
const LIMITS: PileLimits = { depth: 100, bytes: 128_000_000 - Darkroom.BYTES };
/** Above each of these shares of the bytes it packs a slice between steps, so a stroke need not wait. */
const CROWDED = [0.5, 0.6, 0.7];
/** Seconds. The fingers of one hand land within this of each other, and are one stroke. */
const TOGETHER = 0.08;

/** The fingers that one undo takes back, and the event time at which the first came down. */
interface Stroke {
  readonly fingers: string[];
  readonly time: number;
}

/** Undo and redo of the whole world. */
export class History {
  private readonly pile: Pile;
  private readonly undone: Pile;
  /** The newest snapshot, until it is put on the pile. Weighing it at once would develop it at once. */
  private fresh: Moment | undefined;
  /** One for each snapshot. */
  private strokes: Stroke[] = [];

  constructor(
    private readonly world: Pick<PageInHand, 'snapshot' | 'restore' | 'gestures' | 'send'>,
    private readonly limits: PileLimits = LIMITS,
  ) {
    this.pile = new Pile(limits);
    this.undone = new Pile(limits);
  }

  get depth(): number {
    return Math.min(this.limits.depth, this.pile.depth + (this.fresh ? 1 : 0));
  }

  get redos(): number {
    return this.undone.depth;
  }

  get bytes(): number {
    this.settle();
    return this.pile.bytes + this.undone.bytes;
  }

  /** Puts the newest snapshot on the pile. It is quick once that has been developed. */
  settle(): void {
    if (!this.fresh) return;
    this.pile.push(this.fresh);
    this.fresh = undefined;
    this.strokes = this.strokes.slice(-this.pile.depth);
  }

  /** Call it between steps. It takes a moment at most. */
  tidy(): void {
    for (let i = 0; i < CROWDED.length; i++) this.pile.packTowards(CROWDED[i] * this.limits.bytes);
  }

  /** Call it before a change that should be one undo. */
  remember(fingers: string[] = [], time = 0): Moment {
    this.undone.clear();
    return this.push({ fingers, time });
  }

  /**
   * Each finger starts an undo of its own, so a resting thumb does not join the strokes beside it.
   * Returns the page that it would bring back, unless the finger landed together with the last.
   */
  beforeFinger(finger: string, time: number | undefined): Moment | undefined {
    const last = this.strokes.at(-1);
    const isStillDown = this.world.gestures.some((gesture) => gesture.finger === last?.fingers[0]);
    if (last && isStillDown && time !== undefined && time - last.time <= TOGETHER) {
      last.fingers.push(finger);
      return undefined;
    }
    return this.remember([finger], time);
  }

  /** Returns the page that it left, if there was anything to undo. */
  undo(): Moment | undefined {
    if (this.depth === 0) return undefined;
    const left = this.world.snapshot();
    this.goBack();
    this.undone.push(left);
    this.makeRoom();
    return left;
  }

  redo(): void {
    const snapshot = this.undone.pop();
    if (!snapshot) return;
    this.push({ fingers: [], time: 0 });
    this.goTo(snapshot);
    this.makeRoom();
  }

  /** Replaces the world with a saved page, as one undo. Returns the page that it left. */
  swap(snapshot: Moment): Moment {
    const left = this.world.snapshot();
    // First, since a page that is refused must leave no undo behind.
    this.goTo(snapshot);
    this.undone.clear();
    return this.push({ fingers: [], time: 0 }, left);
  }

  /** Takes back the latest strokes, as far as they were made by these fingers alone. */
  retract(fingers: readonly string[]): void {
    const isTheirs = (stroke: Stroke | undefined): boolean =>
      !!stroke?.fingers.length && stroke.fingers.every((finger) => fingers.includes(finger));
    while (isTheirs(this.strokes.at(-1))) this.goBack();
  }

  /** Replaces the world with a saved page, which has no history. */
  open(snapshot: Moment): void {
    this.goTo(snapshot);
    this.fresh = undefined;
    this.pile.clear();
    this.undone.clear();
    this.strokes = [];
  }

  private push(stroke: Stroke, snapshot = this.world.snapshot()): Moment {
    this.settle();
    this.fresh = snapshot;
    this.strokes.push(stroke);
    return snapshot;
  }

  private goBack(): void {
    this.settle();
    this.strokes.pop();
    const snapshot = this.pile.pop();
    if (snapshot) this.goTo(snapshot);
  }

  /** The two piles share one limit. Both are packed before either drops anything. */
  private makeRoom(): void {
    const { pile, undone, limits } = this;
    this.settle();
    undone.packTo(limits.bytes - pile.bytes);
    pile.packTo(limits.bytes - undone.bytes);
    undone.dropTo(limits.bytes - pile.bytes);
    pile.dropTo(limits.bytes - undone.bytes);
    this.strokes = this.strokes.slice(this.strokes.length - pile.depth);
  }

  private goTo(snapshot: Moment): void {
    this.world.restore(snapshot);
    // The fingers that were down at that moment have long since moved on.
    if (this.world.gestures.length > 0) this.world.send({ do: 'vouch', fingers: [] });
  }
}
