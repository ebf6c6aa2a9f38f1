import { clamp, lerp } from '@splodge/math';
import type { Stock } from './stock';

/** How much faster than usual each pigment settles in the thirstiest paper. They differ, so a mixed colour splits into rings. */
const CAUGHT = [0.25, 1.2, 6, 2, 1];
/** The same on a sealed one, for all of them. */
const SEALED = 0.15;

/** From 0 for watercolour paper, or any that takes less, to 1 for blotting paper. */
export function thirstOf({ absorbency = 1 }: Stock): number {
  return clamp((absorbency - 1) / 2, 0, 1);
}

/** The kernels' `params` from `HOLD_SCALE` on. Each is 1 for watercolour paper, and the rest is tuned by eye. */
export function scalesOf(stock: Stock): number[] {
  const absorbency = clamp(stock.absorbency ?? 1, 0, 3);
  const hold = 1.4 / (1 + 0.4 * absorbency * absorbency * absorbency);
  const settling = (caught: number): number =>
    absorbency < 1 ? lerp(SEALED, 1, absorbency) : lerp(1, caught, thirstOf(stock));
  return [hold, Math.sqrt(Math.min(absorbency, 1.5)), ...CAUGHT.map(settling)];
}
