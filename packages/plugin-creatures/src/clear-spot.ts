import { type Contact, peakPressure } from '@splodge/kernel';
import { cos, sin, TAU, type Vec2 } from '@splodge/math';
import type { Animal } from './animal';
import { depthInPage } from './edges';
import type { SpeciesNumbers } from './species';

/** Cells left between an animal and the press that it was slid from. */
const CLEARANCE = 0.5;
/** Ways out that are tried, and the cells between one ring of them and the next. */
const WAYS = 16;
const RING = 4;
/** Cells. From anywhere on the page this reaches past its far corner. */
const FARTHEST = 640;

/** Whether a press is hard enough, and at the right height, to matter to this animal. */
export function isMinded(contact: Contact, animal: Animal, species: SpeciesNumbers): boolean {
  const isLevel = contact.z < animal.z + species.height && contact.z + contact.height >= animal.z;
  return isLevel && contact.owner !== animal.owner && peakPressure(contact) > species.minds;
}

/** least·√(pressure/minds), to a cap: the harder the press, the faster it goes. */
export function escapeSpeed(pressure: number, species: SpeciesNumbers): number {
  const { least, most } = species.escape;
  return Math.min(most, least * Math.sqrt(pressure / species.minds));
}

/** 0, +1, −1, +2, −2 and so on, as angles: straight away first, and straight back last. */
function swerve(way: number): number {
  return ((way & 1 ? way + 1 : -way) / 2) * (TAU / WAYS);
}

/**
 * Slides an animal whose spine is `gap` from a foot to the nearest spot that `isFree`, and turns `away` to
 * the way that it went. In a corner that may be past the foot. Only a full page puts it off the edge.
 */
export function slideClear(
  animal: Animal,
  gap: number,
  away: Vec2,
  isFree: (animal: Animal, x: number, y: number) => boolean,
): void {
  const { x, y, radius } = animal;
  const margin = Math.min(radius, depthInPage(x, y));
  for (let pass = 0; pass < 2; pass++) {
    const leastDepth = pass === 0 ? margin : Number.NEGATIVE_INFINITY;
    for (let far = radius - gap + CLEARANCE; far < FARTHEST * (pass + 1); far += RING) {
      for (let way = 0; way < WAYS; way++) {
        const c = cos(swerve(way));
        const s = sin(swerve(way));
        const dx = away.x * c - away.y * s;
        const dy = away.x * s + away.y * c;
        const toX = x + dx * far;
        const toY = y + dy * far;
        if (depthInPage(toX, toY) < leastDepth || !isFree(animal, toX, toY)) continue;
        animal.x = toX;
        animal.y = toY;
        away.x = dx;
        away.y = dy;
        return;
      }
    }
  }
}
