import { clamp, smoothstep } from '@splodge/math';
import { type Marks, spotInCell } from '@splodge/plugin-paper';
import { toothAt } from '../marks/sweep-spots';
import { type Ground, gapBetween, hasLine, MEDIUM } from './ground';

const DOOR = 'bucket';
/** A line is taken to differ from the ground by at least this much in some channel. */
const LEAST_CONTRAST = 120;

const shown = new Int32Array(4);

export function fillOpen(marks: Marks, cell: number, colour: number): void {
  marks.fill(cell, MEDIUM, colour, DOOR);
}

/** Swaps a share of one colour in a blend for another. */
function swapped(blend: number, from: number, to: number, share: number): number {
  let result = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    const by = share * (((to >> shift) & 255) - ((from >> shift) & 255));
    result |= clamp(Math.round(((blend >> shift) & 255) + by), 0, 255) << shift;
  }
  return result;
}

/** How much paint goes beneath one spot of a wall. `unlike` is about 1 where the wall is at full strength. */
function shareBeneath(marks: Marks, spot: number, unlike: number, isLine: boolean): number {
  // Ink is clear, so paint beneath the whole of a line would change its colour.
  if (isLine) return smoothstep((255 - (marks.inkAt(spot) >>> 24)) / 90);
  if (marks.photoAt(spot)) return 1 - unlike;
  // A wash has no edge finer than a cell, so the grain has to break up the steps.
  return 1 - Math.min(1, unlike) * smoothstep(2.5 * toothAt(spot) - 0.6);
}

/** Colours the ground that shows at a wall's edge and through its grain, and leaves the wall itself. */
export function fillWall(marks: Marks, cell: number, colour: number, ground: Ground): void {
  const spots = [0, 1, 2, 3].map((n) => spotInCell(cell, n));
  const isLine = hasLine(marks, cell);
  marks.coloursOn(cell, shown);
  const gapAt = (spot: number): number => gapBetween(marks.coatAt(spot), ground.coat);
  const contrast = Math.max(LEAST_CONTRAST, ...spots.map(gapAt));
  for (const [n, spot] of spots.entries()) {
    const coat = marks.coatAt(spot);
    if (coat !== 0 && ground.coat >= 0)
      marks.recolour(spot, swapped(coat, ground.coat, colour, 1 - gapAt(spot) / contrast));
    const unlike = gapBetween(shown[n], ground.colour) / LEAST_CONTRAST;
    marks.undercoat(spot, MEDIUM, colour, shareBeneath(marks, spot, unlike, isLine), DOOR);
  }
}
