import { defineFigure, type Figure } from '@splodge/kernel';
import { cos, sin, type Vec2 } from '@splodge/math';
import type { Body } from '@splodge/plugin-bodies';

export const KIND = 'standing-domino';
/** Cells. It is a little smaller than the flat one, so that a long run fits on the page. */
export const SIZE = { width: 15, height: 28, thickness: 5 } as const;
/** Cells from each to the next in a run. */
export const SPACING = 15;
export const FLAT: number = Math.PI / 2;
/** Cells up the screen for each cell of height, and to the right, so that one seen from its side shows a face. */
export const SLANT = { up: 0.66, right: 0.42 } as const;

/** It faces along the body's `angle`, which is the way that it falls. The body is its foot. */
export interface DominoData {
  /** Radians from upright, and radians/s. */
  lean: number;
  rate: number;
  /** The step at which it was stood up or knocked. It lies on those that fell later. */
  since: number;
}

export type Domino = Body<DominoData>;

export const isDomino = (body?: Body): body is Domino => body?.kind === KIND;

export const isUpright = ({ data }: Domino): boolean => data.lean === 0 && data.rate === 0;

/** From its foot to where its top is drawn. */
export function topOf({ angle, data }: Domino, up: Readonly<Vec2>): Vec2 {
  const [out, high] = [SIZE.height * sin(data.lean), SIZE.height * cos(data.lean)];
  return {
    x: out * cos(angle) + high * (SLANT.up * up.x - SLANT.right * up.y),
    y: out * sin(angle) + high * (SLANT.up * up.y + SLANT.right * up.x),
  };
}

const FIELDS = ['x', 'y', 'z', 'angle', 'lean', 'upX', 'upY', 'owner'] as const;
export const FIGURE: Figure<(typeof FIELDS)[number]> = defineFigure(`oddments.${KIND}`, FIELDS);
