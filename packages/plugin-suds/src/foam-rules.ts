import { lerp } from '@splodge/math';

// All tuned by eye: cola's froth is gone in a few breaths, and a bubble bath lasts a minute or two.

/** Seconds in which foam shrinks e-fold, with no soap and with plenty. */
const PLAIN_LIFE = 1.1;
const SOAPY_LIFE = 45;
/** The share of gas that plain water traps. Soapy water traps it all. */
const PLAIN_TRAPPED = 0.3;
/** A dollop is this many times as high as its radius. */
export const PLUMPNESS = 0.55;

export function foamLife(soapy: number): number {
  return lerp(PLAIN_LIFE, SOAPY_LIFE, soapy * soapy);
}

export function trappedShare(soapy: number): number {
  return lerp(PLAIN_TRAPPED, 1, soapy);
}
