import { hypot } from '@splodge/math';
import { createLoad, type Load } from '@splodge/plugin-paper';

/** When so many are stretched, a foot catches no more. */
export const MOST_STRANDS = 64;

/** One string of goop: a straight run with a volume, from the paper to a foot. */
export interface Strand {
  /** Where it is stuck to the paper. */
  x: number;
  y: number;
  /** Whose foot it is tied to, where and how big that was when it last pressed, and in which step. */
  owner: number;
  footX: number;
  footY: number;
  footRadius: number;
  pressedAt: number;
  /** Where it is tied, from the middle of the foot. */
  tieX: number;
  tieY: number;
  /** How stringy the goop was where it caught, from 0 to 1. */
  stringiness: number;
  /** From −1 to 1: which way it bows. */
  sway: number;
  load: Load;
  /** Cells³ that it counts as having, and has yet to draw from the page. */
  owed?: number;
}

export function createStrand(): Strand {
  // biome-ignore format: one row for each part of the record
  return {
    x: 0, y: 0,
    owner: 0, footX: 0, footY: 0, footRadius: 0, pressedAt: 0,
    tieX: 0, tieY: 0,
    stringiness: 0, sway: 0, load: createLoad(), owed: 0,
  };
}

export function lengthOf({ x, y, footX, footY, tieX, tieY }: Strand): number {
  return hypot(footX + tieX - x, footY + tieY - y);
}
