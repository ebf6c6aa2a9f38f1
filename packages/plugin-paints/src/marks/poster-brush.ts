import type { Gesture } from '@splodge/kernel';
import { clamp, noise } from '@splodge/math';
import { CellIterator, SPOTS_PER_CELL } from '@splodge/plugin-paper';
import type { Piece, Stroke } from '../stroke';
import type { Kit, Marker } from '../stroke-tool';
import { colourOf, sweepSpots, toCover } from './sweep-spots';

const MEDIUM = 'poster-paint';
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

export function posterBrush({ paper: { marks } }: Kit): Marker {
  const under = new CellIterator(SPOTS_PER_CELL);

  /** The bristles comb the paint as they pass abreast of it. At the brush's front, a bend would tangle their marks. */
  const comb = ({ owner, data }: Gesture<Stroke>, piece: Piece, radius: number): void => {
    const scale = SPOTS_PER_CELL;
    under.stroke(
      scale * piece.fromX,
      scale * piece.fromY,
      scale * piece.x,
      scale * piece.y,
      scale * radius,
    );
    while (under.next()) {
      const [ahead, aside] = [under.ahead / scale, under.aside / scale];
      if (ahead < 0 || ahead >= piece.length) continue;
      const coat = marks.coatAt(under.cell);
      if (coat >>> 24 < 255 || marks.mediumAt(under.cell)?.id !== MEDIUM) continue;
      const along = (data.drawn - piece.length + ahead) / RUN;
      const height = (at: number): number => noise(BRISTLES * at, along + 0.07 * at, owner);
      const slope = clamp(2.2 * (height(aside + 0.25) - height(aside - 0.25)), -1, 1);
      marks.recolour(under.cell, lit(coat, RELIEF * slope));
    }
  };

  return {
    id: 'poster-brush',
    radii: [1.4, 20],
    foot: { pressure: 0.2, firmness: 0.2, plough: 0.7, mass: 0.05 },
    loudness: 0.12,
    mark(gesture, piece, radius) {
      const { owner, data } = gesture;
      const colour = colourOf(gesture);
      const width = radius - Math.min(RAGGED, 0.15 * radius) * noise(data.drawn / 6, 0, owner);
      sweepSpots(piece, radius, (reached) => {
        const cover = clamp(1.5 + 2 * (width - Math.abs(reached.aside)), 0, 1);
        marks.coat(reached.spot, MEDIUM, colour, toCover(reached, cover), 'poster-brush');
      });
      if (piece.length > 0) comb(gesture, piece, radius);
    },
  };
}
