import { clamp, hypot, noise, speckle } from '@splodge/math';
import { CellIterator, SPOTS_ACROSS, SPOTS_PER_CELL } from '@splodge/plugin-paper';
import { DEFAULT_COLOUR } from '../colour';
import type { Piece } from '../stroke';

/** Spots over which a mark's edge fades. Any sharper, and a thin slanting line would look like rope. */
const EDGE = 1.4;

/** One spot under a stroke. Lengths are in cells. The record is reused. */
export interface Reached {
  spot: number;
  /** The share of it that the stroke had already covered, and how much more it covers now. */
  before: number;
  share: number;
  /** How far it is to the right of the stroke's middle. */
  aside: number;
}

const under = new CellIterator(SPOTS_PER_CELL);
const reached: Reached = { spot: 0, before: 0.5, share: 0.5, aside: 0.5 };

/** As `sweep` does for cells, visits each spot that a piece newly reaches, but none within `core` cells of its middle. */
export function sweepSpots(
  piece: Piece,
  radius: number,
  visit: (reached: Reached) => void,
  core = 0,
): void {
  const scale = SPOTS_PER_CELL;
  const { fromX, fromY, x, y, marked } = piece;
  const rim = scale * radius;
  const done = marked * rim - EDGE / 2;
  under.stroke(
    scale * fromX,
    scale * fromY,
    scale * x,
    scale * y,
    rim + EDGE / 2,
    done,
    scale * core,
  );
  while (under.next()) {
    if (under.ahead < 0) continue;
    reached.before =
      marked > 0 ? clamp(0.5 + (marked * rim - hypot(under.dx, under.dy)) / EDGE, 0, 1) : 0;
    reached.share = clamp(0.5 + (rim - under.distance) / EDGE, 0, 1) - reached.before;
    if (reached.share < 1e-4) continue;
    reached.spot = under.cell;
    reached.aside = under.aside / scale;
    visit(reached);
  }
}

/** The share to coat now, so that the whole pass comes to `cover` however many pieces it takes. */
export function toCover({ before, share }: Reached, cover: number): number {
  return (cover * share) / (1 - cover * before);
}

/** The paper's tooth as a point feels it, from 0 in a hollow to 1 on a peak. */
export function toothAt(spot: number): number {
  const [x, y] = [spot % SPOTS_ACROSS, Math.floor(spot / SPOTS_ACROSS)];
  return 0.68 * noise(0.44 * x + 0.33 * y, 0.44 * y - 0.33 * x, 5) + 0.32 * speckle(x, y, 6);
}

/** A gesture's colour as 0xrrggbb. */
export function colourOf({ colour }: { readonly colour: string }): number {
  return Number.parseInt((colour || DEFAULT_COLOUR).slice(1), 16);
}
