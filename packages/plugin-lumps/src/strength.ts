import { PRESSURE_PER_ENERGY } from '@splodge/kernel';
import type { Body } from '@splodge/plugin-bodies';

/** A face at least this firm passes on all of a knock. Tuned: a football's does, and a beach ball's passes on 0.3. */
export const FIRM_ENOUGH = 0.5;
/** Cells/s. A slower knock only shoves. */
const SLOWEST_BLOW = 200;

/**
 * What a knock from the side adds to a press: the energy of the meeting, ½·v²·m₁m₂/(m₁ + m₂), over the
 * lump's side. The lump can give way, so a soft face passes on only min(1, firmness/0.5) of that.
 */
export function knockPressure(
  striker: Body,
  lump: Body,
  closing: number,
  firmness: number,
): number {
  if (closing < SLOWEST_BLOW) return 0;
  const mass = (striker.mass * lump.mass) / (striker.mass + lump.mass);
  const side = (2 * lump.radius + lump.halfLength) * lump.height;
  const passed = Math.min(1, firmness / FIRM_ENOUGH);
  return (passed * PRESSURE_PER_ENERGY * 0.5 * mass * closing * closing) / side;
}
