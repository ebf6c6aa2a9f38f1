import { type Layer, TILE } from '@splodge/kernel';
import { clamp } from '@splodge/math';

export type Field = Layer<'f32'>;

/** A level below this is nothing, so that a field can go to sleep. */
export const FAINTEST = 0.01;

/** Peak-hold: each value becomes the larger of itself and level·(1 − (d/reach)²)². */
export function write(field: Field, x: number, y: number, level: number, reach: number): void {
  const { cell, width, height, data, awake } = field;
  const left = Math.max(0, Math.floor((x - reach) / cell)) | 0;
  const right = Math.min(width - 1, Math.floor((x + reach) / cell)) | 0;
  const top = Math.max(0, Math.floor((y - reach) / cell)) | 0;
  const bottom = Math.min(height - 1, Math.floor((y + reach) / cell)) | 0;
  const perSquared = 1 / (reach * reach);
  for (let row = top; row <= bottom; row++) {
    const dy = (row + 0.5) * cell - y;
    const inRow = 1 - dy * dy * perSquared;
    let touched = -1;
    for (let column = left; column <= right; column++) {
      const dx = (column + 0.5) * cell - x;
      const nearness = inRow - dx * dx * perSquared;
      const value = level * nearness * Math.abs(nearness);
      const index = row * width + column;
      if (!(value > data[index] && value >= FAINTEST)) continue;
      data[index] = value;
      if (touched === column >> 4) continue;
      touched = column >> 4;
      const tile = field.tileOf(index);
      awake[tile] = 1;
      field.touch(tile);
    }
  }
}

/** Keeps a share of every value. A tile with nothing left goes to sleep. */
export function fade(field: Field, kept: number): void {
  const { width, data, awake } = field;
  for (let tile = 0; tile < field.tileCount; tile++) {
    if (!awake[tile]) continue;
    let isLeft = 0;
    for (let row = 0, start = field.tileStart(tile); row < TILE; row++, start += width) {
      for (let index = start; index < start + TILE; index++) {
        if (data[index] === 0) continue;
        const value = data[index] * kept;
        data[index] = value < FAINTEST ? 0 : value;
        if (value >= FAINTEST) isLeft = 1;
      }
    }
    awake[tile] = isLeft;
    field.touch(tile);
  }
}

/** The level at a point, blended from the four values round it. */
export function sample({ cell, width, height, data }: Field, x: number, y: number): number {
  const across = clamp(x / cell - 0.5, 0, width - 1);
  const down = clamp(y / cell - 0.5, 0, height - 1);
  const column = Math.min(width - 2, across | 0);
  const row = Math.min(height - 2, down | 0);
  const at = row * width + column;
  // Written out, so that the engine inlines it and boxes no fraction.
  const upper = data[at] + (data[at + 1] - data[at]) * (across - column);
  const lower = data[at + width] + (data[at + width + 1] - data[at + width]) * (across - column);
  return upper + (lower - upper) * (down - row);
}
