import { clamp } from '@splodge/math';

// A string that starts with volume V and is fed f for each cell of pull snaps at V/(thinnest − f).
// The numbers are tuned so that this is about 280 cells for melted cheese, 80 for honey and 13 for
// peanut butter.

/** With a smaller share of it liquid, goop gives no strings. */
const LEAST_LIQUID = 0.35;
/** Cells. A thinner smear gives none either, and from the second depth on there is plenty. */
const LEAST_DEPTH = 0.4;
const AMPLE_DEPTH = 1.2;
/** Strings caught for each cell that a foot slides through the stringiest goop. */
const CATCH_RATE = 2;

/** stringiness·(liquid − LEAST_LIQUID)/(1 − LEAST_LIQUID)·cling, where `cling` is what dust leaves of it. */
export function stringinessNow(stringiness: number, liquid: number, cling: number): number {
  return stringiness * clamp((liquid - LEAST_LIQUID) / (1 - LEAST_LIQUID), 0, 1) * cling;
}

/** The chance that one cell of sliding catches a string. It goes nearly as the square of the stringiness. */
export function catchChance(stringiness: number, depth: number): number {
  const plenty = clamp((depth - LEAST_DEPTH) / (AMPLE_DEPTH - LEAST_DEPTH), 0, 1);
  return CATCH_RATE * stringiness * (0.1 + 0.9 * stringiness) * plenty;
}

/** How many one foot can hold: two or three for a fingertip, and nine for a palm. */
export function mostOnFoot(radius: number): number {
  return Math.min(14, Math.floor(1.5 + 0.75 * radius));
}

/** Cells³ that a new string catches, on average. */
export function firstCatch(stringiness: number): number {
  return 2 + 18 * stringiness;
}

/** Cells³ that a thin string draws from its foot for each cell that it is pulled. */
export function feed(stringiness: number): number {
  return 0.41 * Math.sqrt(stringiness);
}

/** The cross-section in cells² below which it snaps. Tackier goop holds on thinner. */
export function thinnest(tack: number): number {
  return 0.48 * (1.35 - 0.5 * tack);
}
