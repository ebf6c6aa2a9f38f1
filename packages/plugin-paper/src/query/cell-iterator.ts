import { NO_CELL, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, hypot } from '@splodge/math';

/** A smaller disc could fall between the middles of cells. */
const SMALLEST = 0.5;

/** How much of a cell a disc covers, when the cell's middle is this far from the disc's. */
export function coverage(distance: number, radius: number): number {
  return clamp(Math.max(radius, SMALLEST) + 0.5 - distance, 0, 1);
}

/**
 * Visits the cells under a disc or a stroke, row after row. The fields describe the present cell.
 * Keep one and use it again, and nothing is allocated. A loop inside another needs its own.
 *
 * ```ts
 * for (cells.disc(x, y, 5); cells.next(); ) water += cells.weight * paper.waterAt(cells.cell);
 * ```
 */
export class CellIterator {
  // Fields that will hold fractions start as one, so that the engine never has to change their type.
  cell = NO_CELL;
  column = 0;
  row = 0;
  /** From the disc's middle, or the stroke's start, to the middle of the cell. */
  dx = 0.5;
  dy = 0.5;
  /** From the disc's middle, or the nearest point of the stroke's centre line. */
  distance = 0.5;
  /** How much of the cell is covered: above 0, and 1 except on the rim. */
  weight = 0.5;
  /** How far it lies along a stroke, negative behind the start, and to the right of it. Both are 0 in a disc. */
  ahead = 0.5;
  aside = 0.5;

  private x = 0.5;
  private y = 0.5;
  /** The stroke's length and unit direction. A disc has none. */
  private length = 0.5;
  private wayX = 0.5;
  private wayY = 0.5;
  /** No cell is covered at this distance or beyond. */
  private rim = 0.5;
  /** No cell is visited that is nearer than the first to a stroke's start, or than the second to its centre line. */
  private hollow = 0.5;
  private core = 0.5;
  private left = 0;
  private right = 0;
  private bottom = 0;
  private stride = 1;
  private isClipped = true;

  private readonly width: number;
  private readonly height: number;

  /** With `SPOTS_PER_CELL` it visits spots instead. Then every length, given or read, is in spots. */
  constructor(fineness = 1) {
    this.width = fineness * PAGE_WIDTH;
    this.height = fineness * PAGE_HEIGHT;
  }

  /** Starts on the part of a disc that is on the page. A `stride` of 2 visits every other row and column. */
  disc(x: number, y: number, radius: number, stride = 1): void {
    this.aim(x, y, radius);
    this.bound(x - (radius + 1), y - (radius + 1), x + (radius + 1), y + (radius + 1), true);
    this.stride = Math.max(1, stride | 0);
    this.column = this.left - this.stride;
  }

  /** Starts on all of a disc. Where it hangs over the page's edge, `cell` is `NO_CELL`. */
  wholeDisc(x: number, y: number, radius: number): void {
    this.aim(x, y, radius);
    this.bound(x - (radius + 1), y - (radius + 1), x + (radius + 1), y + (radius + 1), false);
  }

  /**
   * Starts on the part of a straight stroke with round ends that is on the page, at least `hollow` from its
   * start, and at least `core` from its centre line.
   */
  stroke(
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
    radius: number,
    hollow = 0,
    core = 0,
  ): void {
    this.aim(fromX, fromY, radius);
    this.hollow = Math.max(0, hollow);
    this.core = core;
    this.length = hypot(toX - fromX, toY - fromY);
    if (this.length > 0) {
      this.wayX = (toX - fromX) / this.length;
      this.wayY = (toY - fromY) / this.length;
    }
    const reach = radius + 1;
    // biome-ignore format: the top left corner, and then the bottom right
    this.bound(
      Math.min(fromX, toX) - reach, Math.min(fromY, toY) - reach,
      Math.max(fromX, toX) + reach, Math.max(fromY, toY) + reach, true,
    );
  }

  /** Moves to the next covered cell. Returns false when there are no more. */
  next(): boolean {
    const { stride, right, length, rim, hollow, core } = this;
    let { column, row } = this;
    for (; row < this.bottom; row += stride, column = this.left - stride) {
      const dy = row + 0.5 - this.y;
      for (column += stride; column < right; column += stride) {
        const dx = column + 0.5 - this.x;
        if (dx * dx + dy * dy < hollow * hollow) {
          // On to this cell's mirror image, at the hollow's far side.
          if (dx < 0) column += (-2 * dx) | 0;
          continue;
        }
        let outX = dx;
        let outY = dy;
        if (length > 0) {
          const { wayX, wayY } = this;
          this.ahead = dx * wayX + dy * wayY;
          this.aside = dy * wayX - dx * wayY;
          const along = clamp(this.ahead, 0, length);
          outX -= along * wayX;
          outY -= along * wayY;
        }
        const distance = hypot(outX, outY);
        if (!(distance < rim)) {
          // The rest of the row is further still.
          if (outX > 0) break;
          // Each cell along the row is at most one nearer.
          if (stride === 1) column += (distance - rim) | 0;
          continue;
        }
        if (distance < core) {
          column += (core - distance) | 0;
          continue;
        }
        const isOn =
          this.isClipped || (column >= 0 && column < this.width && row >= 0 && row < this.height);
        this.cell = isOn ? row * this.width + column : NO_CELL;
        this.column = column;
        this.row = row;
        this.dx = dx;
        this.dy = dy;
        this.distance = distance;
        this.weight = Math.min(1, rim - distance);
        return true;
      }
    }
    this.row = row;
    return false;
  }

  private aim(x: number, y: number, radius: number): void {
    this.x = x;
    this.y = y;
    this.rim = Math.max(radius, SMALLEST) + 0.5;
    this.hollow = this.core = this.length = this.ahead = this.aside = 0;
  }

  private bound(
    left: number,
    top: number,
    right: number,
    bottom: number,
    isClipped: boolean,
  ): void {
    this.isClipped = isClipped;
    this.left = Math.floor(isClipped ? clamp(left, 0, this.width) : left) | 0;
    this.row = Math.floor(isClipped ? clamp(top, 0, this.height) : top) | 0;
    this.right = Math.ceil(isClipped ? clamp(right, 0, this.width) : right) | 0;
    this.bottom = Math.ceil(isClipped ? clamp(bottom, 0, this.height) : bottom) | 0;
    this.stride = 1;
    this.column = this.left - 1;
  }
}
