import type { Painter } from './painter';

/** A disc of the page, in cells. */
export interface Disc {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** The part of the page that is under the magnifying glass. */
export interface Lens extends Disc {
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
  /** It is drawn again when one of them changes. What it draws is cut off at the rim. */
  draw(painter: Painter, lens: Lens): void;
}
