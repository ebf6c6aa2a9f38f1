import type { Gesture } from '@splodge/kernel';
import { clamp, noise, smoothstep } from '@splodge/math';
import { CellIterator, cellOfSpot, createLoad, SPOTS_PER_CELL } from '@splodge/plugin-paper';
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
/** The most of a wet colour that a streak takes up. */
const STIRRED = 0.5;
const WATER = { water: 1, goop: 0, dust: 0, colour: 0 };

interface PosterStroke extends Stroke {
  /** The way that the last piece went. */
  lastX: number;
  lastY: number;
}

/** Towards white for a positive share, and towards black for a negative one. */
function lit(colour: number, share: number): number {
  let shown = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    const level = (colour >> shift) & 255;
    shown |= Math.round(level + share * (share > 0 ? 255 - level : level)) << shift;
  }
  return shown;
}

export function posterBrush({ paper }: Kit): Marker<PosterStroke> {
  const { marks } = paper;
  const under = new CellIterator(SPOTS_PER_CELL);
  const puddle = createLoad();

  /** Colour that floats would dry on top of the paint, so the brush works it into the paper first. */
  const sinkWash = (cell: number): void => {
    if (paper.waterAt(cell) === 0) return;
    paper.take(cell, puddle, WATER);
    paper.settle(cell, puddle, 1);
    paper.give(cell, puddle, 1);
  };

  /** The bristles comb the paint as they pass abreast of it. At the brush's front, a bend would tangle their marks. */
  const comb = ({ owner, data }: Gesture<PosterStroke>, piece: Piece, radius: number): void => {
    const scale = SPOTS_PER_CELL;
    under.stroke(
      scale * piece.fromX,
      scale * piece.fromY,
      scale * piece.x,
      scale * piece.y,
      scale * radius,
    );
    while (under.next()) {
      const ahead = under.ahead / scale;
      // It starts where the last piece stopped, so that the outside of a bend has no gaps.
      if (under.dx * data.lastX + under.dy * data.lastY < 0 || ahead >= piece.length) continue;
      const coat = marks.coatAt(under.cell);
      if (coat >>> 24 < 255 || marks.mediumAt(under.cell)?.id !== MEDIUM) continue;
      const aside = (Math.sign(under.aside) * under.distance) / scale;
      const along = (data.drawn - piece.length + Math.max(0, ahead)) / RUN;
      const height = (at: number): number => noise(BRISTLES * at, along + 0.07 * at, owner);
      const slope = clamp(2.2 * (height(aside + 0.25) - height(aside - 0.25)), -1, 1);
      marks.recolour(under.cell, lit(coat, RELIEF * slope));
    }
    data.lastX = piece.x - piece.fromX;
    data.lastY = piece.y - piece.fromY;
  };

  return {
    id: 'poster-brush',
    radii: [1.4, 20],
    foot: { pressure: 0.2, firmness: 0.2, plough: 0.7, mass: 0.05 },
    loudness: 0.12,
    start: (stroke) => ({ ...stroke, lastX: 0, lastY: 0 }),
    mark(gesture, piece, radius) {
      const { owner, data } = gesture;
      const colour = colourOf(gesture);
      const width = radius - Math.min(RAGGED, 0.15 * radius) * noise(data.drawn / 6, 0, owner);
      sweepSpots(piece, radius, (reached) => {
        const { spot, aside } = reached;
        const inset = width - Math.abs(aside);
        // Only some bristles dig into wet paint, and none at the edge or in the first dab.
        const streak = noise(0.6 * aside, data.drawn / RUN, owner + 1);
        const stirs =
          piece.length > 0
            ? STIRRED * smoothstep((streak - 0.4) / 0.5) * smoothstep(inset - 0.6)
            : 0;
        sinkWash(cellOfSpot(spot));
        const share = toCover(reached, clamp(1.5 + 2 * inset, 0, 1));
        marks.coat(spot, MEDIUM, colour, share, 'poster-brush', stirs);
      });
      if (piece.length > 0) comb(gesture, piece, radius);
    },
  };
}
