import { defineFigure } from '@splodge/kernel';
import { HAMMER_RADIUS, outlineHammer } from './hammer-place';
import { type Striker, SWING_FIELDS } from './striker';

/** Kilograms at the default size. With its face and `SPEED` this gives a peak pressure of 22. */
const MASS = 0.5;
/** Cells/s as it lands. */
const SPEED = 800;

/** The radius of its face, in cells. */
export function hammerRadius(size: number): number {
  return 5 + 5 * size;
}

export const hammer: Striker = {
  id: 'hammer',
  figure: defineFigure('hammer', SWING_FIELDS),
  // A steady push from rest over this height and time ends at about `SPEED`.
  top: 48,
  fallSteps: 7,
  restSteps: 3,
  riseSteps: 12,
  voice: 'hammer-bang',
  loudness: 1,
  outline: (out, aim, turn) => outlineHammer(out, aim, hammerRadius(aim.size), turn),
  shape(blow, size) {
    const scale = hammerRadius(size) / HAMMER_RADIUS;
    blow.radius = hammerRadius(size);
    // Mass grows with the face, so every size presses alike.
    blow.mass = MASS * scale * scale;
    blow.vz = -SPEED;
    blow.height = 30 * scale;
    blow.pressure = 1.2;
    blow.firmness = 1;
    blow.plough = 1;
  },
};
