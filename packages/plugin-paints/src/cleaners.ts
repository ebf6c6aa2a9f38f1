import { createLoad } from '@splodge/plugin-paper';
import type { Piece } from './stroke';
import type { Kit, Marker } from './stroke-tool';
import { sweep } from './sweep';

/** The share that one pass takes, and that each step of resting there takes. A child wants it gone. */
const ONE_PASS = 0.85;
const RESTING = 0.3;

function cleaner(clean: (cell: number, share: number) => void): Pick<Marker, 'mark' | 'stay'> {
  const rub = (piece: Piece, radius: number, strength: number): void =>
    sweep(piece, radius, 'soft-disc', (cell, share) => clean(cell, strength * share));
  return {
    mark: (_gesture, piece, radius) => rub(piece, radius, ONE_PASS),
    stay: (_gesture, piece, radius) => rub(piece, radius, RESTING),
  };
}

/** It takes up whatever is wet or loose, and leaves what has dried. */
export function sponge({ paper }: Kit): Marker {
  const load = createLoad();
  const uptake = { water: 0, goop: 0, dust: 0, colour: 0 };
  return {
    id: 'sponge',
    radii: [6, 30],
    foot: { pressure: 0.4, firmness: 0.05 },
    loudness: 0.12,
    ...cleaner((cell, share) => {
      uptake.water = uptake.goop = uptake.dust = uptake.colour = share;
      paper.take(cell, load, uptake);
      paper.discard(load, 'sponge');
    }),
  };
}

/** It rubs out whatever has dried or set, and leaves what is wet. */
export function eraser({ paper }: Kit): Marker {
  return {
    id: 'eraser',
    radii: [3.5, 26],
    foot: { pressure: 0.4, firmness: 0.5 },
    loudness: 0.14,
    ...cleaner((cell, share) => paper.erase(cell, share, 'eraser')),
  };
}
