import { FAINTEST, ROW, SIDE } from './constants';

/** The fields' inner loops. assembly/ has them in WASM SIMD. A `tile` is a pointer to its first value. */
export interface Kernels {
  /** Keeps a share of every value. Returns 0 if none is left. */
  fade(tile: number, kept: number): number;
  /**
   * Raises each value to level·(1 − d²·perSquared)², where d is how many values it is from the one at
   * (x, y) in the tile. Returns 0 if none was lower.
   */
  raise(tile: number, x: number, y: number, level: number, perSquared: number): number;
}

const f = Math.fround;

function cut(value: number): number {
  return value >= f(FAINTEST) ? value : 0;
}

/** The same bits as the WASM gives. */
export function createTwin(memory: ArrayBuffer): Kernels {
  const heap = new Float32Array(memory);
  const indexIn = (tile: number, n: number): number => (tile >> 2) + (n >> 4) * ROW + (n & 15);
  return {
    fade(tile, kept) {
      let any = 0;
      for (let n = 0; n < SIDE * SIDE; n++) {
        const at = indexIn(tile, n);
        heap[at] = cut(f(heap[at] * f(kept)));
        if (heap[at] > 0) any = 1;
      }
      return any;
    },
    raise(tile, x, y, level, perSquared) {
      const fallAt = (far: number): number => f(f(far * far) * f(perSquared));
      let any = 0;
      for (let n = 0; n < SIDE * SIDE; n++) {
        const inRow = f(1 - fallAt(f((n >> 4) - f(y))));
        const nearness = Math.max(0, f(inRow - fallAt(f((n & 15) - f(x)))));
        const value = cut(f(f(nearness * nearness) * f(level)));
        if (!(value > heap[indexIn(tile, n)])) continue;
        heap[indexIn(tile, n)] = value;
        any = 1;
      }
      return any;
    },
  };
}
