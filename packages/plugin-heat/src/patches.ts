import { cellIndex, type Layer, TILE, TILE_COUNT, TILES_ACROSS } from '@splodge/kernel';
import { BRIGHTNESS } from './fire-rules';
import type { HeatContext } from './state';

/** Cells along the side of a patch. Each patch that is alight has one tongue of flame. */
export const PATCH = 8;
/** Numbers for each patch: the middle of its fire, and its strength. */
const SIZE = 3;

/** How much fire each patch has. It follows from the flames, so it is not state. */
export class Patches {
  /** The flames, four cells at a time. A fire is a thin line, so most of a tile has none of it. */
  readonly fours: Int32Array;
  private readonly flame: Layer<'u8'>;
  private readonly measures = new Float64Array(4 * SIZE * TILE_COUNT);
  private readonly isMeasured = new Uint8Array(TILE_COUNT);

  constructor(context: HeatContext) {
    this.flame = context.layers.flame;
    const { data } = this.flame;
    this.fours = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
    context.on(context.hooks.restored, () => this.isMeasured.fill(0));
  }

  /** Call it whenever a tile's flames change. */
  forget(tile: number): void {
    this.isMeasured[tile] = 0;
  }

  /** Visits each patch that is alight, with the middle of its fire and its strength from 0 to 1. */
  forEach(visit: (x: number, y: number, strength: number) => void): void {
    const { measures, isMeasured } = this;
    const { awake } = this.flame;
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      if (!awake[tile]) continue;
      for (let patch = 4 * tile; patch < 4 * tile + 4; patch++) {
        if (!isMeasured[tile]) this.measure(patch);
        const at = SIZE * patch;
        if (measures[at + 2] > 0) visit(measures[at], measures[at + 1], measures[at + 2]);
      }
      isMeasured[tile] = 1;
    }
  }

  private measure(patch: number): void {
    const { fours, measures } = this;
    const { data } = this.flame;
    const left = ((patch >> 2) % TILES_ACROSS) * TILE + (patch & 1) * PATCH;
    const top = (((patch >> 2) / TILES_ACROSS) | 0) * TILE + ((patch >> 1) & 1) * PATCH;
    let total = 0;
    let sumX = 0;
    let sumY = 0;
    for (let y = top; y < top + PATCH; y++) {
      const first = cellIndex(left, y);
      if ((fours[first >> 2] | fours[(first >> 2) + 1]) === 0) continue;
      for (let n = 0; n < PATCH; n++) {
        const weight = BRIGHTNESS[data[first + n]];
        total += weight;
        sumX += weight * (left + n + 0.5);
        sumY += weight * (y + 0.5);
      }
    }
    measures[SIZE * patch] = sumX / total;
    measures[SIZE * patch + 1] = sumY / total;
    measures[SIZE * patch + 2] = total / (PATCH * PATCH);
  }
}
