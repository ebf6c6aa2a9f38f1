import { type Contact, peakPressure } from '@splodge/kernel';

/** A face at least this firm holds a stick's top straight, so a blow drives it in. */
const HOLDS_STRAIGHT = 0.7;
/** The press for each cell/s of a hard face that strikes from the side. Tuned: a palm snaps a toothpick only at a flick. */
const SIDE_BLOW = 0.025;
/** Cells that a blow drives a stick in, for each unit of pressure. Tuned: three taps of the hammer sink one. */
const DRIVEN = 0.6;
/** The kg·cells²/s² that snap a stick of strength 1 from the side, as the cube of its strength. */
const SNAP_ENERGY = 7000;

export function drivesIn(contact: Contact): boolean {
  return contact.vz < 0 && contact.firmness >= HOLDS_STRAIGHT;
}

export function depthDriven(contact: Contact): number {
  return DRIVEN * peakPressure(contact);
}

/** A stick feels a blow by the square of the face's firmness: pressure + blow·firmness². */
export function feltFromAbove(contact: Contact): number {
  return (
    contact.pressure +
    (peakPressure(contact) - contact.pressure) * contact.firmness * contact.firmness
  );
}

/** A stick leans away from a light foot that passes, so it feels only the knock, or all of a heavy one. */
export function feltFromTheSide({ firmness, pressure }: Contact, speed: number): number {
  return Math.max(SIDE_BLOW * speed * firmness * firmness, pressure * firmness);
}

export function snapEnergy(strength: number): number {
  return SNAP_ENERGY * strength * strength * strength;
}
