import { lerp } from '@splodge/math';
import { isInside, type Outline } from './outline';

/** One part of a shape: a dome on an outline, or a slab. Parts add up. */
export interface Relief {
  readonly outline: Outline;
  /** Cells, at its highest. */
  readonly height: number;
  readonly isFlat?: boolean;
}

/** A lump's first shape, as a height for each cell of its own frame, and what is measured from that. */
export interface Mould {
  readonly heights: Float64Array;
  readonly columns: number;
  readonly rows: number;
  /** Where its centre of mass is in the grid. A whole number is the middle of a cell. */
  readonly column: number;
  readonly row: number;
  /** The same point, in the frame of its outlines. */
  readonly centreX: number;
  readonly centreY: number;
  /** Cells³. */
  readonly volume: number;
  readonly gyration: number;
  readonly peak: number;
}

/** Sweeps and over-relaxation. Enough for a dome 40 cells across to settle. */
const SWEEPS = 80;
const RELAXATION = 1.7;

/** A skin blown up from below: ∇²u = −1, with u = 0 on the outline. √u is an ellipsoid on an ellipse. */
function inflate(inside: readonly number[], columns: number, rows: number): Float64Array {
  const u = new Float64Array(columns * rows);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const at of inside) {
      const mean = (u[at - 1] + u[at + 1] + u[at - columns] + u[at + columns] + 1) / 4;
      u[at] += RELAXATION * (mean - u[at]);
    }
  }
  return u.map(Math.sqrt);
}

/** V = Σh, the centre is Σh·p / V, and k² = Σh·|p − centre|² / V, each cell being a unit square. */
export function castMould(reliefs: readonly Relief[]): Mould {
  const points = reliefs.flatMap(({ outline }) => outline);
  // One empty cell all round.
  const left = Math.floor(Math.min(...points.map(([x]) => x))) - 1;
  const top = Math.floor(Math.min(...points.map(([, y]) => y))) - 1;
  const columns = Math.ceil(Math.max(...points.map(([x]) => x))) + 1 - left;
  const rows = Math.ceil(Math.max(...points.map(([, y]) => y))) + 1 - top;
  const heights = new Float64Array(columns * rows);
  const columnOf = (at: number): number => at % columns;
  const rowOf = (at: number): number => Math.floor(at / columns);

  for (const { outline, height, isFlat } of reliefs) {
    const inside = [...heights.keys()].filter((at) =>
      isInside(outline, left + columnOf(at) + 0.5, top + rowOf(at) + 0.5),
    );
    const dome = isFlat ? undefined : inflate(inside, columns, rows);
    const crown = dome ? Math.max(...dome) : 1;
    for (const at of inside) heights[at] += (height * (dome?.[at] ?? 1)) / crown;
  }

  const sum = (of: (at: number) => number): number =>
    heights.reduce((total, height, at) => total + height * of(at), 0);
  const volume = sum(() => 1);
  const column = sum(columnOf) / volume;
  const row = sum(rowOf) / volume;
  const spread = sum((at) => {
    const x = columnOf(at) - column;
    const y = rowOf(at) - row;
    return x * x + y * y + 1 / 6;
  });
  // biome-ignore format: the grid, then what is measured
  return {
    heights, columns, rows, column, row,
    centreX: left + column + 0.5, centreY: top + row + 0.5,
    volume, gyration: Math.sqrt(spread / volume), peak: Math.max(...heights),
  };
}

/** Its height at a point of its own frame, measured from its centre of mass. */
export function heightIn(mould: Mould, along: number, across: number): number {
  const { heights, columns } = mould;
  const x = mould.column + along;
  const y = mould.row + across;
  if (x < 0 || y < 0 || x >= columns - 1 || y >= mould.rows - 1) return 0;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const at = row * columns + column;
  return lerp(
    lerp(heights[at], heights[at + 1], x - column),
    lerp(heights[at + columns], heights[at + columns + 1], x - column),
    y - row,
  );
}
