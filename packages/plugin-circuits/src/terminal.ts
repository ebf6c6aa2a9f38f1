import { clamp, cos, distanceToSegment, sin } from '@splodge/math';
import type { Body } from '@splodge/plugin-bodies';
import { ACROSS, DOWN, SQUARE } from './squares';

/** Cells. A wire may stop this far short of a thing. */
const WIRE_SHORT_BY = 7;

function lineAt(cells: number, lines: number): number {
  return clamp(Math.floor(cells / SQUARE), 0, lines - 1);
}

/** The squares of the sheet through which a current can reach one thing, where it lies now. */
export class Terminal {
  /** The columns and rows of the box round them. */
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  private readonly x: number;
  private readonly y: number;
  private readonly dx: number;
  private readonly dy: number;
  private readonly near: number;

  constructor({ x, y, angle, radius, halfLength }: Body) {
    [this.x, this.y, this.near] = [x, y, radius + WIRE_SHORT_BY];
    [this.dx, this.dy] = [halfLength * cos(angle), halfLength * sin(angle)];
    const [across, down] = [this.near + Math.abs(this.dx), this.near + Math.abs(this.dy)];
    [this.left, this.right] = [lineAt(x - across, ACROSS), lineAt(x + across, ACROSS)];
    [this.top, this.bottom] = [lineAt(y - down, DOWN), lineAt(y + down, DOWN)];
  }

  isBeside(column: number, row: number): boolean {
    if (column < this.left || column > this.right || row < this.top || row > this.bottom)
      return false;
    const { dx, dy } = this;
    const x = (column + 0.5) * SQUARE - this.x;
    const y = (row + 0.5) * SQUARE - this.y;
    return distanceToSegment(x, y, -dx, -dy, dx, dy) <= this.near;
  }
}
