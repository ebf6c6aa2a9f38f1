import { type Art, art } from './art';
import type { Painter } from './painter';
import { tones } from './palette';

/** A disc of the page, in cells. */
export interface Disc {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** The part of the page that is under the magnifying glass. */
export interface Lens extends Disc {
  /** The angle at which a mark stands upright on the screen. The default is 0. */
  readonly upright?: number;
  /** A layer's value at a point, smoothed between its squares. It is 0 off the page. */
  read(layer: string, x: number, y: number): number;
  /**
   * Visits the points of a lattice, `spacing` cells apart, that lie under the glass. They are fixed
   * to the page, and each has its own `luck` from 0 to 1, so marks stay put as the glass moves.
   */
  scatter(spacing: number, visit: (x: number, y: number, luck: number) => void): void;
}

/** A picture of something that cannot otherwise be seen. */
export interface Overlay {
  readonly id: string;
  /** The layers that it reads, such as `air.wind-x`. */
  readonly layers: readonly string[];
  /** It is drawn again when one of them changes. A glow goes in the 'sheet' band, beneath things. */
  draw(painter: Painter, lens: Lens): void;
  /** Lower is drawn first, and so lies beneath. Ties go by id. The default is 0. */
  readonly order?: number;
}

/** From 0 at `faintest` to 1 at `fullest`, on a logarithmic scale, so that a fading level stays visible. */
export function strengthOf(level: number, faintest: number, fullest: number): number {
  if (!(level > faintest)) return 0;
  return Math.min(1, Math.log(level / faintest) / Math.log(fullest / faintest));
}

/** A soft white spot, one cell in radius, to scale and tint. */
export const GLOW: Art = art(
  [-1, -1, 2, 2],
  '<radialGradient id="g"><stop stop-color="#fff"/><stop offset=".45" stop-color="#fff" stop-opacity=".55"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient><circle r="1" fill="url(#g)"/>',
);

/** Lines in one bright colour with a dark edge, so that they show over any paint. */
export function markArt(reach: number, path: string, colour: string, width = 1.3): Art {
  const stroke = (paint: string, across: number): string =>
    `<path d="${path}" fill="none" stroke="${paint}" stroke-width="${across}"/>`;
  return art(
    [-reach, -reach, 2 * reach, 2 * reach],
    stroke(tones(colour).outline, width + 0.9) + stroke(colour, width),
  );
}
