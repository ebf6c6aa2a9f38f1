import { cos, sin } from './trigonometry';
import { shareAlong, type Vec2 } from './vector';

/** Numbers in a stroke: x, y, toX, toY and radius. */
export const STROKE_SIZE = 5;

/** All that is drawn of a thing, seen from above, as round-ended strokes that cover it. */
export class Outline {
  /** In the page's cells. Only the first `length` numbers are in use. */
  readonly strokes: number[] = [];
  length = 0;
  /** The box round it. */
  left: number = Number.POSITIVE_INFINITY;
  top: number = Number.POSITIVE_INFINITY;
  right: number = Number.NEGATIVE_INFINITY;
  bottom: number = Number.NEGATIVE_INFINITY;
  private readonly frame = { x: 0, y: 0, c: 1, s: 0, scale: 1 };

  clear(): this {
    this.length = 0;
    this.left = this.top = Number.POSITIVE_INFINITY;
    this.right = this.bottom = Number.NEGATIVE_INFINITY;
    return this.at(0, 0);
  }

  /** Later strokes are measured as in a picture that is drawn here, so turned and scaled. */
  at(x: number, y: number, angle = 0, scale = 1): this {
    const { frame } = this;
    frame.x = x;
    frame.y = y;
    frame.c = angle === 0 ? scale : scale * cos(angle);
    frame.s = angle === 0 ? 0 : scale * sin(angle);
    frame.scale = scale;
    return this;
  }

  /** A disc at (x, y), drawn out as far as (toX, toY). */
  add(radius: number, x = 0, y = 0, toX: number = x, toY: number = y): this {
    const { frame, strokes } = this;
    const { c, s } = frame;
    const ax = frame.x + c * x - s * y;
    const ay = frame.y + s * x + c * y;
    const bx = frame.x + c * toX - s * toY;
    const by = frame.y + s * toX + c * toY;
    const reach = radius * frame.scale;
    strokes[this.length++] = ax;
    strokes[this.length++] = ay;
    strokes[this.length++] = bx;
    strokes[this.length++] = by;
    strokes[this.length++] = reach;
    this.left = Math.min(this.left, ax - reach, bx - reach);
    this.top = Math.min(this.top, ay - reach, by - reach);
    this.right = Math.max(this.right, ax + reach, bx + reach);
    this.bottom = Math.max(this.bottom, ay + reach, by + reach);
    return this;
  }

  /** Whether it would come within `gap` cells of another if it were moved by `shift`. */
  isNear(other: Outline, gap: number, shift: Readonly<Vec2> = UNMOVED): boolean {
    const { x, y } = shift;
    if (this.left + x > other.right + gap || this.right + x < other.left - gap) return false;
    if (this.top + y > other.bottom + gap || this.bottom + y < other.top - gap) return false;
    const a = this.strokes;
    const b = other.strokes;
    for (let i = 0; i < this.length; i += STROKE_SIZE) {
      // Most strokes of a large picture are nowhere near the other's box.
      const reach = a[i + 4] + gap;
      if (Math.min(a[i], a[i + 2]) + x - reach > other.right) continue;
      if (Math.max(a[i], a[i + 2]) + x + reach < other.left) continue;
      if (Math.min(a[i + 1], a[i + 3]) + y - reach > other.bottom) continue;
      if (Math.max(a[i + 1], a[i + 3]) + y + reach < other.top) continue;
      for (let j = 0; j < other.length; j += STROKE_SIZE) {
        const within = a[i + 4] + b[j + 4] + gap;
        if (within > 0 && areWithin(a, i, b, j, shift, within)) return true;
      }
    }
    return false;
  }
}

/** A quick test leaves near ties to the full one, which rounds differently. */
const CLEARLY = 1.01;
const UNMOVED: Readonly<Vec2> = { x: 0, y: 0 };

/** From a point to the segment that runs from 0 to (toX, toY), squared. */
function squaredToSegment(x: number, y: number, toX: number, toY: number): number {
  const share = shareAlong(x, y, 0, 0, toX, toY);
  const dx = x - share * toX;
  const dy = y - share * toY;
  return dx * dx + dy * dy;
}

/** Whether the spines of two strokes are nearer than `gap`. Unless they cross, the nearest point of one is an end. */
// biome-ignore format: the two strokes, then the rest
function areWithin(
  a: number[], i: number, b: number[], j: number,
  shift: Readonly<Vec2>, gap: number,
): boolean {
  const x = a[i] + shift.x - b[j];
  const y = a[i + 1] + shift.y - b[j + 1];
  const ax = a[i + 2] - a[i];
  const ay = a[i + 3] - a[i + 1];
  const bx = b[j + 2] - b[j];
  const by = b[j + 3] - b[j + 1];
  const skew = ax * by - ay * bx;
  // How far each end of the first is beside the second's line, times that one's length. Most are well to one side.
  const start = bx * y - by * x;
  const end = start - skew;
  const nearest = start * end > 0 ? Math.min(start * start, end * end) : 0;
  if (nearest > CLEARLY * gap * gap * (bx * bx + by * by)) return false;
  if (skew !== 0) {
    const onA = start / skew;
    const onB = (ax * y - ay * x) / skew;
    if (onA > 0 && onA < 1 && onB > 0 && onB < 1) return true;
  }
  const squared = Math.min(
    squaredToSegment(x, y, bx, by),
    squaredToSegment(x + ax, y + ay, bx, by),
    squaredToSegment(-x, -y, ax, ay),
    squaredToSegment(bx - x, by - y, ax, ay),
  );
  return squared < gap * gap;
}
