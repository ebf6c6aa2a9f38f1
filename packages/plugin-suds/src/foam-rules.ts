import { lerp } from '@splodge/math';

// All tuned by eye: cola's froth is gone in a few breaths, and a bubble bath lasts a minute or two.

/** Seconds in which foam shrinks e-fold, with no soap and with plenty. */
const PLAIN_LIFE = 1.1;
const SOAPY_LIFE = 45;
/** The share of gas that plain water traps. Soapy water traps it all. */
const PLAIN_TRAPPED = 0.3;
/** A dollop is this many times as high as its radius. */
export const PLUMPNESS = 0.55;

/** Seconds after which its films have worn thin, and it goes twice as fast. */
const WORN_IN = 45;

/** life/(1 + (age/WORN_IN)⁴), so that the last of it does not linger. */
export function foamLife(soapy: number, age = 0): number {
  const wear = (age * age) / (WORN_IN * WORN_IN);
  return lerp(PLAIN_LIFE, SOAPY_LIFE, soapy * soapy) / (1 + wear * wear);
}

export function trappedShare(soapy: number): number {
  return lerp(PLAIN_TRAPPED, 1, soapy);
}
