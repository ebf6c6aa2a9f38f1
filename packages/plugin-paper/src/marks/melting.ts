import { cellInTile, columnOf, NO_CELL, rowOf } from '@splodge/kernel';
import { speckle } from '@splodge/math';
import type { Internals } from '../internals';
import { SPOTS_PER_CELL, spotAt, spotInCell } from './spots';
import { HOLDS } from './store';
import { blend, coatOf, colourOfCoat, coverOf } from './words';

/** The cover, out of 255, that a molten coat loses for each spot that it runs: at the least, and on the paper's peaks. Tuned by eye. */
const THINNING = { least: 7, peaks: 40 };
/** It beads where it would be thinner than this, which gives it an edge. */
const THINNEST = 140;

/** A molten coat runs into the bare tooth round it, thinner as it goes, so it comes to rest by itself. */
export function meltCoats(internals: Internals, tile: number, celsius: ArrayLike<number>): void {
  const { context, marks, sheet } = internals;
  const first = sheet.water.tileStart(tile);
  for (let n = 0; n < 256; n++) {
    const cell = cellInTile(first, n);
    if (!(marks.holds(spotInCell(cell, 0)) & HOLDS.meltable)) {
      // The rest of this row of the spots' tile has none either.
      n |= 7;
      continue;
    }
    for (let k = 0; k < 4; k++) {
      const spot = spotInCell(cell, k);
      const meltsAt = marks.mediumAt(spot)?.meltsAt;
      if (meltsAt === undefined || celsius[n] <= meltsAt) continue;
      // It runs one way in each turn, by chance, so that its edge is round.
      const way = Math.floor(4 * speckle(spot, context.clock.step, 1));
      const step = (way & 2 ? 1 : -1) / SPOTS_PER_CELL;
      const x = columnOf(cell) + ((k & 1) + 0.5) / SPOTS_PER_CELL + (way & 1 ? step : 0);
      const y = rowOf(cell) + ((k >> 1) + 0.5) / SPOTS_PER_CELL + (way & 1 ? 0 : step);
      const grain = sheet.grain.data[cell];
      run(marks, spot, spotAt(x, y), THINNING.least + THINNING.peaks * grain * grain);
    }
  }
}

function run(marks: Internals['marks'], from: number, to: number, thinning: number): void {
  if (to === NO_CELL) return;
  const [source, target] = [marks.coats.data[from], marks.coats.data[to]];
  const cover = Math.floor(coverOf(source) - thinning);
  const isOpen = target === 0 || marks.mediumAt(to)?.meltsAt !== undefined;
  if (cover < THINNEST || cover <= coverOf(target) || !isOpen) return;
  const colour = blend(colourOfCoat(source), colourOfCoat(target), coverOf(target) / (2 * cover));
  marks.setCoat(to, coatOf(colour, cover), 'melting');
  marks.setPlace(to, marks.places.data[from]);
}
