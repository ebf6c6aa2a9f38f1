import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp } from '@splodge/math';
import type { Shape } from './body';
import { reachOf } from './touch';

/** Cells along the side of a square. */
const FINEST = 8;
const COARSEST = 64;
/** The bucket after the last square. It holds what is too big for one, and everyone looks in it. */
const OVERSIZE = (PAGE_WIDTH / FINEST) * (PAGE_HEIGHT / FINEST);
const NONE = -1;

/** Finds the things near a box. It is filled afresh in each step, so it is no part of the state. */
export class Grid {
  /** What `near` found, as places in the list of bodies. */
  readonly found: Int32Array;
  private readonly first = new Int32Array(OVERSIZE + 1);
  private readonly next: Int32Array;
  private readonly bucketOf: Int32Array;
  private side = COARSEST;
  private columns = 1;
  private rows = 1;
  /** The reach of the biggest thing that is in a square. */
  private margin = 0;

  constructor(capacity: number) {
    this.found = new Int32Array(capacity);
    this.next = new Int32Array(capacity);
    this.bucketOf = new Int32Array(capacity);
  }

  /** Empties it, and sizes the squares to hold about one of `count` things each. */
  clear(count: number): void {
    this.side = clamp(Math.sqrt((PAGE_WIDTH * PAGE_HEIGHT) / count), FINEST, COARSEST);
    this.columns = Math.ceil(PAGE_WIDTH / this.side);
    this.rows = Math.ceil(PAGE_HEIGHT / this.side);
    this.margin = 0;
    this.first.fill(NONE, 0, this.columns * this.rows);
    this.first[OVERSIZE] = NONE;
  }

  add(index: number, shape: Shape): void {
    const bucket = this.bucketFor(shape);
    if (bucket !== OVERSIZE) this.margin = Math.max(this.margin, reachOf(shape));
    this.bucketOf[index] = bucket;
    this.next[index] = this.first[bucket];
    this.first[bucket] = index;
  }

  moved(index: number, shape: Shape): void {
    const { first, next } = this;
    const bucket = this.bucketOf[index];
    if (bucket === this.bucketFor(shape)) return;
    if (first[bucket] === index) first[bucket] = next[index];
    else {
      let before = first[bucket];
      while (next[before] !== index) before = next[before];
      next[before] = next[index];
    }
    this.add(index, shape);
  }

  /** Puts in `found` all that `shape` might meet in moving by (dx, dy), itself too. Returns how many. */
  near(shape: Shape, dx: number, dy: number): number {
    const reach = reachOf(shape) + this.margin;
    const left = this.column(shape.x + Math.min(dx, 0) - reach);
    const right = this.column(shape.x + Math.max(dx, 0) + reach);
    const bottom = this.row(shape.y + Math.max(dy, 0) + reach);
    let count = this.collect(OVERSIZE, 0);
    for (let row = this.row(shape.y + Math.min(dy, 0) - reach); row <= bottom; row++) {
      for (let column = left; column <= right; column++)
        count = this.collect(row * this.columns + column, count);
    }
    return count;
  }

  private collect(bucket: number, from: number): number {
    let count = from;
    for (let at = this.first[bucket]; at !== NONE; at = this.next[at]) this.found[count++] = at;
    return count;
  }

  private bucketFor(shape: Shape): number {
    if (reachOf(shape) > this.side) return OVERSIZE;
    return this.row(shape.y) * this.columns + this.column(shape.x);
  }

  private column(x: number): number {
    return clamp((x / this.side) | 0, 0, this.columns - 1);
  }

  private row(y: number): number {
    return clamp((y / this.side) | 0, 0, this.rows - 1);
  }
}
