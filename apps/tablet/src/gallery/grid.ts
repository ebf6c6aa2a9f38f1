export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** CSS px across one cell. */
  readonly width: number;
}

/** CSS px. A picture whose longer side is under this is hard to know. */
const SMALLEST = 150;
const MOST_CELLS = 12;

/** The biggest cells of which `count` fit in a box. `shape` is a cell's width over its height. */
export function gridForAll(width: number, height: number, count: number, shape: number): Grid {
  const grids = Array.from({ length: count }, (_, at) => {
    const [columns, rows] = [at + 1, Math.ceil(count / (at + 1))];
    return { columns, rows, width: Math.min(width / columns, (shape * height) / rows) };
  });
  return grids.sort((a, b) => b.width - a.width)[0];
}

/** Like `gridForAll`, for as many of the pictures as stay easy to know. */
export function gridFor(width: number, height: number, count: number, shape: number): Grid {
  for (let cells = Math.min(Math.max(count, 4), MOST_CELLS); ; cells--) {
    const best = gridForAll(width, height, cells, shape);
    if (best.width * Math.max(1, 1 / shape) >= SMALLEST || cells === 1) return best;
  }
}
