// The one model. Volumes are in cells³, and `fill` runs from 0 for empty to 1 for full.
import { GRAVITY } from '@splodge/kernel';
import { acos, lerp } from '@splodge/math';
import { mouthArea, type Vessel } from './vessels';

/** Cells/s. Tuned so that cola with any number of mints stays under it in a mug, and vinegar with soda passes it in a bottle. */
export const SPRAY_SPEED = 100;
/** Cells³ of drink that each cell³ of gas beyond that speed carries out. Tuned so that cola throws about half of itself. */
const CARRIED = 0.42;
/** The share of gas that plain and soapy drinks trap as foam, and the seconds in which that shrinks e-fold. Tuned by eye. */
const TRAPPED = [0.3, 0.97] as const;
const FOAM_LIFE = [1.8, 45] as const;

export function massOf({ empty, full }: Vessel, fill: number): number {
  return lerp(empty, full, fill);
}

/** z/H = (m₀/2 + m₁·f²/2) / (m₀ + m₁·f), where m₀ is the vessel's mass and m₁ that of a full drink. */
export function centreOf(vessel: Vessel, fill: number): number {
  const drink = vessel.full - vessel.empty;
  return (vessel.height * (vessel.empty + drink * fill * fill)) / (2 * massOf(vessel, fill));
}

/** The fill that stays below the lip when it lies: a circular segment, (acos c − c·√(1 − c²))/π with c = mouth/radius. */
export function keptLying({ mouth, radius }: Vessel): number {
  const c = mouth / radius;
  return (acos(c) - c * Math.sqrt(1 - c * c)) / Math.PI;
}

/** Torricelli's √(2·g·h), where h is how high so much fill above the lip stands in one that lies. */
export function pouringSpeed({ radius }: Vessel, aboveLip: number): number {
  return Math.sqrt(2 * GRAVITY * 2 * radius * aboveLip);
}

/** Gas leaves at its flow over the mouth's area. */
export function gasSpeed(vessel: Vessel, flow: number): number {
  return flow / mouthArea(vessel);
}

/** Cells³/s of drink that gas at this speed throws out. The last of a drink is out of its reach. */
export function sprayFlow(vessel: Vessel, speed: number, fill: number): number {
  return CARRIED * Math.max(0, speed - SPRAY_SPEED) * mouthArea(vessel) * Math.min(1, 2 * fill);
}

export function trappedShare(soap: number): number {
  return lerp(TRAPPED[0], TRAPPED[1], soap);
}

export function foamLife(soap: number): number {
  return lerp(FOAM_LIFE[0], FOAM_LIFE[1], soap * soap);
}
