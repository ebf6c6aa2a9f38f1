import { nearestCell, PAGE_HEIGHT, PAGE_WIDTH, type Probe } from '@splodge/kernel';
import { clamp } from '@splodge/math';
import type { Paper } from '../api';
import { byteOf } from '../marks/words';

/** Cells each way within which the boldest mark counts, so that a thin line is not missed. */
const REACH = 3;
/** Levels of 255, summed over the channels, by which a mark differs from bare paper. Tuned by eye. */
const FAINTEST = 24;
/** Cells' depth. Less is only a trace. */
const TRACE = 0.03;

/** Says what lies on the sheet at a point. */
export function probe(paper: Paper, found: Probe): void {
  const cell = nearestCell(found.x, found.y);
  const isPuddle = paper.waterAt(cell) > TRACE;
  const liquid = isPuddle ? (paper.liquidAt(cell)?.id ?? 'water') : undefined;
  const lying = paper.materialAt(cell, undefined, TRACE)?.id;
  found.isWet = isPuddle || paper.softGoopAt(cell) > TRACE || paper.dampPigmentAt(cell) > TRACE;

  const left = clamp(Math.round(found.x) - REACH, 0, PAGE_WIDTH - 2 * REACH);
  const top = clamp(Math.round(found.y) - REACH, 0, PAGE_HEIGHT - 2 * REACH);
  const bare = Number.parseInt(paper.stock.colour.slice(1), 16);
  let boldest = FAINTEST;
  for (const colour of paper.appearanceOf([left, top, 2 * REACH, 2 * REACH])) {
    let boldness = 0;
    for (let k = 0; k < 3; k++) boldness += Math.abs(byteOf(colour, k) - byteOf(bare, k));
    if (boldness > boldest) [boldest, found.colour] = [boldness, colour];
  }
  // Water with colour in it is paint.
  found.material = lying ?? (liquid === 'water' && found.colour !== undefined ? undefined : liquid);
}
