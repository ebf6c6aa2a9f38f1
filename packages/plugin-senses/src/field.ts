import { type Layer, TILE } from '@splodge/kernel';
import { clamp } from '@splodge/math';
import type { Kernels } from './kernels';

export type Field = Layer<'f32'>;

/** Peak-hold: each value becomes the larger of itself and level·(1 − (d/reach)²)². */
// biome-ignore format: the field, then the source
export function write(
  kernels: Kernels, field: Field,
  x: number, y: number, level: number, reach: number,
): void {
  const { cell, tilesAcross, awake } = field;
  const first = field.tileOf(field.indexAt(x - reach, y - reach));
  const last = field.tileOf(field.indexAt(x + reach, y + reach));
  const more = (last - first) % tilesAcross;
  const perSquared = (cell * cell) / (reach * reach);
  for (let start = first; start <= last; start += tilesAcross) {
    const down = y / cell - 0.5 - TILE * ((start / tilesAcross) | 0);
    for (let tile = start; tile <= start + more; tile++) {
      const across = x / cell - 0.5 - TILE * (tile % tilesAcross);
      if (!kernels.raise(pointerTo(field, tile), across, down, level, perSquared)) continue;
      awake[tile] = 1;
      field.touch(tile);
    }
  }
}

/** Keeps a share of every value. A tile with nothing left goes to sleep. */
export function fade(kernels: Kernels, field: Field, kept: number): void {
  const { awake } = field;
  for (let tile = 0; tile < awake.length; tile++) {
    if (!awake[tile]) continue;
    awake[tile] = kernels.fade(pointerTo(field, tile), kept);
    field.touch(tile);
  }
}

function pointerTo(field: Field, tile: number): number {
  return field.pointer + 4 * field.tileStart(tile);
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
