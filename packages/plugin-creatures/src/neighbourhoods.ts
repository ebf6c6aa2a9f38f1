import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, type Vec2 } from '@splodge/math';
import type { Body } from '@splodge/plugin-bodies';

/** Cells. A neighbourhood has every thing that comes this close to its square. */
export const NEARBY = 8;
/** Cells along the side of a square. */
const SIDE = 32;
const COLUMNS = PAGE_WIDTH / SIDE;
const ROWS = PAGE_HEIGHT / SIDE;

const columnAt = (x: number): number => clamp(Math.floor(x / SIDE), 0, COLUMNS - 1);
const rowAt = (y: number): number => clamp(Math.floor(y / SIDE), 0, ROWS - 1);

/** The things round each square of the page, oldest first, so that an ant need not look at them all. */
export class Neighbourhoods {
  private readonly lists = Array.from({ length: COLUMNS * ROWS }, (): Body[] => []);
  private readonly counts = new Int32Array(COLUMNS * ROWS);

  fill(things: readonly Body[]): void {
    const { lists, counts } = this;
    counts.fill(0);
    for (let at = 0; at < things.length; at++) {
      const thing = things[at];
      const reach = thing.radius + thing.halfLength + NEARBY;
      const left = columnAt(thing.x - reach);
      const right = columnAt(thing.x + reach);
      const bottom = rowAt(thing.y + reach);
      for (let row = rowAt(thing.y - reach); row <= bottom; row++) {
        for (let square = row * COLUMNS + left; square <= row * COLUMNS + right; square++)
          lists[square][counts[square]++] = thing;
      }
    }
  }

  round({ x, y }: Readonly<Vec2>): readonly Body[] {
    const square = rowAt(y) * COLUMNS + columnAt(x);
    const list = this.lists[square];
    if (list.length > this.counts[square]) list.length = this.counts[square];
    return list;
  }
}
