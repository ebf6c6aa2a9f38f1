// From straight above a bottle would be a ring, so whatever stands is shown a little from the front.
// A child aims at the picture, so the rules need to know where its mouth is drawn.
import type { Vessel } from './vessels';

/** The sine of the angle from which a standing container is seen. */
export const SLANT = 0.56;
/** A jet is drawn as long as it travels in this time. */
export const JET_SECONDS = 0.55;
/** Cells. The part of it at this height is drawn at its true place. */
const ANCHOR = 11;

/** How far up the page the part at this height is drawn, while it stands. */
export function riseOf(vessel: Vessel, height: number): number {
  return SLANT * (height - Math.min(ANCHOR, vessel.height / 2));
}
