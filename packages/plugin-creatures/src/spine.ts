import { type Contact, gapToFoot } from '@splodge/kernel';
import { cos, sin, type Vec2 } from '@splodge/math';
import type { Animal } from './animal';

/** Cells between the points of a spine that are measured, and the most by which that can miss. */
const SPACING = 2;
const MISSED = 0.25;

/**
 * How far from a foot the animal's spine would be if it stood at (x, y). It is under the foot if that
 * is less than its radius. `away` gets the unit direction from the foot to the nearest point.
 */
export function gapToSpine(
  contact: Contact,
  { radius, halfLength, angle }: Animal,
  x: number,
  y: number,
  away?: Vec2,
): number {
  const middle = gapToFoot(contact, x, y, away);
  const least = middle - halfLength - 2 * contact.lumps * contact.radius;
  if (halfLength === 0) return middle;
  if (least > radius) return least;

  const count = Math.ceil(halfLength / SPACING);
  const dx = (halfLength * cos(angle)) / count;
  const dy = (halfLength * sin(angle)) / count;
  let nearest = 0;
  let gap = middle;
  for (let at = -count; at <= count; at++) {
    const here = gapToFoot(contact, x + at * dx, y + at * dy);
    if (here >= gap) continue;
    gap = here;
    nearest = at;
  }
  return gapToFoot(contact, x + nearest * dx, y + nearest * dy, away) - MISSED;
}
