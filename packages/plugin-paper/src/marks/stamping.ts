import { clamp, cos, noise, sin, smoothstep, speckle } from '@splodge/math';
import { CellIterator } from '../query/cell-iterator';
import type { Imprint, Marks } from './api';
import { SPOTS_PER_CELL } from './spots';

/** Cells. Paint is squeezed out to a rim this wide, and a cut edge strays by this much. All tuned by eye. */
const RIM = 1.3;
const ROUGHNESS = 0.7;

const under = new CellIterator(SPOTS_PER_CELL);

/** No two prints are alike: one side is pressed harder, the paint lies in patches, and it misses hollows. */
export function stampShape(coat: Marks['coat'], print: Imprint, door: string): void {
  const { x, y, radius, angle, colour, medium, paint, seed } = print;
  const [c, s] = [cos(angle), sin(angle)];
  const [leanX, leanY] = [speckle(seed, 0, 1) - 0.5, speckle(seed, 1, 1) - 0.5];
  const reach = SPOTS_PER_CELL * radius;
  const roughness = ROUGHNESS * Math.min(1, radius / 20);
  for (under.disc(SPOTS_PER_CELL * x, SPOTS_PER_CELL * y, reach + 2); under.next(); ) {
    const { dx, dy, column, row } = under;
    const [u, v] = [(c * dx + s * dy) / reach, (c * dy - s * dx) / reach];
    const depth = radius * print.depthAt(u, v) + roughness * (noise(dx / 5, dy / 5, seed) - 0.5);
    if (depth < -0.35) continue;
    const patch = noise(0.07 * dx + 0.04 * dy, 0.07 * dy - 0.04 * dx, seed + 1) - 0.5;
    const tooth =
      0.7 * noise(0.4 * column + 0.3 * row, 0.4 * row - 0.3 * column, 5) +
      0.3 * speckle(column, row, seed);
    const pressed =
      0.3 +
      0.62 * paint +
      0.42 * patch +
      0.3 * (u * leanX + v * leanY) +
      0.2 * smoothstep(1.5 - depth / RIM);
    const takes = smoothstep(0.5 + (tooth + pressed - 1.12) / 0.45);
    const cover = clamp(0.5 + depth / 0.7, 0, 1) * (0.4 + 0.6 * paint) * (0.2 + 0.8 * takes);
    coat(under.cell, medium, colour, cover, door);
  }
}
