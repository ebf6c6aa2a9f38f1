import { cellIndex, type Layer, TILE, TILE_COUNT, TILES_ACROSS } from '@splodge/kernel';
import { BRIGHTNESS } from './fire-rules';

/** Cells along the side of a patch. Each patch that is alight has one tongue of flame. */
export const PATCH = 8;

/** Visits each patch that is alight, with the middle of its fire and its strength from 0 to 1. */
export function eachPatch(
  flame: Layer<'u8'>,
  visit: (x: number, y: number, strength: number) => void,
): void {
  const { data } = flame;
  const fours = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    for (let quarter = 0; flame.awake[tile] && quarter < 4; quarter++) {
      const left = (tile % TILES_ACROSS) * TILE + (quarter & 1) * PATCH;
      const top = Math.floor(tile / TILES_ACROSS) * TILE + (quarter >> 1) * PATCH;
      let total = 0;
      let sumX = 0;
      let sumY = 0;
      for (let y = top; y < top + PATCH; y++) {
        // A fire is a thin line, so most rows of a patch have none of it.
        const four = cellIndex(left, y) >> 2;
        if ((fours[four] | fours[four + 1]) === 0) continue;
        for (let x = left; x < left + PATCH; x++) {
          const age = data[cellIndex(x, y)];
          if (age === 0) continue;
          const weight = BRIGHTNESS[age];
          total += weight;
          sumX += weight * (x + 0.5);
          sumY += weight * (y + 0.5);
        }
      }
      if (total > 0) visit(sumX / total, sumY / total, total / (PATCH * PATCH));
    }
  }
}
