import { createLoad, spotInCell } from '@splodge/plugin-paper';
import { sweepSpots, toCover } from './marks/sweep-spots';
import type { Piece } from './stroke';
import type { Kit, Marker } from './stroke-tool';
import { type Profile, sweep } from './sweep';

/** Cells. A resting cleaner keeps this far inside its rim, or each step would make the rim more jagged. */
const RIM = 1.5;
/** Cells² that a cleaner goes over again in a step. A broader one does so only every few steps, where nobody can see. */
const AREA_A_STEP = 600;
/** Goop comes away whole, skin and all, until this share of it has set. Tuned. */
const DRY_FROM = 0.75;

/** One pass takes all that is under it, at any speed. At rest it takes whatever runs in. */
function cleaner(
  profile: Profile,
  clean: (cell: number, share: number) => void,
): Pick<Marker, 'mark' | 'stay' | 'lift' | 'isSmooth'> {
  // Earlier pieces have left 1 − before of what was there.
  const rub = (piece: Piece, radius: number): void =>
    sweep(piece, radius, profile, (cell, share, _aside, before) =>
      clean(cell, share / (1 - before)),
    );
  return {
    isSmooth: () => true,
    mark: (_gesture, piece, radius) => rub(piece, radius),
    stay({ age, owner }, piece, radius) {
      const period = Math.ceil((Math.PI * radius * radius) / AREA_A_STEP);
      if ((age + owner) % period === 0) rub(piece, radius - RIM);
    },
    lift: (_gesture, piece, radius) => rub(piece, radius - RIM),
  };
}

/** It takes up whatever is wet or loose, and leaves what has dried. */
export function sponge({ paper }: Kit): Marker {
  const load = createLoad();
  const uptake = { water: 0, goop: 0, dust: 0, colour: 0 };
  return {
    id: 'sponge',
    radii: [6, 30],
    foot: { pressure: 0.4, firmness: 0.05, takes: 'loose' },
    loudness: 0.12,
    ...cleaner('soft-disc', (cell, share) => {
      const skin = paper.setGoopAt(cell);
      if (skin > 0 && skin < DRY_FROM * paper.goopAt(cell)) paper.melt(cell, paper.depthAt(cell));
      for (let n = 0; n < 4; n++) {
        const spot = spotInCell(cell, n);
        paper.marks.erase(spot, share * paper.marks.looseAt(spot), 'sponge');
      }
      uptake.water = uptake.goop = uptake.dust = uptake.colour = share;
      // Dust shields what lies under it from the first touch.
      if (share === 1 && paper.dustAt(cell) > 0) paper.take(cell, load, uptake);
      paper.take(cell, load, uptake);
      paper.discard(load, 'sponge');
    }),
  };
}

/** It rubs out whatever is under it, wet or dry. */
export function eraser({ paper }: Kit): Marker {
  const cells = cleaner('disc', (cell, share) => paper.clear(cell, share, 'eraser'));
  return {
    id: 'eraser',
    radii: [3.5, 26],
    foot: { pressure: 0.4, firmness: 0.5, takes: 'everything' },
    loudness: 0.14,
    ...cells,
    mark(gesture, piece, radius) {
      cells.mark(gesture, piece, radius);
      // Whole cells would leave steps along the edge of a fine mark, so it rubs those a little wider.
      sweepSpots(piece, radius + 0.7, (reached) =>
        paper.marks.erase(reached.spot, toCover(reached, 1), 'eraser'),
      );
    },
  };
}
