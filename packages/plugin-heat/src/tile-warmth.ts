import { TILE, TILES_ACROSS } from '@splodge/kernel';
import { ROOM_TEMPERATURE } from '@splodge/plugin-paper';
import type { HeatContext } from './state';

/** Values of the warmth layer along one side of a tile of the sheet, and with one more at each end. */
const INSIDE = 4;
const SIDE = INSIDE + 2;

/** The temperature of one tile of the sheet, read in one go. It is the same as `Warmth.at` gives. */
export class TileWarmth {
  /** °C: no cell of the tile is outside these. */
  hottest = 0.5;
  coldest = 0.5;
  private readonly values = new Float64Array(SIDE * SIDE);
  private readonly cells = new Float64Array(TILE * TILE);
  private isBlended = false;

  constructor(private readonly context: HeatContext) {}

  read(tile: number): void {
    const { data, width, height } = this.context.layers.warmth;
    const air = ROOM_TEMPERATURE + this.context.state.ambient;
    const left = INSIDE * (tile % TILES_ACROSS) - 1;
    const top = INSIDE * ((tile / TILES_ACROSS) | 0) - 1;
    const { values } = this;
    let hottest = Number.NEGATIVE_INFINITY;
    let coldest = Number.POSITIVE_INFINITY;
    for (let down = 0; down < SIDE; down++) {
      const row = width * Math.min(height - 1, Math.max(0, top + down));
      for (let across = 0; across < SIDE; across++) {
        const celsius = air + data[row + Math.min(width - 1, Math.max(0, left + across))];
        values[down * SIDE + across] = celsius;
        if (celsius > hottest) hottest = celsius;
        if (celsius < coldest) coldest = celsius;
      }
    }
    this.hottest = hottest;
    this.coldest = coldest;
    this.isBlended = false;
  }

  /** °C on each of its cells, row after row. */
  get celsius(): Float64Array {
    if (this.isBlended) return this.cells;
    if (this.hottest === this.coldest) this.cells.fill(this.hottest);
    else this.blend();
    this.isBlended = true;
    return this.cells;
  }

  private blend(): void {
    const { values, cells } = this;
    // A value stands in the middle of its four cells, so the first two cells lie before the first value.
    for (let y = 2, n = 0; y < TILE + 2; y++) {
      const down = 0.25 * (y & 3) + 0.125;
      let at = (y >> 2) * SIDE;
      let before = values[at] + down * (values[at + SIDE] - values[at]);
      at++;
      let here = values[at] + down * (values[at + SIDE] - values[at]);
      for (const end = n + TILE; n < end; n += 4) {
        at++;
        const after = values[at] + down * (values[at + SIDE] - values[at]);
        cells[n] = here + 0.375 * (before - here);
        cells[n + 1] = here + 0.125 * (before - here);
        cells[n + 2] = here + 0.125 * (after - here);
        cells[n + 3] = here + 0.375 * (after - here);
        before = here;
        here = after;
      }
    }
  }
}
