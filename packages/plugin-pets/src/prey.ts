import { distance } from '@splodge/math';
import type { Animal } from '@splodge/plugin-creatures';
import type { Kit } from './kit';
import type { Pet } from './mind';

/** Cells above the paper at which prey is out of reach. */
const AWAY = 12;

export function isWithinReach(prey: Animal): boolean {
  return prey.z < AWAY && !prey.isLeaving && prey.offTable === 0;
}

/** The nearest that is within reach, and within so many cells of the pet's middle. */
export function nearestPrey(kit: Kit, pet: Pet, sight: number): Animal | undefined {
  const { context, creatures } = kit.world;
  let nearest: Animal | undefined;
  for (const other of creatures.animals) {
    if (other === pet || !isWithinReach(other) || !context.countsAs(other, 'prey')) continue;
    if (distance(pet, other) < (nearest ? distance(pet, nearest) : sight)) nearest = other;
  }
  return nearest;
}
