import { distance } from '@splodge/math';
import type { Route } from './network';

/** The volts at which a lamp has a brightness of 1. */
const RATED_VOLTS = 1.5;
/** Cells of wire that resist as much as the lamp does. Tuned, so that a wire across the page still lights it well. */
const HALVING_LENGTH = 900;
const [DIMMEST, BRIGHTEST] = [0.4, 2.5];

/** Ohm's law for a lamp in series with its wire: (V / rated) / (1 + length / halving length). */
export function brightnessOf({ volts, points }: Route): number {
  let length = 0;
  for (let at = 1; at < points.length; at++) length += distance(points[at - 1], points[at]);
  return Math.max(
    DIMMEST,
    Math.min(BRIGHTEST, volts / RATED_VOLTS / (1 + length / HALVING_LENGTH)),
  );
}
