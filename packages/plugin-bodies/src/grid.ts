import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, hypot, type Vec2 } from '@splodge/math';
import type { Shape } from './body';
import { reachOf } from './touch';

/** Cells along the side of a square. */
const FINEST = 8;
const COARSEST = 96;
/** Things to a square, on average. */
const FILL = 2;
const NONE = -1;

/** For a handful, this is far quicker than `sort`. */
function insertFalling(list: Int32Array, length: number, value: number): void {
  let at = length;
  for (; at > 0 && list[at - 1] < value; at--) list[at] = list[at - 1];
  list[at] = value;
}

/**
 * Finds the things near a move. That depends only on where they are now, so it is no part of the state.
 * It keeps their places in flat arrays, so that a search need not visit the things themselves.
 */
export class Grid {
  private shapes: readonly Shape[] = [];
  private side = COARSEST;
  private across = 0;
  /** The first thing whose middle is in each square. The last entry is for those that are too big for one. */
  private firsts = new Int32Array(0);
  /** For each thing: its square, the next thing there, and its x, y and reach. */
  private squares = new Int32Array(0);
  private nexts = new Int32Array(0);
  private circles = new Float64Array(0);
  /** The reach of the biggest thing that is in a square. */
  private margin = 0;
  /** The circle that `near` is searching, and what it has found. */
  private readonly sought = { index: 0, x: 0, y: 0, reach: 0 };
  found = new Int32Array(0);

  /** Catches up with all the things. */
  update(shapes: readonly Shape[]): void {
    this.shapes = shapes;
    if (shapes.length !== this.squares.length) this.clear(shapes.length);
    this.margin = 0;
    for (let index = 0; index < shapes.length; index++) this.moved(index);
  }

  moved(index: number): void {
    const { firsts, squares, nexts, circles } = this;
    const { x, y } = this.shapes[index];
    const reach = reachOf(this.shapes[index]);
    circles[3 * index] = x;
    circles[3 * index + 1] = y;
    circles[3 * index + 2] = reach;
    const fits = reach <= this.side;
    if (fits) this.margin = Math.max(this.margin, reach);
    const square = fits ? this.rowAt(y) * this.across + this.columnAt(x) : firsts.length - 1;
    if (square === squares[index]) return;
    if (squares[index] !== NONE) this.unlink(index);
    squares[index] = square;
    nexts[index] = firsts[square];
    firsts[square] = index;
  }

  /**
   * Fills `found` afresh with the places, falling, of all but `index` that `shape` overlaps or might meet in
   * its move. Returns how many there are.
   */
  near(index: number, shape: Shape, move: Readonly<Vec2>): number {
    const { sought } = this;
    sought.index = index;
    sought.x = shape.x + move.x / 2;
    sought.y = shape.y + move.y / 2;
    sought.reach = reachOf(shape) + hypot(move.x, move.y) / 2;
    const { x, y } = sought;
    const reach = sought.reach + this.margin;
    const left = this.columnAt(x - reach);
    const right = this.columnAt(x + reach);
    let count = this.search(this.firsts.length - 1, 0);
    for (let row = this.rowAt(y - reach), last = this.rowAt(y + reach); row <= last; row++)
      for (let column = left; column <= right; column++)
        count = this.search(row * this.across + column, count);
    return count;
  }

  /** Adds what is `sought` in one square to the `length` that have been found, and returns the new length. */
  private search(square: number, length: number): number {
    const { nexts, circles, found, sought } = this;
    let count = length;
    for (let at = this.firsts[square]; at !== NONE; at = nexts[at]) {
      const dx = circles[3 * at] - sought.x;
      const dy = circles[3 * at + 1] - sought.y;
      const within = sought.reach + circles[3 * at + 2];
      if (dx * dx + dy * dy < within * within && at !== sought.index)
        insertFalling(found, count++, at);
    }
    return count;
  }

  private unlink(index: number): void {
    const { firsts, nexts } = this;
    const square = this.squares[index];
    if (firsts[square] === index) {
      firsts[square] = nexts[index];
      return;
    }
    let before = firsts[square];
    while (nexts[before] !== index) before = nexts[before];
    nexts[before] = nexts[index];
  }

  /** Empties it, and sizes the squares for `count` things. */
  private clear(count: number): void {
    this.side = clamp(Math.sqrt((FILL * PAGE_WIDTH * PAGE_HEIGHT) / count), FINEST, COARSEST);
    this.across = this.columnAt(PAGE_WIDTH) + 1;
    this.firsts = new Int32Array(this.across * (this.rowAt(PAGE_HEIGHT) + 1) + 1).fill(NONE);
    this.squares = new Int32Array(count).fill(NONE);
    this.nexts = new Int32Array(count);
    this.circles = new Float64Array(3 * count);
    this.found = new Int32Array(count);
  }

  /** A damaged page's NaN must get a real square too, or its lists would never end. */
  private columnAt(x: number): number {
    return (clamp(x, 0, PAGE_WIDTH) / this.side) | 0;
  }

  private rowAt(y: number): number {
    return (clamp(y, 0, PAGE_HEIGHT) / this.side) | 0;
  }
}
