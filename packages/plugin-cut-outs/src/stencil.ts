import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp } from '@splodge/math';

/** A shape on the page: for each cell of a rectangle, how much of it is inside, from 0 to 255. It is plain data. */
export interface Stencil {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly covers: Uint8Array;
}

/** Lines that are tried across each row of cells. */
const SCANS = 4;

/** An empty one that takes in this box, as far as it is on the page. */
export function createStencil(fromX: number, fromY: number, toX: number, toY: number): Stencil {
  const left = clamp(Math.floor(fromX), 0, PAGE_WIDTH - 1);
  const top = clamp(Math.floor(fromY), 0, PAGE_HEIGHT - 1);
  const width = clamp(Math.ceil(toX), left + 1, PAGE_WIDTH) - left;
  const height = clamp(Math.ceil(toY), top + 1, PAGE_HEIGHT) - top;
  return { left, top, width, height, covers: new Uint8Array(width * height) };
}

/** All that a closed path of x, y pairs winds round. */
export function stencilOf(loop: readonly number[]): Stencil {
  const [xs, ys] = [0, 1].map((axis) => loop.filter((_, at) => at % 2 === axis));
  const stencil = createStencil(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
  const { left, top, width, height, covers } = stencil;
  const row = new Float64Array(width);
  for (let y = 0; y < height; y++) {
    row.fill(0);
    for (let scan = 0; scan < SCANS; scan++) {
      let [winding, from] = [0, 0];
      for (const [x, turn] of crossings(xs, ys, top + y + (scan + 0.5) / SCANS)) {
        const to = clamp(x - left, 0, width);
        for (let cell = Math.floor(from); winding !== 0 && cell < to; cell++)
          row[cell] += Math.min(to, cell + 1) - Math.max(from, cell);
        winding += turn;
        from = to;
      }
    }
    for (let x = 0; x < width; x++) covers[y * width + x] = Math.round((255 * row[x]) / SCANS);
  }
  return stencil;
}

/** Where the path crosses a level, from left to right, and whether it is going up or down there. */
function crossings(xs: readonly number[], ys: readonly number[], y: number): [number, number][] {
  const found: [number, number][] = [];
  for (let to = 0, from = xs.length - 1; to < xs.length; from = to++) {
    if (ys[from] <= y === ys[to] <= y) continue;
    const share = (y - ys[from]) / (ys[to] - ys[from]);
    found.push([xs[from] + share * (xs[to] - xs[from]), Math.sign(ys[to] - ys[from])]);
  }
  return found.sort((a, b) => a[0] - b[0]);
}

/** Cells². */
export function areaOf({ covers }: Stencil): number {
  return covers.reduce((sum, cover) => sum + cover, 0) / 255;
}

/** How much of a spot is inside, from 0 to 1. `x` and `y` count spots from the stencil's corner. */
export function coverOfSpot({ width, height, covers }: Stencil, x: number, y: number): number {
  const own = (y >> 1) * width + (x >> 1);
  const across = clamp((x >> 1) + (x & 1 ? 1 : -1), 0, width - 1) - (x >> 1);
  const down = width * (clamp((y >> 1) + (y & 1 ? 1 : -1), 0, height - 1) - (y >> 1));
  const sum =
    9 * covers[own] + 3 * (covers[own + across] + covers[own + down]) + covers[own + across + down];
  // Smoothing blurs the edge over a cell, and this makes it as narrow as a spot.
  return clamp(0.5 + 1.8 * (sum / (16 * 255) - 0.5), 0, 1);
}
