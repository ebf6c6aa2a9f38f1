import type { Point } from '@splodge/host';
import type { Command } from '@splodge/kernel';
import { createTiltReader, learnRestPose } from '@splodge/plugin-tilt';

/** The slope of a level that is pushed all the way: enough to slide a mug. */
const STEEPEST = 0.5;
/** So that a finger trembling on the level does not fill the log. */
const NOTCHES = 50;

/** Tips the page, by the level or the keys while one is held, and otherwise by the motion sensor. */
export class Tilting {
  private read = createTiltReader();
  private reading: Point = { x: 0, y: 0 };
  /**
   * The reading that counts as level, once there has been one. The world learns it by the same rule,
   * but loses it whenever the page is replaced.
   */
  private rest: { x: number; y: number } | undefined;
  private held: Point | undefined;
  private isTurned = false;

  constructor(private readonly send: (command: Command) => void) {}

  /** Downhill on the screen, in g, and the seconds of play since the last reading. */
  sense(downhill: Point, seconds = 0): void {
    if (this.rest) learnRestPose(this.rest, this.reading, seconds);
    else {
      // However it is first held counts as level.
      this.rest = { ...downhill };
      this.read = createTiltReader();
    }
    this.reading = downhill;
    if (!this.held) this.report(downhill);
  }

  /** Downhill on the screen, where a length of 1 or more is the steepest. Give undefined to let go. */
  hold(push: Point | undefined): void {
    const scale = (NOTCHES * STEEPEST) / Math.max(1, push ? Math.hypot(push.x, push.y) : 0);
    const held = push && {
      x: Math.round(push.x * scale) / NOTCHES,
      y: Math.round(push.y * scale) / NOTCHES,
    };
    if (held?.x === this.held?.x && held?.y === this.held?.y) return;
    this.held = held;
    this.startAfresh();
  }

  /** The screen has turned, but level stays as it was on the screen: flat, or leaning towards a lap. */
  turn(isTurned: boolean): void {
    this.isTurned = isTurned;
    if (this.rest || this.held) this.startAfresh();
  }

  /** An undo or an opened page brings back an old slope, so this says again how things stand. */
  startAfresh(): void {
    this.read = createTiltReader();
    if (this.held) this.send({ do: 'slope', ...this.onPage(this.held) });
    // The reader's first command sets what counts as level.
    else for (const reading of [this.rest ?? this.reading, this.reading]) this.report(reading);
  }

  private report(downhill: Point): void {
    const { x, y } = this.onPage(downhill);
    const command = this.read(x, y);
    if (command) this.send(command);
  }

  private onPage({ x, y }: Point): Point {
    return this.isTurned ? { x: y, y: 0 - x } : { x, y };
  }
}
