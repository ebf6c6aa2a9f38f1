import {
  type Paper,
  SPOTS_ACROSS,
  SPOTS_PER_CELL,
  spotAt,
  type TopSheet,
} from '@splodge/plugin-paper';
import { blend, placingOf } from './lying';
import type { Pile } from './pile';

const xOf = (spot: number): number => ((spot & (SPOTS_ACROSS - 1)) + 0.5) / SPOTS_PER_CELL;
const yOf = (spot: number): number => (((spot / SPOTS_ACROSS) | 0) + 0.5) / SPOTS_PER_CELL;

/** Ink can only darken. */
function darker(a: number, b: number): number {
  return (
    Math.min(a & 0xff0000, b & 0xff0000) |
    Math.min(a & 0xff00, b & 0xff00) |
    Math.min(a & 0xff, b & 0xff)
  );
}

/** Lets pens, brushes and the eraser work on the cut-outs that lie in their way. */
export function topSheetOf(pile: Pile, paper: Paper): TopSheet {
  const { atlas } = pile;
  return {
    covers: (spot) => pile.all.length > 0 && pile.at(xOf(spot), yOf(spot)) !== undefined,
    mark(spot, how, colour, share) {
      const cutOut = pile.at(xOf(spot), yOf(spot));
      if (!cutOut || !(share > 0)) return;
      const placing = placingOf(cutOut);
      const { piece } = placing;
      const texel = placing.toTexel(xOf(spot), yOf(spot));
      const [left, top] = [Math.floor(texel.x - 0.5), Math.floor(texel.y - 0.5)];
      const laid = how === 'rub' ? Number.parseInt(paper.stock.colour.slice(1), 16) : colour;
      // A turned piece has none, one or two texels in a spot.
      for (let n = 0; n < 4; n++) {
        const [x, y] = [left + (n & 1), top + (n >> 1)];
        const alpha = atlas.alphaAt(piece, x, y);
        const point = placing.toPage(x + 0.5, y + 0.5);
        if (alpha === 0 || spotAt(point.x, point.y) !== spot) continue;
        const was = atlas.colourAt(piece, x, y);
        atlas.write(
          piece,
          x,
          y,
          blend(was, how === 'ink' ? darker(was, laid) : laid, Math.min(1, share)),
          alpha,
        );
      }
    },
  };
}
