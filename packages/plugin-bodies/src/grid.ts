import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, type Vec2 } from '@splodge/math';
import type { Shape } from './body';
import { reachOf } from './touch';

/** Cells along the side of a square. */
const FINEST = 8;
const COARSEST = 64;
/** The bucket after the last square. It holds what is too big for one, and everyone looks in it. */
const OVERSIZE = (PAGE_WIDTH / FINEST) * (PAGE_HEIGHT / FINEST);
const NONE = -1;

/** The whole part of `place`, held to the squares that there are. */
function squareAt(place: number, last: number): number {
  return Math.max(0, Math.min(place | 0, last));
}

/** Finds the things near a move. It is filled afresh in each step, so it is no part of the state. */
export class Grid {
  /** What `near` found, as places in the list of bodies. */
  readonly found: Int32Array;
  private readonly first = new Int32Array(OVERSIZE + 1);
  private readonly next: Int32Array;
  private readonly bucketOf: Int32Array;
  /** The x, y and radius of the circle round each thing, side by side so that a search is quick. */
  private readonly circles: Float64Array;
  private squaresPerCell = 1 / COARSEST;
  private lastColumn = 0;
  private lastRow = 0;
  /** The reach of the biggest thing that is in a square. */
  private margin = 0;

  constructor(capacity: number) {
    this.found = new Int32Array(capacity);
    this.next = new Int32Array(capacity);
    this.bucketOf = new Int32Array(capacity);
    this.circles = new Float64Array(3 * capacity);
  }

  /** Empties it, and sizes the squares to hold about one of `count` things each. */
  clear(count: number): void {
    const side = clamp(Math.sqrt((PAGE_WIDTH * PAGE_HEIGHT) / count), FINEST, COARSEST);
    this.squaresPerCell = 1 / side;
    this.lastColumn = (Math.ceil(PAGE_WIDTH / side) - 1) | 0;
    this.lastRow = (Math.ceil(PAGE_HEIGHT / side) - 1) | 0;
    this.margin = 0;
    this.first.fill(NONE, 0, (this.lastColumn + 1) * (this.lastRow + 1));
    this.first[OVERSIZE] = NONE;
  }

  add(index: number, shape: Shape): void {
    this.link(index, this.note(index, shape));
  }

  moved(index: number, shape: Shape): void {
    const { first, next } = this;
    const from = this.bucketOf[index];
    const to = this.note(index, shape);
    if (from === to) return;
    if (first[from] === index) first[from] = next[index];
    else {
      let before = first[from];
      while (next[before] !== index) before = next[before];
      next[before] = next[index];
    }
    this.link(index, to);
  }

  /** Puts in `found` all others that `shape` overlaps or might meet in its move. Returns how many. */
  near(index: number, shape: Shape, move: Readonly<Vec2>): number {
    const { first, next, circles, found, squaresPerCell, lastColumn, lastRow } = this;
    const x = shape.x + move.x / 2;
    const y = shape.y + move.y / 2;
    const swept = reachOf(shape) + (Math.abs(move.x) + Math.abs(move.y)) / 2;
    const across = reachOf(shape) + this.margin + Math.abs(move.x) / 2;
    const down = reachOf(shape) + this.margin + Math.abs(move.y) / 2;
    const left = squareAt((x - across) * squaresPerCell, lastColumn);
    const right = squareAt((x + across) * squaresPerCell, lastColumn);
    const top = squareAt((y - down) * squaresPerCell, lastRow);
    const bottom = squareAt((y + down) * squaresPerCell, lastRow);

    let count = 0;
    let row = top;
    let column = left;
    for (let at = first[OVERSIZE]; ; at = first[row * (lastColumn + 1) + column++]) {
      for (; at !== NONE; at = next[at]) {
        const dx = circles[3 * at] - x;
        const dy = circles[3 * at + 1] - y;
        const reach = circles[3 * at + 2] + swept;
        // Whether it is near cannot be guessed, so a sum is quicker than a branch.
        found[count] = at;
        count += Number(dx * dx + dy * dy < reach * reach) & Number(at !== index);
      }
      if (column <= right) continue;
      if (row++ === bottom) return count;
      column = left;
    }
  }

  /** Keeps its circle, and returns the bucket that it belongs in. */
  private note(index: number, shape: Shape): number {
    const { circles, squaresPerCell, lastColumn } = this;
    const { x, y } = shape;
    const reach = reachOf(shape);
    circles[3 * index] = x;
    circles[3 * index + 1] = y;
    circles[3 * index + 2] = reach;
    if (reach * squaresPerCell > 1) return OVERSIZE;
    if (reach > this.margin) this.margin = reach;
    const row = squareAt(y * squaresPerCell, this.lastRow);
    return row * (lastColumn + 1) + squareAt(x * squaresPerCell, lastColumn);
  }

  private link(index: number, bucket: number): void {
    this.bucketOf[index] = bucket;
    this.next[index] = this.first[bucket];
    this.first[bucket] = index;
  }
}
