import type { Rect } from '@splodge/kernel';
import {
  type Paper,
  SPOTS_ACROSS,
  SPOTS_PER_CELL,
  spotAt,
  type TopSheet,
} from '@splodge/plugin-paper';
import { blend, type Placing, placingOf } from './lying';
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
export class Marking implements TopSheet {
  /** Given the pieces that are `near` a list, highest first, it looks at no others. */
  constructor(
    private readonly pile: Pile,
    private readonly paper: Paper,
    private readonly near?: readonly Placing[],
  ) {}

  within([x, y, width, height]: Rect): TopSheet | undefined {
    const near: Placing[] = [];
    for (const cutOut of this.pile.all) {
      const placing = placingOf(cutOut);
      if (placing.mayReach(x + width / 2, y + height / 2, width / 2, height / 2))
        near.unshift(placing);
    }
    return near.length > 0 ? new Marking(this.pile, this.paper, near) : undefined;
  }

  covers(spot: number): boolean {
    return this.placingAt(spot) !== undefined;
  }

  mark(spot: number, how: 'coat' | 'ink' | 'rub', colour: number, share: number): void {
    const placing = share > 0 && this.placingAt(spot);
    if (!placing) return;
    const { atlas } = this.pile;
    const { piece } = placing;
    const texel = placing.toTexel(xOf(spot), yOf(spot));
    const left = Math.floor(texel.x - 0.5);
    const top = Math.floor(texel.y - 0.5);
    const laid = how === 'rub' ? Number.parseInt(this.paper.stock.colour.slice(1), 16) : colour;
    // A turned piece has none, one or two texels in a spot.
    for (let n = 0; n < 4; n++) {
      const x = left + (n & 1);
      const y = top + (n >> 1);
      const point = placing.toPage(x + 0.5, y + 0.5);
      const alpha = spotAt(point.x, point.y) === spot ? atlas.alphaAt(piece, x, y) : 0;
      if (alpha === 0) continue;
      const was = atlas.colourAt(piece, x, y);
      const mixed = blend(was, how === 'ink' ? darker(was, laid) : laid, Math.min(1, share));
      atlas.write(piece, x, y, mixed, alpha);
    }
  }

  private placingAt(spot: number): Placing | undefined {
    const { pile, near } = this;
    if (!near) {
      const cutOut = pile.at(xOf(spot), yOf(spot));
      return cutOut && placingOf(cutOut);
    }
    for (let n = 0; n < near.length; n++) {
      const { x, y } = near[n].toTexel(xOf(spot), yOf(spot));
      if (pile.atlas.alphaAt(near[n].piece, x, y) > 0.5) return near[n];
    }
    return undefined;
  }
}
