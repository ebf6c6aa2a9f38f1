import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import type { Disc, LayerCopy, Lens } from '@splodge/view';

/** A hash from 0 to 1 of a lattice point. */
function hashAt(column: number, row: number, salt: number): number {
  let mixed =
    Math.imul(column, 0x9e3779b1) ^ Math.imul(row, 0x85ebca77) ^ Math.imul(salt, 0x27d4eb2f);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 13)) & 0xffff) / 0x10000;
}

function readSmoothly({ cell, values }: LayerCopy, x: number, y: number): number {
  if (!(x >= 0 && y >= 0 && x < PAGE_WIDTH && y < PAGE_HEIGHT)) return 0;
  const width = PAGE_WIDTH / cell;
  const u = Math.min(width - 1.001, Math.max(0, x / cell - 0.5));
  const v = Math.min(PAGE_HEIGHT / cell - 1.001, Math.max(0, y / cell - 0.5));
  const at = Math.floor(v) * width + Math.floor(u);
  const above = values[at] + (values[at + 1] - values[at]) * (u % 1);
  const below = values[at + width] + (values[at + width + 1] - values[at + width]) * (u % 1);
  return above + (below - above) * (v % 1);
}

/** What overlays see of these layers through a disc. A layer that has not come yet reads 0. */
export function lensOver(layers: ReadonlyMap<string, LayerCopy>, disc: Disc): Lens {
  return {
    ...disc,
    read(id, x, y) {
      const layer = layers.get(id);
      return layer ? readSmoothly(layer, x, y) : 0;
    },
    scatter(spacing, visit) {
      // Include points just outside the rim, since their marks may overlap the lens.
      const reach = disc.radius + spacing;
      const first = (middle: number): number => Math.max(0, Math.floor((middle - reach) / spacing));
      const [right, bottom] = [
        Math.min(PAGE_WIDTH, disc.x + reach),
        Math.min(PAGE_HEIGHT, disc.y + reach),
      ];
      for (let row = first(disc.y); row * spacing < bottom; row++) {
        for (let column = first(disc.x); column * spacing < right; column++) {
          const x = (column + 0.2 + 0.6 * hashAt(column, row, 1)) * spacing;
          const y = (row + 0.2 + 0.6 * hashAt(column, row, 2)) * spacing;
          if ((x - disc.x) ** 2 + (y - disc.y) ** 2 < reach ** 2)
            visit(x, y, hashAt(column, row, 3));
        }
      }
    },
  };
}
