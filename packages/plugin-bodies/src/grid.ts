import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, hypot, type Vec2 } from '@splodge/math';
import type { Shape } from './body';
import { reachOf } from './touch';

/** Cells along the side of a square. */
const FINEST = 8;
const COARSEST = 96;
/** Things to a square, on average. */
const FILL = 2;

/** Finds the things near a move. That depends only on where they are now, so it is no part of the state. */
export class Grid {
  private shapes: readonly Shape[] = [];
  private side = COARSEST;
  private across = 0;
  /** The things whose middles are in each square, and those that are too big for one. */
  private squares: number[][] = [];
  private oversize: number[] = [];
  /** The list that each thing is on. */
  private listOf: (number[] | undefined)[] = [];
  /** The reach of the biggest thing that is in a square. */
  private margin = 0;

  /** Catches up with all the things. */
  update(shapes: readonly Shape[]): void {
    this.shapes = shapes;
    if (shapes.length !== this.listOf.length) this.clear(shapes.length);
    this.margin = 0;
    for (let index = 0; index < shapes.length; index++) this.moved(index);
  }

  moved(index: number): void {
    const shape = this.shapes[index];
    const fits = reachOf(shape) <= this.side;
    if (fits) this.margin = Math.max(this.margin, reachOf(shape));
    const square = this.rowAt(shape.y) * this.across + this.columnAt(shape.x);
    const list = fits ? this.squares[square] : this.oversize;
    const old = this.listOf[index];
    if (list === old) return;
    old?.splice(old.indexOf(index), 1);
    list.push(index);
    this.listOf[index] = list;
  }

  /** The places in the list, rising, of all but `index` that `shape` overlaps or might meet in its move. */
  near(index: number, shape: Shape, move: Readonly<Vec2>): number[] {
    const x = shape.x + move.x / 2;
    const y = shape.y + move.y / 2;
    const swept = reachOf(shape) + hypot(move.x, move.y) / 2;
    const found: number[] = [];
    const search = (list: readonly number[]): void => {
      for (const at of list) {
        const other = this.shapes[at];
        if (at !== index && hypot(other.x - x, other.y - y) < swept + reachOf(other))
          found.push(at);
      }
    };
    search(this.oversize);
    const reach = swept + this.margin;
    for (let row = this.rowAt(y - reach); row <= this.rowAt(y + reach); row++)
      for (let column = this.columnAt(x - reach); column <= this.columnAt(x + reach); column++)
        search(this.squares[row * this.across + column]);
    return found.length > 1 ? found.sort((a, b) => a - b) : found;
  }

  /** Empties it, and sizes the squares for `count` things. */
  private clear(count: number): void {
    this.side = clamp(Math.sqrt((FILL * PAGE_WIDTH * PAGE_HEIGHT) / count), FINEST, COARSEST);
    this.across = this.columnAt(PAGE_WIDTH) + 1;
    this.squares = Array.from({ length: this.across * (this.rowAt(PAGE_HEIGHT) + 1) }, () => []);
    this.oversize = [];
    this.listOf = Array.from({ length: count });
  }

  private columnAt(x: number): number {
    return Math.floor(clamp(x, 0, PAGE_WIDTH) / this.side);
  }

  private rowAt(y: number): number {
    return Math.floor(clamp(y, 0, PAGE_HEIGHT) / this.side);
  }
}
