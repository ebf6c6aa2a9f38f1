import type { Point } from '@splodge/host';
import type { Command } from '@splodge/kernel';
import { createTiltReader } from '@splodge/plugin-tilt';

/** The slope of a level that is pushed all the way: enough to slide a mug. */
const STEEPEST = 0.5;
/** So that a finger trembling on the level does not fill the log. */
const NOTCHES = 50;

/** Tips the page, by the level or the keys while one is held, and otherwise by the motion sensor. */
export class Tilting {
  private read = createTiltReader();
  private reading: Point = { x: 0, y: 0 };
  private hasSensor = false;
  private held: Point | undefined;
  private isTurned = false;

  constructor(private readonly send: (command: Command) => void) {}

  /** Downhill on the screen, in g. */
  sense(downhill: Point): void {
    // However it is first held counts as level.
    if (!this.hasSensor) this.read = createTiltReader();
    this.hasSensor = true;
    this.reading = downhill;
    if (this.held) return;
    const { x, y } = this.onPage(downhill);
    const command = this.read(x, y);
    if (command) this.send(command);
  }

  /** Downhill on the screen, where a length of 1 or more is the steepest. Nothing lets go. */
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

  /** The screen has turned, so the way it is held now is the new level. */
  turn(isTurned: boolean): void {
    this.isTurned = isTurned;
    if (this.hasSensor) this.hasSensor = false;
    else if (this.held) this.startAfresh();
  }

  /** An undo or an opened page brings back an old slope, so this says again how things stand. */
  startAfresh(): void {
    this.read = createTiltReader();
    const { x, y } = this.onPage(this.held ?? this.reading);
    this.send(this.held ? { do: 'slope', x, y } : (this.read(x, y) as Command));
  }

  private onPage({ x, y }: Point): Point {
    return this.isTurned ? { x: y, y: 0 - x } : { x, y };
  }
}
