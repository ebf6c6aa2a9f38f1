import { cellIndex, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { type Axle, crossCells, distance, lerp, wrapAngle } from '@splodge/math';
import {
  isEmpty,
  LOAD_SIZE,
  type Load,
  type Paper,
  type Uptake,
  volumeOf,
} from '@splodge/plugin-paper';

/** The numbers of one sort of tyre. */
export interface TreadSort {
  /** Cells. */
  readonly halfWidth: number;
  /** Strips round the tyre, side by side. Each carries its own paint, evenly all the way round. */
  readonly lanes: number;
  /** Cells of printing over which a lane keeps 1/e of its paint. */
  readonly fade: number;
  /** Cells. A full lane prints this deep. */
  readonly deepest: number;
  /** From 0 in a groove to 1 on a block, for a point so far round the tyre and so far right of its middle. */
  blockAt(round: number, across: number): number;
}

/** Where a tyre meets the paper, and how many cells it has rolled in all. */
export interface Footing extends Axle {
  rolled: number;
}

const UPTAKE: Uptake = { water: 0.8, goop: 0.8, dust: 0.8, colour: 0.4, depth: 1.2 };

/** Cells. */
const LONGEST_PIECE = 2;

function placeBetween(out: Footing, from: Footing, to: Footing, share: number): void {
  out.x = lerp(from.x, to.x, share);
  out.y = lerp(from.y, to.y, share);
  out.angle = from.angle + share * wrapAngle(to.angle - from.angle);
  out.rolled = lerp(from.rolled, to.rolled, share);
}

/** How the blocks of a tyre trade paint with the paper. Its grooves touch nothing. */
export class Tread {
  /** Cells² of paper that a lane prints on as it fades. */
  private readonly area: number;
  private loads!: Load;
  private at = 0;
  private readonly from: Footing = { x: 0, y: 0, angle: 0, rolled: 0 };
  private readonly to: Footing = { x: 0, y: 0, angle: 0, rolled: 0 };

  constructor(
    private readonly sort: TreadSort,
    private readonly paper: Paper,
  ) {
    this.area = (sort.fade * 2 * sort.halfWidth) / sort.lanes;
  }

  /** The tyre's first lane is at `at` in `loads`. */
  roll(from: Footing, to: Footing, loads: Load, at = 0): void {
    this.loads = loads;
    this.at = at;
    // Cells are crossed row by row, so in one long piece it would print paint before it came to it.
    const pieces = Math.max(1, Math.ceil(distance(from, to) / LONGEST_PIECE));
    for (let n = 0; n < pieces; n++) {
      placeBetween(this.from, from, to, n / pieces);
      placeBetween(this.to, from, to, (n + 1) / pieces);
      crossCells(this.from, this.to, this.sort.halfWidth, PAGE_WIDTH, PAGE_HEIGHT, this.trade);
    }
  }

  /** Fills `out` with 0xrrggbb and a cover from 0 to 1 for each lane in `loads`. */
  colours(loads: Load, out: Float32Array): Float32Array {
    for (let lane = 0; lane * LOAD_SIZE < loads.length; lane++) {
      const at = lane * LOAD_SIZE;
      const colour = isEmpty(loads, at) ? 0 : this.paper.colourOf(loads, this.area, at);
      out[2 * lane] = colour & 0xffffff;
      out[2 * lane + 1] = (colour >>> 24) / 255;
    }
    return out;
  }

  private readonly trade = (column: number, row: number, across: number, share: number): void => {
    const { paper, sort, loads } = this;
    const block = sort.blockAt(lerp(this.from.rolled, this.to.rolled, share), across);
    if (block <= 0) return;
    const cell = cellIndex(column, row);
    const lane = Math.floor(((across / sort.halfWidth + 1) * sort.lanes) / 2);
    const at = this.at + Math.min(lane, sort.lanes - 1) * LOAD_SIZE;
    // Paint no deeper than its own print is the track of a wheel ahead, and is left there.
    const carried = volumeOf(loads, at) / this.area;
    const isDeeper = carried === 0 || this.depthAt(cell) > 2 * carried;
    if (carried < sort.deepest && isDeeper) paper.take(cell, loads, UPTAKE, at);
    paper.give(cell, loads, block / this.area, at);
  };

  private depthAt(cell: number): number {
    return this.paper.depthAt(cell) + this.paper.dustAt(cell);
  }
}
