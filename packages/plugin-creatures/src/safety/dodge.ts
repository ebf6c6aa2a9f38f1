import type { Vec2 } from '@splodge/math';
import type { Animal } from '../animal';
import type { Herd } from '../herd';
import type { Species } from '../species';

/** A sweeping hand presses in every step; for this many seconds that is one dodge. */
const DODGE_SECONDS = 0.3;
/** Seconds after which one that is still in danger is told again. */
const TOLD_AGAIN = 0.1;

export function dodge(
  herd: Herd,
  animal: Animal,
  species: Species,
  way: Readonly<Vec2>,
  speed: number,
): void {
  if (animal.dodging === 0) herd.emit('dodged', animal);
  animal.dodging = DODGE_SECONDS;
  species.dodge(animal, way, speed);
}

export function hasJustDodged({ dodging }: Animal): boolean {
  return dodging > DODGE_SECONDS - TOLD_AGAIN;
}
