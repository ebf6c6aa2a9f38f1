import { isOnPage } from '@splodge/kernel';
import { type PageBox, type Point, toPage } from './page-box';
import { penForce } from './pen-force';
import type { Holding, TouchInput } from './protocol';

/** What is read from one sample of a pointer. Some browsers give a coalesced event no more than this. */
export type Sample = Pick<PointerEvent, 'clientX' | 'clientY' | 'timeStamp' | 'pressure'>;

export interface PointerInput
  extends Sample,
    Pick<PointerEvent, 'pointerId' | 'pointerType' | 'isPrimary' | 'buttons'> {
  /** Missing outside a secure context, and before Safari 18.2. */
  getCoalescedEvents?(): Sample[];
}

export interface TouchSink {
  touch(touch: TouchInput): void;
  retract(fingers: readonly string[]): void;
}

interface Tracked {
  /** Browsers use a pointer's id again; this is never used twice. */
  readonly finger: string;
  readonly type: string;
  readonly holding: Holding;
  /** Where it came onto the page. Until then the world knows nothing of it. */
  start?: Point;
  /** Cells. The furthest that it has been from there. */
  strayed: number;
}

/** Cells. A touch that has strayed less than this when a pen lands is the hand that holds the pen. */
const PALM_DRIFT = 16;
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

  /** While a pen is down, every touch is taken for a palm. */
  isPalm({ pointerType }: Pick<PointerInput, 'pointerType'>): boolean {
    return pointerType === 'touch' && [...this.tracked.values()].some(({ type }) => type === 'pen');
  }

  /** Whether this pointer is down and has not yet reached the page. */
  isApproaching(pointerId: number): boolean {
    const pointer = this.tracked.get(pointerId);
    return pointer !== undefined && !pointer.start;
  }

  /** One that comes down off the page, as on a shelf, begins its gesture where it comes onto it. */
  down(event: PointerInput, holding: Holding): void {
    const type = event.pointerType;
    this.cancel(event.pointerId);
    // A primary pointer is the only one of its type, so any other lost its lift somewhere.
    if (event.isPrimary) this.keepOnly((other) => other !== type);
    if (this.isPalm(event)) return;
    if (type === 'pen') this.rejectPalms();
    const pointer = { finger: `${type}-${++this.count}`, type, holding, strayed: 0 };
    this.tracked.set(event.pointerId, pointer);
    this.follow(pointer, event, 'move');
  }

  move(event: PointerInput): void {
    const pointer = this.tracked.get(event.pointerId);
    if (!pointer) return;
    if (pointer.type !== 'touch' && event.buttons === 0) {
      // Its button came up where we could not hear it.
      this.cancel(event.pointerId);
      return;
    }
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event])
      this.follow(pointer, sample, 'move');
  }

  up(event: PointerInput): void {
    const pointer = this.tracked.get(event.pointerId);
    this.tracked.delete(event.pointerId);
    if (pointer?.start) this.follow(pointer, event, 'up');
  }

  cancel(pointerId: number): void {
    const pointer = this.tracked.get(pointerId);
    this.tracked.delete(pointerId);
    if (pointer?.start) this.sink.touch({ phase: 'cancel', finger: pointer.finger });
  }

  /** Cancels every pointer whose type does not pass. */
  keepOnly(passes: (pointerType: string) => boolean): void {
    for (const [id, { type }] of this.tracked) if (!passes(type)) this.cancel(id);
  }

  /** A hand comes to rest before its pen does, so its mark is already there. */
  private rejectPalms(): void {
    const palms = [...this.tracked.values()]
      .filter(({ type, start, strayed }) => type === 'touch' && start && strayed < PALM_DRIFT)
      .map(({ finger }) => finger);
    this.keepOnly((type) => type !== 'touch');
    if (palms.length > 0) this.sink.retract(palms);
  }

  private follow(pointer: Tracked, sample: Sample, phase: 'move' | 'up'): void {
    if (!this.box) return;
    const at = this.refract(toPage(this.box, sample.clientX, sample.clientY));
    const touch = {
      finger: pointer.finger,
      x: within(at.x),
      y: within(at.y),
      time: sample.timeStamp / 1000,
      // Only a pen's pressure means anything, and a lifted one reads 0.
      ...(pointer.type === 'pen' && penForce(sample.pressure, !pointer.start)),
    };
    if (pointer.start) {
      const distance = Math.hypot(at.x - pointer.start.x, at.y - pointer.start.y);
      pointer.strayed = Math.max(pointer.strayed, distance);
      this.sink.touch({ phase, ...touch });
    } else if (isOnPage(at.x, at.y)) {
      pointer.start = at;
      this.sink.touch({ phase: 'down', ...touch, ...pointer.holding });
    }
  }
}
