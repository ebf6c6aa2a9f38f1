import { hypot } from '@splodge/math';
import { CellList, type Uptake } from '@splodge/plugin-paper';
import { type Reached, sweepSpots, toCover } from './marks/sweep-spots';
import type { Piece } from './stroke';
import type { Kit, Marker } from './stroke-tool';
import { type Profile, sweep } from './sweep';

/** Cells. A resting cleaner keeps this far inside its rim, or each step would make the rim more jagged. */
const RIM = 1.5;
/** Cells² that a cleaner goes over again in a step. A broader one does so only every few steps, where nobody can see. */
const AREA_A_STEP = 600;
/** Cells/s. Nothing has time to run in under a faster one. */
const BRISK = 100;
/** Goop comes away whole, skin and all, until this share of it has set. Tuned. */
const DRY_FROM = 0.75;
const EVERYTHING: Uptake = { water: 1, goop: 1, dust: 1, colour: 1 };

/** One pass takes all that is under it, at any speed. At rest it takes whatever runs in. */
function cleaner(
  profile: Profile,
  clean: (under: CellList) => void,
): Pick<Marker, 'mark' | 'stay' | 'lift' | 'isSmooth'> {
  const under = new CellList();
  const rub = (piece: Piece, radius: number): void => {
    under.clear();
    // Earlier pieces have left 1 − before of what was there.
    sweep(piece, radius, profile, (cell, share, _aside, before) =>
      under.add(cell, share / (1 - before)),
    );
    clean(under);
  };
  return {
    isSmooth: () => true,
    mark: (_gesture, piece, radius) => rub(piece, radius),
    stay({ age, owner, vx, vy }, piece, radius) {
      const period = Math.ceil((Math.PI * radius * radius) / AREA_A_STEP);
      if ((age + owner) % period === 0 && hypot(vx, vy) <= BRISK) rub(piece, radius - RIM);
    },
    lift: (_gesture, piece, radius) => rub(piece, radius - RIM),
  };
}

/** It takes up whatever is wet or loose, and leaves what has dried. */
export function sponge({ paper }: Kit): Marker {
  const dusty = new CellList();
  return {
    id: 'sponge',
    radii: [6, 30],
    foot: { pressure: 0.4, firmness: 0.05, takes: 'loose' },
    loudness: 0.12,
    ...cleaner('soft-disc', (under) => {
      dusty.clear();
      for (let n = 0; n < under.count; n++) {
        const cell = under.cells[n];
        const skin = paper.setGoopAt(cell);
        if (skin > 0 && skin < DRY_FROM * paper.goopAt(cell)) paper.melt(cell, paper.depthAt(cell));
        if (under.weights[n] === 1 && paper.dustAt(cell) > 0) dusty.add(cell, 1);
      }
      paper.marks.wipeAll(under, 'sponge');
      // Dust shields what lies under it from the first touch.
      paper.consumeAll(dusty, EVERYTHING, 'sponge');
      paper.consumeAll(under, EVERYTHING, 'sponge');
    }),
  };
}

/** It rubs out whatever is under it, wet or dry. */
export function eraser({ paper }: Kit): Marker {
  const cells = cleaner('disc', (under) => paper.clearAll(under, 'eraser'));
  const rim = new CellList();
  const addSpot = (reached: Reached): void => rim.add(reached.spot, toCover(reached, 1));
  return {
    id: 'eraser',
    radii: [3.5, 26],
    foot: { pressure: 0.4, firmness: 0.5, takes: 'everything' },
    loudness: 0.14,
    ...cells,
    mark(gesture, piece, radius) {
      cells.mark(gesture, piece, radius);
      // Whole cells would leave steps along the edge of a fine mark, so it rubs those a little wider.
      rim.clear();
      sweepSpots(piece, radius + 0.7, addSpot, radius - 1);
      paper.marks.eraseAll(rim, 'eraser');
    },
  };
}
