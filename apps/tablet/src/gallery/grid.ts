export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** CSS px across one cell. */
  readonly width: number;
}

/** CSS px. A picture whose longer side is under this is hard to know. */
const SMALLEST = 150;
const MOST_CELLS = 12;

/**
 * The biggest cells that show `count` pictures in a box, or as many of them as stay easy to know.
 * `shape` is a cell's width over its height.
 */
export function gridFor(width: number, height: number, count: number, shape: number): Grid {
  for (let cells = Math.min(Math.max(count, 4), MOST_CELLS); ; cells--) {
    const [best] = Array.from({ length: cells }, (_, at) => {
      const [columns, rows] = [at + 1, Math.ceil(cells / (at + 1))];
      return { columns, rows, width: Math.min(width / columns, (shape * height) / rows) };
    }).sort((a, b) => b.width - a.width);
    if (best.width * Math.max(1, 1 / shape) >= SMALLEST || cells === 1) return best;
  }
}
