import { isOnPage } from '@splodge/kernel';
import type { Holding, TouchInput } from '../protocol/messages';
import { type PageBox, type Point, toPage } from './page-box';
import { entryOf } from './page-edge';
import {
  type ContactInput,
  distanceBetween,
  hasTravelled,
  isBrief,
  judge,
  sizeOf,
  type Verdict,
} from './palms';
import { penForce } from './pen-force';

/** What is read from one sample of a pointer. Some browsers give a coalesced event no more than this. */
export type Sample = Pick<PointerEvent, 'clientX' | 'clientY' | 'timeStamp' | 'pressure'>;

export interface PointerInput
  extends Sample,
    ContactInput,
    Pick<PointerEvent, 'pointerId' | 'isPrimary' | 'buttons'> {
  /** Missing outside a secure context, and before Safari 18.2. */
  getCoalescedEvents?(): Sample[];
}

/** What a pointer holds, and how that is handled before the world hears of it. */
export interface PointerHolding extends Holding {
  /** A palm may use it as a finger does. */
  readonly takesPalm?: boolean;
  /** It is a thing that is carried to the page, so its gesture cannot begin on the table. */
  readonly draggable?: boolean;
}

export interface TouchSink {
  touch(touch: TouchInput): void;
  retract(fingers: readonly string[]): void;
}

interface Tracked {
  readonly type: string;
  readonly holding: PointerHolding;
  readonly first: PointerInput;
  latest: PointerInput;
  /** The name of its gesture, while it has one. Browsers use a pointer's id again; this is never used twice. */
  finger?: string;
  /** Until then, the sample that its gesture would begin from. */
  from: Sample;
  /** The furthest that it has been from where it came down. */
  furthest: Sample;
  /** It may be the hand that holds a pen, and has no gesture until it shows that it is not. */
  isDoubtful: boolean;
}

/** CSS px. A touch on the table that moves less than this is a tap, and does nothing. */
const TAP_WOBBLE = 12;
/** Cells. Well beyond any screen's edge, and inside what a `touch` command allows. */
const FURTHEST = 4000;

const within = (value: number): number => Math.max(-FURTHEST, Math.min(FURTHEST, value));

/** Turns pointer events into touches. It has no DOM: `listenToPointers` feeds it. */
export class Pointers {
  /** Maps the cell under a pointer to the cell that is seen there, which differs under a lens. */
  refract: (cell: Point) => Point = (cell) => cell;
  private readonly tracked = new Map<number, Tracked>();
  private box: PageBox | undefined;
  private count = 0;

  constructor(private readonly sink: TouchSink) {}

  /** If the page moves, fingers let go, or each would draw a line to its new place. */
  setPage(box: PageBox): void {
    const keys = ['x', 'y', 'scale', 'turned'] as const;
    if (keys.some((key) => box[key] !== this.box?.[key])) this.keepOnly(() => false);
    this.box = box.scale > 0 ? box : undefined;
  }

  /** What a contact is, by its size and by the pens that are down. */
  judge(contact: ContactInput): Verdict {
    const pens = [...this.tracked.values()].filter(({ type }) => type === 'pen');
    const tips = pens.map(({ latest }) => latest);
    return judge(contact, tips);
  }

  /** Whether this pointer is down and has not yet reached the page. */
  isApproaching(pointerId: number): boolean {
    const pointer = this.tracked.get(pointerId);
    return pointer !== undefined && !pointer.finger;
  }

  down(event: PointerInput, holding: PointerHolding): void {
    const type = event.pointerType;
    this.cancel(event.pointerId);
    // A primary pointer is the only one of its type, so any other lost its lift somewhere.
    if (event.isPrimary) this.keepOnly((other) => other !== type);
    const verdict = holding.takesPalm ? 'finger' : this.judge(event);
    if (verdict === 'palm') return;
    const samples = { first: event, latest: event, from: event, furthest: event };
    const pointer = { type, holding, ...samples, isDoubtful: verdict === 'doubtful' };
    this.tracked.set(event.pointerId, pointer);
    if (!holding.takesPalm) this.liftPalms();
    if (type === 'pen') this.doubtRestingTouches();
    this.follow(pointer, event);
  }

  move(event: PointerInput): void {
    const pointer = this.tracked.get(event.pointerId);
    if (!pointer) return;
    if (pointer.type !== 'touch' && event.buttons === 0) {
      // Its button came up where we could not hear it.
      this.cancel(event.pointerId);
      return;
    }
    if (this.hasSpread(pointer, event)) {
      // A mark that the palm covers was made as it settled. A longer line was meant, and stays.
      if (distanceBetween(pointer.first, pointer.furthest) < sizeOf(event)) this.takeBack(pointer);
      this.cancel(event.pointerId);
      return;
    }
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event]) this.follow(pointer, sample);
    pointer.latest = event;
  }

  up(event: PointerInput): void {
    const pointer = this.tracked.get(event.pointerId);
    if (!pointer) return;
    this.tracked.delete(event.pointerId);
    // The hand that holds a pen does not come and go while the pen stays down.
    if (isBrief(pointer.first, event) && this.judge(pointer.latest) === 'doubtful')
      pointer.isDoubtful = false;
    if (!pointer.finger) this.begin(pointer, event);
    this.send(pointer, 'up', event);
    if (pointer.type !== 'pen') return;
    // What has rested through the pen's stroke is its hand, wherever it slides before the next.
    for (const [id, { isDoubtful, first }] of this.tracked)
      if (isDoubtful && !isBrief(first, event)) this.cancel(id);
  }

  cancel(pointerId: number): void {
    const finger = this.tracked.get(pointerId)?.finger;
    this.tracked.delete(pointerId);
    if (finger) this.sink.touch({ phase: 'cancel', finger });
  }

  /** Cancels every pointer whose type does not pass. */
  keepOnly(passes: (pointerType: string) => boolean): void {
    for (const [id, { type }] of this.tracked) if (!passes(type)) this.cancel(id);
  }

  /** A finger that is drawing is a palm only by its own size, however near a pen comes. */
  private hasSpread({ holding, first, furthest }: Tracked, event: PointerInput): boolean {
    if (holding.takesPalm) return false;
    return (hasTravelled(first, furthest) ? judge(event, []) : this.judge(event)) === 'palm';
  }

  /** A palm that was left resting with a tool that takes it must not smear what is drawn next. */
  private liftPalms(): void {
    for (const [id, { latest }] of this.tracked) if (judge(latest, []) === 'palm') this.cancel(id);
  }

  /** A hand comes to rest before its pen does, so its mark is already there. */
  private doubtRestingTouches(): void {
    for (const [id, pointer] of this.tracked) {
      if (pointer.holding.takesPalm || hasTravelled(pointer.first, pointer.furthest)) continue;
      const verdict = this.judge(pointer.latest);
      if (verdict === 'finger') continue;
      this.takeBack(pointer);
      pointer.isDoubtful = true;
      if (verdict === 'palm') this.cancel(id);
    }
  }

  private takeBack(pointer: Tracked): void {
    const { finger } = pointer;
    if (!finger) return;
    pointer.finger = undefined;
    this.sink.touch({ phase: 'cancel', finger });
    this.sink.retract([finger]);
  }

  private follow(pointer: Tracked, sample: Sample): void {
    const { first, furthest } = pointer;
    if (distanceBetween(first, sample) > distanceBetween(first, furthest))
      pointer.furthest = sample;
    if (hasTravelled(first, sample)) pointer.isDoubtful = false;
    if (pointer.finger || this.begin(pointer, sample)) this.send(pointer, 'move', sample);
  }

  /** Begins its gesture if it is time to. Returns whether it began short of this sample. */
  private begin(pointer: Tracked, sample: Sample): boolean {
    if (!this.box || pointer.isDoubtful) return false;
    const { takesPalm: _, draggable, ...holding } = pointer.holding;
    const at = this.cellAt(this.box, sample);
    const from = this.cellAt(this.box, pointer.from);
    const isOver = isOnPage(at.x, at.y);
    if (!isOver && distanceBetween(pointer.first, sample) < TAP_WOBBLE) return false;
    const mustBeOver = draggable || holding.wholePage;
    const start = mustBeOver ? (isOver ? at : undefined) : entryOf(from, at);
    if (!start) {
      pointer.from = sample;
      return false;
    }
    pointer.finger = `${pointer.type}-${++this.count}`;
    const isShort = Math.hypot(at.x - start.x, at.y - start.y) > 0;
    this.send(pointer, 'down', isShort ? pointer.latest : sample, { ...start, ...holding });
    return isShort;
  }

  private cellAt(box: PageBox, { clientX, clientY }: Sample): Point {
    return this.refract(toPage(box, clientX, clientY));
  }

  private send(
    pointer: Tracked,
    phase: TouchInput['phase'],
    sample: Sample,
    start?: Point & Holding,
  ): void {
    if (!this.box || !pointer.finger) return;
    const at = this.cellAt(this.box, sample);
    const touch = {
      finger: pointer.finger,
      // Finer than any screen or clock can tell. More digits would only swell the log and the journal.
      x: Math.round(100 * within(at.x)) / 100,
      y: Math.round(100 * within(at.y)) / 100,
      time: Math.round(10 * sample.timeStamp) / 10_000,
      // Only a pen's pressure means anything, and a lifted one reads 0.
      ...(pointer.type === 'pen' && penForce(sample.pressure, phase === 'down')),
    };
    this.sink.touch({ phase, ...touch, ...start });
  }
}
