import type { Mesh } from '@splodge/view';
import { TONGUE_SIZE } from '../figures';
import { LEANING, sizeOf } from '../tongues';

/** Rows of a tongue's mesh. */
const ROWS = 9;
/** A row of a spine is its place from the root, and the cosine and sine of the way across it. */
const ROW_SIZE = 4;
/** Cells tall at full strength. `tongueReach` must cover it. */
const TALLEST = 27;
/** Radians/s at which a tongue leaps and sinks, and at which it sways. */
export const LEAPING = 6.5;
const SWAYING = 5.2;
/** Seconds that a sway takes to run from its root to its tip. */
const SWAY_LAG = 0.75;

/** Two slow beats that never repeat. A tongue's place gives it its own time, and shifts smoothly as it does. */
export function flicker(time: number, x: number, y: number, rate: number): number {
  const own = 0.47 * x + 0.31 * y;
  return 0.6 * Math.sin(rate * time + own) + 0.4 * Math.sin(1.63 * rate * time - 1.7 * own);
}

function stripsFor(count: number): Mesh {
  const uvs = new Float32Array(count * ROWS * 4);
  const indices = new Uint32Array(count * (ROWS - 1) * 6);
  for (let n = 0, next = 0; n < count * ROWS; n++) {
    const v = 1 - (n % ROWS) / (ROWS - 1);
    uvs.set([0, v, 1, v], 4 * n);
    if (n % ROWS === ROWS - 1) continue;
    indices.set([2 * n, 2 * n + 1, 2 * n + 2, 2 * n + 1, 2 * n + 3, 2 * n + 2], next);
    next += 6;
  }
  return { positions: new Float32Array(uvs.length), uvs, indices };
}

/** A strip for each tongue of a fire. Each is bent once, and all its coats lie along that one spine. */
export class TongueMesh {
  private tongues: ArrayLike<number> = [];
  private spines = new Float32Array(0);
  /** With room to spare. */
  private strips = stripsFor(0);

  /** A spine bends with the wind, and carries a wave to its tip. */
  bend(tongues: ArrayLike<number>, time: number): void {
    const count = tongues.length / TONGUE_SIZE;
    if (this.spines.length < count * ROWS * ROW_SIZE) {
      this.spines = new Float32Array(2 * count * ROWS * ROW_SIZE);
      this.strips = stripsFor(2 * count);
    }
    this.tongues = tongues;
    const { spines } = this;
    for (let from = 0, at = 0; from < tongues.length; from += TONGUE_SIZE) {
      const x = tongues[from];
      const y = tongues[from + 1];
      const windX = tongues[from + 3];
      const windY = tongues[from + 4];
      const leap = 0.82 + 0.22 * flicker(time, x, y, LEAPING);
      const stride = (TALLEST * sizeOf(tongues[from + 2]) * leap) / (ROWS - 1);
      const rise = stride * (1 - 0.45 * Math.tanh(windY / LEANING));
      let spineX = 0;
      let spineY = 0;
      for (let row = 0; row < ROWS; row++, at += ROW_SIZE) {
        const along = row / (ROWS - 1);
        const upright = LEANING - Math.min(0.7 * LEANING, along * windY);
        const sway = 0.95 * along * flicker(time - SWAY_LAG * along, y, x, SWAYING);
        const angle = Math.atan(((along + 0.25) * windX * 1.4) / upright) + sway;
        spines[at] = spineX;
        spines[at + 1] = spineY;
        spines[at + 2] = Math.cos(0.7 * angle);
        spines[at + 3] = Math.sin(0.7 * angle);
        spineX += stride * Math.sin(angle);
        spineY -= rise * Math.cos(angle);
      }
    }
  }

  /** Strips of these shares of a tongue's width and height. The next call uses the same arrays. */
  coat(width: number, height: number): Mesh {
    const { tongues, spines } = this;
    const { positions, uvs, indices } = this.strips;
    const count = tongues.length / TONGUE_SIZE;
    for (let n = 0, to = 0; n < count; n++) {
      const span = TALLEST * width * sizeOf(tongues[n * TONGUE_SIZE + 2]);
      const rootX = tongues[n * TONGUE_SIZE];
      const rootY = tongues[n * TONGUE_SIZE + 1] + 0.14 * span;
      for (let row = 0; row < ROWS; row++, to += 4) {
        const below = Math.min(ROWS - 2, Math.floor(row * height));
        const share = row * height - below;
        const at = (n * ROWS + below) * ROW_SIZE;
        const x = rootX + spines[at] + share * (spines[at + ROW_SIZE] - spines[at]);
        const y = rootY + spines[at + 1] + share * (spines[at + ROW_SIZE + 1] - spines[at + 1]);
        const cos = spines[at + 2] + share * (spines[at + ROW_SIZE + 2] - spines[at + 2]);
        const sin = spines[at + 3] + share * (spines[at + ROW_SIZE + 3] - spines[at + 3]);
        positions[to] = x - 0.27 * span * cos;
        positions[to + 1] = y - 0.27 * span * sin;
        positions[to + 2] = x + 0.27 * span * cos;
        positions[to + 3] = y + 0.27 * span * sin;
      }
    }
    return {
      positions: positions.subarray(0, count * ROWS * 4),
      uvs: uvs.subarray(0, count * ROWS * 4),
      indices: indices.subarray(0, count * (ROWS - 1) * 6),
    };
  }
}
