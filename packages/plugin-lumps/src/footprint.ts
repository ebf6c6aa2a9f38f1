import { cos, sin } from '@splodge/math';
import type { Lie } from './lump';
import { heightIn, type Mould } from './mould';

/** Cells. Turning a mould blurs its edge, and what is thinner than this is that blur. */
const FRINGE = 0.3;

/** How deep one lump is on each cell of the box round it. */
export class Footprint {
  left = 0;
  top = 0;
  columns = 0;
  rows = 0;
  /** Row after row, in units of `ONE`. */
  depths: Float64Array = new Float64Array(0);

  /** Reads the mould at the middle of each cell. Rounding the running total, and not each cell, keeps the volume exact. */
  cast(mould: Mould, { x, y, angle, scale, volume }: Lie): this {
    const c = cos(angle);
    const s = sin(angle);
    const along = scale * Math.max(mould.column, mould.columns - mould.column);
    const across = scale * Math.max(mould.row, mould.rows - mould.row);
    const halfWidth = Math.abs(c) * along + Math.abs(s) * across;
    const halfDepth = Math.abs(s) * along + Math.abs(c) * across;
    this.left = Math.floor(x - halfWidth);
    this.top = Math.floor(y - halfDepth);
    this.columns = Math.ceil(x + halfWidth) - this.left;
    this.rows = volume === 0 ? 0 : Math.ceil(y + halfDepth) - this.top;
    const { left, top, columns, rows } = this;
    if (this.depths.length < columns * rows) this.depths = new Float64Array(columns * rows);
    const { depths } = this;

    let total = 0;
    for (let row = 0, at = 0; row < rows; row++) {
      const dy = (top + row + 0.5 - y) / scale;
      for (let column = 0; column < columns; column++, at++) {
        const dx = (left + column + 0.5 - x) / scale;
        const height = heightIn(mould, dx * c + dy * s, dy * c - dx * s);
        depths[at] = height < FRINGE ? 0 : height;
        total += depths[at];
      }
    }
    for (let at = 0, running = 0, given = 0; at < columns * rows; at++) {
      if (depths[at] === 0) continue;
      running += depths[at];
      depths[at] = Math.round(volume * (running / total)) - given;
      given += depths[at];
    }
    return this;
  }

  covers(x: number, y: number): boolean {
    const column = x - this.left;
    const row = y - this.top;
    const isInBox = column >= 0 && row >= 0 && column < this.columns && row < this.rows;
    return isInBox && this.depths[row * this.columns + column] > 0;
  }

  meets(other: Footprint): boolean {
    return (
      this.left < other.left + other.columns &&
      other.left < this.left + this.columns &&
      this.top < other.top + other.rows &&
      other.top < this.top + this.rows
    );
  }
}
