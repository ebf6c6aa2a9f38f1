import { type Contact, DT, peakPressure } from '@splodge/kernel';
import type { Animal } from './animal';
import type { Species } from './species';
import { gapToSpine } from './spine';

/** A hand is known by its feel: softer than a paw, with more kilograms behind it than any brush. */
const SOFTEST = 0.2;
const LEAST_MASS = 1;
/** Seconds without a touch after which the hand has gone. */
const LIFTED = 2.5 * DT;

export function isGentleHand(contact: Contact, animal: Animal, species: Species): boolean {
  const isSoft = contact.firmness <= SOFTEST && contact.mass >= LEAST_MASS;
  const isLight = contact.pressure > 0 && peakPressure(contact) <= species.minds;
  return isSoft && isLight && contact.owner !== animal.owner && species.stroke !== undefined;
}

function isStill({ sweptX, sweptY }: Contact): boolean {
  return sweptX === 0 && sweptY === 0;
}

/** A hand that is at rest on an animal begins to stroke it, and may then move along its back. */
export function tryToStroke(contact: Contact, animal: Animal, species: Species): void {
  if (!isGentleHand(contact, animal, species) || !(animal.stroked > 0 || isStill(contact))) return;
  if (gapToSpine(contact, animal, animal.x, animal.y) >= animal.radius) return;
  animal.stroked = LIFTED;
  species.stroke?.(animal, contact);
}

/** A hand that comes along the paper is not on its back, so it steps aside however light that is. */
export function isSweptAside(contact: Contact, animal: Animal, species: Species): boolean {
  return animal.stroked === 0 && !isStill(contact) && isGentleHand(contact, animal, species);
}
