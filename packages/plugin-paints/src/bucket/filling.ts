import { clamp } from '@splodge/math';
import { type Marks, spotInCell } from '@splodge/plugin-paper';
import { type Ground, gapBetween } from './ground';

const MEDIUM = 'poured-paint';
const DOOR = 'bucket';
/** A line is taken to differ from the ground by at least this much in some channel. */
const LEAST_CONTRAST = 120;

export function fillOpen(marks: Marks, cell: number, colour: number): void {
  for (let n = 0; n < 4; n++) {
    // The old colour goes first, or it would mix in while it was wet.
    marks.erase(spotInCell(cell, n), 1, DOOR);
    marks.coat(spotInCell(cell, n), MEDIUM, colour, 1, DOOR);
  }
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

/** Colours the ground that shows at a wall's edge and through its grain, and leaves the wall itself. */
export function fillWall(marks: Marks, cell: number, colour: number, ground: Ground, isFirst: boolean): void {
  const spots = [0, 1, 2, 3].map((n) => spotInCell(cell, n));
  const isDrawn = (spot: number): boolean =>
    marks.lineAt(spot) + marks.inkAt(spot) > 0 || (marks.mediumAt(spot)?.id ?? MEDIUM) !== MEDIUM;
  // Watercolour, a photo or another pour has no middle to go to.
  if (!isFirst && !spots.some(isDrawn)) return;
  const gapAt = (spot: number): number => gapBetween(marks.coatAt(spot), ground.coat);
  const contrast = Math.max(LEAST_CONTRAST, ...spots.map(gapAt));
  for (const spot of spots) {
    // Ink is clear, so paint beneath the whole of a line would change its colour.
    if (marks.inkAt(spot) >>> 24 > 250) continue;
    const coat = marks.coatAt(spot);
    if (coat !== 0 && ground.coat >= 0)
      marks.recolour(spot, swapped(coat, ground.coat, colour, 1 - gapAt(spot) / contrast));
    const photo = marks.photoAt(spot);
    const share = photo ? 1 - gapBetween(photo, ground.colour) / LEAST_CONTRAST : 1;
    marks.undercoat(spot, MEDIUM, colour, share, DOOR);
  }
}
