import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, type Vec2 } from '@splodge/math';
import type { Shape } from './body';
import { reachOf } from './touch';

/** Cells along the side of a square. */
const FINEST = 8;
const COARSEST = 96;
/** Things to a square, on average. Tuned so that in a crowd most searches fit in one block. */
const FILL = 1.2;
/** The list after the last block's. It holds what is too big for a square, and everyone looks in it. */
const OVERSIZE = (PAGE_WIDTH / FINEST + 1) * (PAGE_HEIGHT / FINEST + 1);
const NONE = -1;
/** More than this many are sorted by the engine. */
const FEW = 24;

/** The whole part of `place`, held to the squares that there are. */
function squareAt(place: number, last: number): number {
  return Math.max(0, Math.min(place | 0, last));
}

/**
 * Finds the things near a move. There is a list for every block of 2 × 2 squares, so a thing is on
 * four, and a small search reads only one. What it finds depends only on where the things are now,
 * so it is no part of the state.
 */
export class Grid {
  /** What `near` found, as rising places in the list of bodies. */
  readonly found: Int32Array;
  /** A block has the number of its bottom right square. A thing's four links are 4·index and the next three. */
  private readonly first = new Int32Array(OVERSIZE + 1);
  private readonly next: Int32Array;
  private readonly squareOf: Int32Array;
  /** The x, y and radius of the circle round each thing, side by side so that a search is quick. */
  private readonly circles: Float64Array;
  private squaresPerCell = 1 / COARSEST;
  private lastColumn = 0;
  private lastRow = 0;
  /** Blocks in a row. */
  private across = 0;
  /** The reach of the biggest thing that is in a square. */
  private margin = 0;
  private count = 0;

  constructor(capacity: number) {
    this.found = new Int32Array(capacity);
    this.next = new Int32Array(4 * capacity);
    this.squareOf = new Int32Array(capacity);
    this.circles = new Float64Array(4 * capacity);
  }

  /** Catches up with all the things. Those that `isThere` has nothing for are left out. */
  update(shapes: readonly Shape[], isThere: readonly unknown[]): void {
    if (shapes.length !== this.count) this.clear(shapes.length);
    this.margin = 0;
    for (let at = 0; at < shapes.length; at++) {
      if (isThere[at]) this.moved(at, shapes[at]);
      else if (this.squareOf[at] !== NONE) this.leave(at);
    }
  }

  /** Empties it, and sizes the squares for `count` things. */
  private clear(count: number): void {
    this.count = count;
    this.squareOf.fill(NONE, 0, count);
    const side = clamp(Math.sqrt((FILL * PAGE_WIDTH * PAGE_HEIGHT) / count), FINEST, COARSEST);
    this.squaresPerCell = 1 / side;
    this.lastColumn = (Math.ceil(PAGE_WIDTH / side) - 1) | 0;
    this.lastRow = (Math.ceil(PAGE_HEIGHT / side) - 1) | 0;
    this.across = this.lastColumn + 2;
    this.first.fill(NONE, 0, this.across * (this.lastRow + 2));
    this.first[OVERSIZE] = NONE;
  }

  moved(index: number, shape: Shape): void {
    const square = this.note(index, shape);
    if (square === this.squareOf[index]) return;
    if (this.squareOf[index] !== NONE) this.leave(index);
    this.enter(index, square);
  }

  /** Puts in `found` all others that `shape` overlaps or might meet in its move. Returns how many. */
  near(index: number, shape: Shape, move: Readonly<Vec2>): number {
    const { first, next, circles, found, squaresPerCell, lastColumn, lastRow } = this;
    const x = shape.x + move.x / 2;
    const y = shape.y + move.y / 2;
    const swept = reachOf(shape) + Math.sqrt(move.x * move.x + move.y * move.y) / 2;
    const width = reachOf(shape) + this.margin + Math.abs(move.x) / 2;
    const depth = reachOf(shape) + this.margin + Math.abs(move.y) / 2;
    const left = squareAt((x - width) * squaresPerCell, lastColumn);
    const right = squareAt((x + width) * squaresPerCell, lastColumn);
    const bottom = squareAt((y + depth) * squaresPerCell, lastRow);

    let count = 0;
    let row = squareAt((y - depth) * squaresPerCell, lastRow);
    let column = left;
    for (let link = first[OVERSIZE]; ; column += 2) {
      for (; link !== NONE; link = next[link]) {
        const circle = link & ~3;
        const dx = circles[circle] - x;
        const dy = circles[circle + 1] - y;
        const reach = circles[circle + 2] + swept;
        // Whether it is near cannot be guessed, so a sum is quicker than a branch.
        found[count] = link >> 2;
        count += Number(dx * dx + dy * dy < reach * reach) & Number(link >> 2 !== index);
      }
      if (column > right) {
        row += 2;
        if (row > bottom) return count > 1 ? this.sort(count) : count;
        column = left;
      }
      link = first[(row + 1) * this.across + column + 1];
    }
  }

  /** The lists' order depends on the past. There are seldom more than two, so by insertion. */
  private sort(count: number): number {
    const { found } = this;
    if (count > FEW) found.subarray(0, count).sort();
    for (let n = 1; n < count; n++) {
      const index = found[n];
      let to = n;
      for (; to > 0 && found[to - 1] > index; to--) found[to] = found[to - 1];
      found[to] = index;
    }
    return count;
  }

  /** Keeps its circle, and returns the square that it belongs in. */
  private note(index: number, shape: Shape): number {
    const { circles, squaresPerCell } = this;
    const { x, y } = shape;
    const reach = reachOf(shape);
    circles[4 * index] = x;
    circles[4 * index + 1] = y;
    circles[4 * index + 2] = reach;
    if (reach * squaresPerCell > 1) return OVERSIZE;
    if (reach > this.margin) this.margin = reach;
    const row = squareAt(y * squaresPerCell, this.lastRow);
    return row * this.across + squareAt(x * squaresPerCell, this.lastColumn);
  }

  private enter(index: number, square: number): void {
    this.squareOf[index] = square;
    this.link(4 * index, square);
    if (square === OVERSIZE) return;
    this.link(4 * index + 1, square + 1);
    this.link(4 * index + 2, square + this.across);
    this.link(4 * index + 3, square + this.across + 1);
  }

  private leave(index: number): void {
    const square = this.squareOf[index];
    this.squareOf[index] = NONE;
    this.unlink(4 * index, square);
    if (square === OVERSIZE) return;
    this.unlink(4 * index + 1, square + 1);
    this.unlink(4 * index + 2, square + this.across);
    this.unlink(4 * index + 3, square + this.across + 1);
  }

  private link(link: number, block: number): void {
    this.next[link] = this.first[block];
    this.first[block] = link;
  }

  private unlink(link: number, block: number): void {
    const { first, next } = this;
    if (first[block] === link) first[block] = next[link];
    else {
      let before = first[block];
      while (next[before] !== link) before = next[before];
      next[before] = next[link];
    }
  }
}
