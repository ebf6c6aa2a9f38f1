import { cellAt, type Layer, NO_CELL } from '@splodge/kernel';
import { cos, sin } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import type { Lump, Sorts } from './lump';
import { heightIn } from './mould';
import { mouldOf } from './sort';

/** Cells. Turning a mould blurs its edge, and what is thinner than this is that blur. */
const FRINGE = 0.3;

/** Keeps every lump that is on the paper written in its cells. */
export class Laying {
  private readonly weights: number[] = [];
  /** The cell of each weight, or `NO_CELL` beyond the page. */
  private readonly cells: number[] = [];

  constructor(
    private readonly paper: Paper,
    private readonly depth: Layer<'i32'>,
    private readonly sorts: Sorts,
    private readonly lumps: readonly Lump[],
  ) {}

  /** Takes a lump out of its cells and lays it down where it now is, unless that is where it was. */
  follow(lump: Lump): void {
    const { laid, scale } = lump.data;
    const volume = lump.z > 0 ? 0 : lump.data.volume;
    const hasMoved = laid.x !== lump.x || laid.y !== lump.y || laid.angle !== lump.angle;
    if (!hasMoved && laid.volume === volume) return;
    this.lift(lump);
    laid.x = lump.x;
    laid.y = lump.y;
    laid.angle = lump.angle;
    laid.scale = scale;
    laid.volume = volume;
    this.write(lump, 1);
  }

  lift(lump: Lump): void {
    const wasShared = this.write(lump, -1);
    lump.data.laid.volume = 0;
    if (!wasShared) return;
    // It overlapped another, whose mark it may have hidden.
    const { x, y } = lump.data.laid;
    for (let at = 0; at < this.lumps.length; at++) {
      const other = this.lumps[at];
      const reach = 2 * (lump.radius + other.radius) + lump.halfLength + other.halfLength;
      const { laid } = other.data;
      if (Math.abs(laid.x - x) < reach && Math.abs(laid.y - y) < reach) this.write(other, 0);
    }
  }

  /**
   * Adds its depth to its cells, or takes it away, or with a `sign` of 0 only marks them. Rounding
   * the running total, and not each cell, keeps the volume exact. Says whether it left a cell to another.
   */
  private write(lump: Lump, sign: number): boolean {
    const { laid, mark } = lump.data;
    if (laid.volume === 0) return false;
    const { weights, cells, depth, paper } = this;
    const count = this.sample(lump);
    let total = 0;
    for (let n = 0; n < count; n++) total += weights[n];
    let running = 0;
    let given = 0;
    let wasShared = false;
    for (let n = 0; n < count; n++) {
      running += weights[n];
      const amount = Math.round(laid.volume * (running / total)) - given;
      given += amount;
      const cell = cells[n];
      if (cell === NO_CELL) continue;
      depth.data[cell] += sign * amount;
      depth.touch(depth.tileOf(cell));
      paper.cover(cell, sign < 0 ? 0 : mark);
      wasShared ||= depth.data[cell] > 0;
    }
    return wasShared;
  }

  /** Reads its first shape at the middle of each cell that it may cover. Returns how many it does. */
  private sample(lump: Lump): number {
    const { x, y, angle, scale } = lump.data.laid;
    const mould = mouldOf(this.sorts.of(lump));
    const c = cos(angle);
    const s = sin(angle);
    const along = scale * Math.max(mould.column, mould.columns - mould.column);
    const across = scale * Math.max(mould.row, mould.rows - mould.row);
    const halfWidth = Math.abs(c) * along + Math.abs(s) * across;
    const halfDepth = Math.abs(s) * along + Math.abs(c) * across;
    let count = 0;
    for (let row = Math.floor(y - halfDepth); row < y + halfDepth; row++) {
      for (let column = Math.floor(x - halfWidth); column < x + halfWidth; column++) {
        const dx = (column + 0.5 - x) / scale;
        const dy = (row + 0.5 - y) / scale;
        const height = heightIn(mould, dx * c + dy * s, dy * c - dx * s);
        if (height < FRINGE) continue;
        this.cells[count] = cellAt(column, row);
        this.weights[count++] = height;
      }
    }
    return count;
  }
}
