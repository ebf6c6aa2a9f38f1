// Ploughing averages the colours that it heaps up. This keeps them apart in threads for the first few stirs.
import { type Contact, cellAt } from '@splodge/kernel';
import { smoothstep, speckle, type Vec2 } from '@splodge/math';
import { LOAD_SIZE, type Load, ONE, type Paper, SLOT, type Uptake } from '@splodge/plugin-paper';

// All tuned by eye.
/** Cells. Between these depths paint becomes thick enough to marble. */
const THIN = 1.3;
const THICK = 2;
/** Cells. The heel of the hand would plough a thicker thread into ribs. */
export const THICKEST_THREAD = 0.9;
/** Cells³ below which a lane takes more thick paint. */
const RUN_LOW = 12;
const GULP: Uptake = { water: 0, goop: 0.7, dust: 0.3, colour: 0, depth: 3.5 };
const GULP_RADIUS = 3.2;
/** A lane takes it from up to this many cells ahead of the skin. */
const BOW_WAVE = 9;

/** From 0 for goop that only smears to 1 for goop that marbles. */
export function thicknessOf(depth: number): number {
  return smoothstep((depth - THIN) / (THICK - THIN));
}

/** A lane that has run low fills itself at one spot in the hand's path, and so draws out a thread of that one colour. */
export function gulp(
  paper: Paper,
  palm: Contact,
  heading: Readonly<Vec2>,
  lanes: Load,
  count: number,
): void {
  const { x, y, radius } = palm;
  if (palm.sweptX === 0 && palm.sweptY === 0) return;
  for (let lane = 0; lane < count; lane++) {
    const at = lane * LOAD_SIZE;
    if (lanes[at + SLOT.goop] > ONE * RUN_LOW) continue;
    const aside = (2 * speckle(lane, x | 0, y | 0) - 1) * Math.max(0, radius - 1);
    const ahead = radius + BOW_WAVE * speckle(lane, y | 0, x | 0);
    const spotX = x + ahead * heading.x - aside * heading.y;
    const spotY = y + ahead * heading.y + aside * heading.x;
    if (paper.softGoopAt(cellAt(spotX, spotY)) > THICK)
      paper.pickUp(spotX, spotY, GULP_RADIUS, lanes, GULP, at);
  }
}
