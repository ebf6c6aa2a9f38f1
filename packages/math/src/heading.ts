import { cos, sin } from './trigonometry';

/** The unit direction of an angle, for a loop that asks about one angle many times running. It keeps the last. */
export class Heading {
  x = 1;
  y = 0;
  private angle = Number.NaN;

  /** Returns itself, so read it before the next call. */
  at(angle: number): this {
    if (angle === this.angle) return this;
    this.angle = angle;
    this.x = cos(angle);
    this.y = sin(angle);
    return this;
  }
}
