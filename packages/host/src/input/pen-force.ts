import type { TouchInput } from '../protocol/messages';

/** The force of a finger, and of a pen that barely touches. */
const FINGER = 0.5;
const LIGHTEST = 0.25;
/** An Apple Pencil reports about 0.24 for an ordinary press, and other pens up to 0.5. */
const ORDINARY_FROM = 0.2;

/**
 * The `force` of a touch, from a pen's `pressure`. Any ordinary press draws as a finger does.
 * A pen may land at 0, which is its lightest. A later 0 is its lift, and leaves the force as it was.
 */
export function penForce(pressure: number, isFirst: boolean): Pick<TouchInput, 'force'> {
  if (!(pressure > 0)) return isFirst ? { force: LIGHTEST } : {};
  if (pressure >= ORDINARY_FROM) return { force: Math.min(1, Math.max(FINGER, pressure)) };
  return { force: LIGHTEST + (FINGER - LIGHTEST) * Math.sqrt(pressure / ORDINARY_FROM) };
}
