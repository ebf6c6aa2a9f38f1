import { clamp, noise } from '@splodge/math';
import type { Kit, Marker } from '../stroke-tool';
import { colourOf, sweepSpots, toCover } from './sweep-spots';

/** How much lighter or darker the side of a bristle's ridge is, and how far the outer bristles stray, in cells. */
const RELIEF = 0.13;
const RAGGED = 1.1;
/** Bristles to a cell, and cells of stroke over which their pattern changes. All tuned by eye. */
const BRISTLES = 0.95;
const RUN = 26;

/** Towards white for a positive share, and towards black for a negative one. */
function lit(colour: number, share: number): number {
  let shown = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    const level = (colour >> shift) & 255;
    shown |= Math.round(level + share * (share > 0 ? 255 - level : level)) << shift;
  }
  return shown;
}

export function posterBrush({ paper }: Kit): Marker {
  return {
    id: 'poster-brush',
    radii: [1.4, 20],
    foot: { pressure: 0.2, firmness: 0.2, plough: 0.7, mass: 0.05 },
    loudness: 0.12,
    mark(gesture, piece, radius) {
      const { owner, data } = gesture;
      const colour = colourOf(gesture);
      const ragged = Math.min(RAGGED, 0.2 * radius);
      sweepSpots(piece, radius, (reached) => {
        const { spot, aside, ahead } = reached;
        const along = (data.drawn - piece.length + ahead) / RUN;
        const height = (at: number): number => noise(BRISTLES * at, along + 0.07 * at, owner);
        const slope = piece.length > 0 ? height(aside + 0.25) - height(aside - 0.25) : 0;
        const stray = ragged * noise(5 * along, Math.sign(aside), owner);
        const cover = clamp(1.5 + 2 * (radius - stray - Math.abs(aside)), 0, 1);
        const shade = lit(colour, RELIEF * clamp(2.2 * slope, -1, 1));
        paper.marks.coat(spot, 'poster-paint', shade, toCover(reached, cover), 'poster-brush');
      });
    },
  };
}
