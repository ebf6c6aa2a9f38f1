import { type Layer, TILE } from '@splodge/kernel';
import { clamp, lerp } from '@splodge/math';

export type Field = Layer<'f32'>;

/** A level below this is nothing, so that a field can go to sleep. */
export const FAINTEST = 0.01;

/** Peak-hold: each value becomes the larger of itself and level·(1 − (d/reach)²)². */
export function write(field: Field, x: number, y: number, level: number, reach: number): void {
  const { cell, width, height, data, awake } = field;
  const left = Math.max(0, Math.floor((x - reach) / cell));
  const right = Math.min(width - 1, Math.floor((x + reach) / cell));
  const top = Math.max(0, Math.floor((y - reach) / cell));
  const bottom = Math.min(height - 1, Math.floor((y + reach) / cell));
  for (let row = top; row <= bottom; row++) {
    const dy = (row + 0.5) * cell - y;
    for (let column = left; column <= right; column++) {
      const dx = (column + 0.5) * cell - x;
      const nearness = 1 - (dx * dx + dy * dy) / (reach * reach);
      if (nearness <= 0) continue;
      const value = level * nearness * nearness;
      const index = row * width + column;
      if (!(value >= FAINTEST && value > data[index])) continue;
      data[index] = value;
      const tile = field.tileOf(index);
      awake[tile] = 1;
      field.touch(tile);
    }
  }
}

export function isAwake({ awake }: Field): boolean {
  for (let tile = 0; tile < awake.length; tile++) if (awake[tile]) return true;
  return false;
}

/** Keeps a share of every value. A tile with nothing left goes to sleep. */
export function fade(field: Field, kept: number): void {
  const { width, data, awake } = field;
  for (let tile = 0; tile < field.tileCount; tile++) {
    if (!awake[tile]) continue;
    awake[tile] = 0;
    for (let row = 0, start = field.tileStart(tile); row < TILE; row++, start += width) {
      for (let index = start; index < start + TILE; index++) {
        if (data[index] === 0) continue;
        const value = data[index] * kept;
        data[index] = value < FAINTEST ? 0 : value;
        if (value >= FAINTEST) awake[tile] = 1;
      }
    }
    field.touch(tile);
  }
}

/** The level at a point, blended from the four values round it. */
export function sample({ cell, width, height, data }: Field, x: number, y: number): number {
  const across = clamp(x / cell - 0.5, 0, width - 1);
  const down = clamp(y / cell - 0.5, 0, height - 1);
  const column = Math.min(width - 2, Math.floor(across));
  const row = Math.min(height - 2, Math.floor(down));
  const index = row * width + column;
  return lerp(
    lerp(data[index], data[index + 1], across - column),
    lerp(data[index + width], data[index + width + 1], across - column),
    down - row,
  );
}
