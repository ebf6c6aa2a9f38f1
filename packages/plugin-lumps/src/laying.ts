import {
  type Clock,
  cellIndex,
  type Layer,
  lullTurns,
  PAGE_HEIGHT,
  PAGE_WIDTH,
} from '@splodge/kernel';
import type { Paper } from '@splodge/plugin-paper';
import { Footprint } from './footprint';
import type { Lump, Sorts } from './lump';
import { mouldOf } from './sort';

/** A lump that is on the move is laid once in this many steps, or in a heap, once in twice as many as are moving. */
const PERIOD = 12;

function volumeToLay({ z, data }: Lump): number {
  return z > 0 ? 0 : data.volume;
}

function hasMoved(lump: Lump): boolean {
  const { x, y, angle, volume } = lump.data.laid;
  return x !== lump.x || y !== lump.y || angle !== lump.angle || volume !== volumeToLay(lump);
}

/** Keeps every lump that is on the paper written in its cells. */
export class Laying {
  /** Each follows from its lump's `laid`. A restore makes new lumps, which are cast again. */
  private readonly footprints = new WeakMap<Lump, Footprint>();

  constructor(
    private readonly paper: Paper,
    private readonly depth: Layer<'i32'>,
    private readonly sorts: Sorts,
    private readonly lumps: readonly Lump[],
  ) {}

  /** No picture is drawn from the cells, so they can lag unseen behind a lump until it stops. */
  followAll(clock: Clock): void {
    const moved = this.lumps.filter(hasMoved);
    const turns = Math.max(PERIOD, 2 * moved.length);
    for (const [at, lump] of moved.entries())
      if ((clock.step + at) % (lullTurns(clock) * turns) === 0 || (!lump.awake && turns === PERIOD))
        this.lay(lump);
  }

  /** Takes a lump out of its cells, and lays it down where it now is. */
  lay(lump: Lump): void {
    const { x, y, angle, data } = lump;
    this.lift(lump);
    data.laid = { x, y, angle, scale: data.scale, volume: volumeToLay(lump) };
    this.write(lump, this.footprintOf(lump).cast(mouldOf(this.sorts.of(lump)), data.laid), 1);
  }

  lift(lump: Lump): void {
    const footprint = this.footprintOf(lump);
    this.write(lump, footprint, -1);
    lump.data.laid.volume = footprint.rows = 0;
  }

  private footprintOf(lump: Lump): Footprint {
    let footprint = this.footprints.get(lump);
    if (!footprint) {
      footprint = new Footprint().cast(mouldOf(this.sorts.of(lump)), lump.data.laid);
      this.footprints.set(lump, footprint);
    }
    return footprint;
  }

  /** Adds its depth to its cells, or takes it away. A cell that it leaves to another gets that one's mark. */
  private write(lump: Lump, footprint: Footprint, sign: number): void {
    const { depth, paper } = this;
    const { left, top, columns, rows, depths } = footprint;
    const { mark } = lump.data;
    let others: Lump[] | undefined;
    for (let y = Math.max(0, top); y < Math.min(top + rows, PAGE_HEIGHT); y++) {
      for (let x = Math.max(0, left); x < Math.min(left + columns, PAGE_WIDTH); x++) {
        const amount = depths[(y - top) * columns + x - left];
        if (amount === 0) continue;
        const cell = cellIndex(x, y);
        depth.data[cell] += sign * amount;
        depth.touch(depth.tileOf(cell));
        if (sign > 0) paper.cover(cell, mark);
        else if (depth.data[cell] === 0) paper.cover(cell, 0);
        else if (paper.solidAt(cell) === mark) {
          others ??= this.lumps.filter(
            (other) => other !== lump && this.footprintOf(other).meets(footprint),
          );
          paper.cover(cell, this.markAt(x, y, others));
        }
      }
    }
  }

  private markAt(x: number, y: number, among: readonly Lump[]): number {
    return among.find((lump) => this.footprintOf(lump).covers(x, y))?.data.mark ?? 0;
  }
}
