import type { Gesture } from '@splodge/kernel';
import { clamp, hypot, noise, smoothstep } from '@splodge/math';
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

/** From 0 to 1: the ridges that the bristles leave. */
function heightAt(aside: number, along: number, seed: number): number {
  return noise(BRISTLES * aside, along + 0.07 * aside, seed);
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
    const { fromX, fromY, length } = piece;
    const { lastX, lastY } = data;
    const wayX = (piece.x - fromX) / length;
    const wayY = (piece.y - fromY) / length;
    // It combs a band across the stroke, which a bend widens backwards.
    const isBendSlight = wayX * lastX + wayY * lastY > 0;
    const bend = isBendSlight ? Math.abs(wayX * lastY - wayY * lastX) / hypot(lastX, lastY) : 1;
    const scale = SPOTS_PER_CELL;
    const rim = radius + 0.5 / scale;
    const behind = bend * rim;
    const x = scale * (fromX + (wayX * (length - behind)) / 2);
    const y = scale * (fromY + (wayY * (length - behind)) / 2);
    const [sideX, sideY] = [-scale * rim * wayY, scale * rim * wayX];
    under.stroke(x - sideX, y - sideY, x + sideX, y + sideY, (scale * (length + behind)) / 2);
    while (under.next()) {
      const dx = (under.column + 0.5) / scale - fromX;
      const dy = (under.row + 0.5) / scale - fromY;
      const ahead = dx * wayX + dy * wayY;
      const across = dy * wayX - dx * wayY;
      const distance = hypot(Math.min(0, ahead), across);
      // It starts where the last piece stopped, so that the outside of a bend has no gaps.
      if (dx * lastX + dy * lastY < 0 || ahead >= length || distance >= rim) continue;
      const coat = marks.coatAt(under.cell);
      if (coat >>> 24 < 255 || marks.mediumAt(under.cell)?.id !== MEDIUM) continue;
      const aside = Math.sign(across) * distance;
      const along = (data.drawn - length + Math.max(0, ahead)) / RUN;
      const rise = heightAt(aside + 0.25, along, owner) - heightAt(aside - 0.25, along, owner);
      marks.recolour(under.cell, lit(coat, RELIEF * clamp(2.2 * rise, -1, 1)));
    }
    data.lastX = piece.x - piece.fromX;
    data.lastY = piece.y - piece.fromY;
  };

  return {
    id: 'poster-brush',
    radii: [1.4, 20],
    foot: { pressure: 0.2, firmness: 0.2, plough: 0.7, mass: 0.05 },
    loudness: 0.12,
    start: (stroke) => ({ lastX: 0, lastY: 0, ...stroke }),
    mark(gesture, piece, radius) {
      const { owner, data } = gesture;
      const colour = colourOf(gesture);
      const width = radius - Math.min(RAGGED, 0.15 * radius) * noise(data.drawn / 6, 0, owner);
      sweepSpots(piece, radius, (reached) => {
        const { spot, aside } = reached;
        const inset = width - Math.abs(aside);
        // Only some bristles dig into wet paint, and none at the edge or in the first dab.
        const digs = piece.length > 0 && marks.isWetAt(cellOfSpot(spot));
        const streak = digs ? noise(0.6 * aside, data.drawn / RUN, owner + 1) : 0;
        const stirs = STIRRED * smoothstep((streak - 0.4) / 0.5) * smoothstep(inset - 0.6);
        sinkWash(cellOfSpot(spot));
        const share = toCover(reached, clamp(1.5 + 2 * inset, 0, 1));
        marks.coat(spot, MEDIUM, colour, share, 'poster-brush', stirs);
      });
      if (piece.length > 0) comb(gesture, piece, radius);
    },
  };
}
