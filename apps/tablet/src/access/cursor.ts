import {
  type PageBox,
  type Point,
  type PointerHolding,
  type PointerInput,
  type Pointers,
  toPage,
} from '@splodge/host';
import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { type Move, TAP } from './moves';

/** No browser gives a pointer this id. */
const POINTER = { pointerId: -2, pointerType: 'cursor', isPrimary: false, buttons: 1, pressure: 0 };
/** Cells beyond the edge to which a finger that is down may go, to put a thing away. */
const OVERHANG = 10;
/** Cells from the cursor at which the second point of a move starts. */
const FIRST_REACH = 48;
/** Milliseconds. A key is slower than a finger, so a press that is shorter than this counts as a tap. */
const SLOWEST_TAP = 600;
/** Milliseconds between ticks. A path goes by ticks and not by the clock, so a stall skips none of it. */
export const TICK_MS = 16;

/**
 * A finger for a keyboard or a switch. It is one more pointer to `Pointers`, so undo and the journal
 * cannot tell it from a real one. Its points are in cells, as the page is seen on the screen.
 */
export class Cursor {
  at: Point = { x: PAGE_WIDTH / 2, y: PAGE_HEIGHT / 2 };
  /** The move whose second point is being chosen. */
  aim: { readonly move: Move; readonly from: Point } | undefined;
  private box: PageBox = { x: 0, y: 0, scale: 1, turned: false };
  private down: { readonly at: Point; readonly time: number } | undefined;
  /** Ends the path that is being followed. */
  private stopPath: (() => void) | undefined;
  private readonly listeners: (() => void)[] = [];

  constructor(
    private readonly pointers: Pointers,
    private readonly inHand: () => PointerHolding | undefined,
  ) {}

  get size(): Point {
    return this.box.turned ? { x: PAGE_HEIGHT, y: PAGE_WIDTH } : { x: PAGE_WIDTH, y: PAGE_HEIGHT };
  }

  get cell(): Point {
    const { x, y } = this.onScreen(this.at);
    return this.pointers.refract(toPage(this.box, x, y));
  }

  get isDown(): boolean {
    return this.down !== undefined;
  }

  get isBusy(): boolean {
    return this.stopPath !== undefined;
  }

  onScreen({ x, y }: Point): Point {
    return { x: this.box.x + x * this.box.scale, y: this.box.y + y * this.box.scale };
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** If the page has moved, the finger lets go, as a real one does. The cursor keeps to its cell. */
  setPage(box: PageBox): void {
    if (JSON.stringify(box) === JSON.stringify(this.box)) return;
    this.cancel();
    const { x, y } = this.at;
    if (box.turned !== this.box.turned)
      this.at = box.turned ? { x: PAGE_HEIGHT - y, y: x } : { x: y, y: PAGE_HEIGHT - x };
    this.box = box;
    this.tell();
  }

  /** Returns whether it could move at all. */
  moveBy(x: number, y: number): boolean {
    const from = this.at;
    this.moveTo({ x: from.x + x, y: from.y + y });
    return this.at.x !== from.x || this.at.y !== from.y;
  }

  moveTo({ x, y }: Point): void {
    if (this.isBusy) return;
    const spare = this.down ? OVERHANG : -2;
    const within = (value: number, most: number): number =>
      Math.max(-spare, Math.min(most + spare, value));
    this.at = { x: within(x, this.size.x), y: within(y, this.size.y) };
    if (this.down) this.pointers.move(this.input(performance.now()));
    this.tell();
  }

  press(holding = this.inHand()): void {
    if (this.down || !holding) return;
    this.down = { at: this.at, time: performance.now() };
    this.pointers.down(this.input(this.down.time), { ...holding, isTurned: this.box.turned });
    this.tell();
  }

  lift(): void {
    if (!this.down || this.isBusy) return;
    const now = performance.now();
    const isTap = this.at === this.down.at && now - this.down.time < SLOWEST_TAP;
    this.pointers.up(this.input(isTap ? this.down.time : now));
    this.cancel();
  }

  /** Lets go and finishes nothing. A move that was being aimed is called off. */
  cancel(): void {
    this.pointers.cancel(POINTER.pointerId);
    this.stopPath?.();
    const { from } = this.aim ?? { from: this.at };
    this.down = this.stopPath = this.aim = undefined;
    this.moveTo(from);
  }

  /** The cursor now chooses the move's second point, until `confirm`. */
  begin(move: Move): void {
    this.lift();
    this.cancel();
    this.aim = { move, from: this.at };
    this.moveBy(this.at.x + FIRST_REACH < this.size.x ? FIRST_REACH : -FIRST_REACH, 0);
  }

  /** Makes the move that is being aimed or, with none, taps. Resolves when the finger has lifted. */
  async confirm(): Promise<void> {
    if (this.down) return this.lift();
    const { move, from } = this.aim ?? { move: TAP, from: this.at };
    const [first, ...rest] = move.path(from, this.at);
    this.aim = undefined;
    this.at = first;
    this.press();
    const start = performance.now();
    let [ms, lifted] = [0, start];
    await this.tickUntil(() => {
      for (ms += TICK_MS; rest.length > 0 && rest[0].ms <= ms; rest.shift()) {
        [this.at, lifted] = [rest[0], start + rest[0].ms];
        this.pointers.move(this.input(lifted));
      }
      if (rest.length === 0) this.pointers.up(this.input(lifted));
      return rest.length === 0;
    });
    if (move.returns) this.moveTo(from);
  }

  /** Comes down with this tool and lifts beyond the edge, in one bound that smears nothing on the way. */
  async carryOff(holding: PointerHolding): Promise<void> {
    if (this.down || this.aim) return;
    const from = this.at;
    this.press(holding);
    let ticks = 0;
    await this.tickUntil(() => {
      if (++ticks < 4) return false;
      const { x, y } = this.size;
      const [left, right] = [-OVERHANG, x + OVERHANG].map((edge) => ({ x: edge, y: from.y }));
      const [top, bottom] = [-OVERHANG, y + OVERHANG].map((edge) => ({ x: from.x, y: edge }));
      const far = (to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);
      [this.at] = [left, right, top, bottom].sort((a, b) => far(a) - far(b));
      this.pointers.move(this.input(performance.now()));
      // Stamped as after a rest, or it would be a throw.
      this.pointers.up(this.input(performance.now() + SLOWEST_TAP));
      return true;
    });
    this.moveTo(from);
  }

  private tickUntil(isDone: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const timer = setInterval(() => (isDone() ? this.cancel() : this.tell()), TICK_MS);
      this.stopPath = () => resolve(clearInterval(timer));
    });
  }

  private input(timeStamp: number): PointerInput {
    const { x, y } = this.onScreen(this.at);
    return { ...POINTER, clientX: x, clientY: y, timeStamp };
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}
