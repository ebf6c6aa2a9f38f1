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
    const top = INSIDE * Math.floor(tile / TILES_ACROSS) - 1;
    this.hottest = Number.NEGATIVE_INFINITY;
    this.coldest = Number.POSITIVE_INFINITY;
    for (let down = 0; down < SIDE; down++) {
      const row = width * Math.min(height - 1, Math.max(0, top + down));
      for (let across = 0; across < SIDE; across++) {
        const celsius = air + data[row + Math.min(width - 1, Math.max(0, left + across))];
        this.values[down * SIDE + across] = celsius;
        if (celsius > this.hottest) this.hottest = celsius;
        if (celsius < this.coldest) this.coldest = celsius;
      }
    }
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
    for (let n = 0; n < TILE * TILE; n++) {
      // A value stands in the middle of its four cells, so the first two cells lie before the first value.
      const x = (n & 15) + 2;
      const y = (n >> 4) + 2;
      const at = (y >> 2) * SIDE + (x >> 2);
      const across = 0.25 * (x & 3) + 0.125;
      const upper = values[at] + across * (values[at + 1] - values[at]);
      const lower = values[at + SIDE] + across * (values[at + SIDE + 1] - values[at + SIDE]);
      cells[n] = upper + (0.25 * (y & 3) + 0.125) * (lower - upper);
    }
  }
}
