import { type Contact, gapToFoot } from '@splodge/kernel';
import { hypot } from '@splodge/math';
import type { Bit, Surroundings } from './bit';
import { holdOf, ownHold } from './glue';

/** A foot that rubs drags along whatever holds by less than this slope. */
const DRAGS = 1.5;
/** The share of the foot's speed that a bit keeps, and the cells/s above which it is flicked into the air. */
const KEPT = 0.35;
const FLICKED = 220;

const away = { x: 0, y: 0 };

/** Cells from the foot's outline to the bit, whose picture does not fill its radius. */
function gapTo(bit: Bit, contact: Contact): number {
  return gapToFoot(contact, bit.x, bit.y, away) - 0.7 * bit.radius;
}

/** What only rolls or stands does nothing to any bit. */
export function mayDisturb({ takes, vz, slip, sweptX, sweptY }: Contact): boolean {
  return takes !== 'nothing' || vz < 0 || (slip > 0 && (sweptX !== 0 || sweptY !== 0));
}

/** A foot that takes what is loose leaves a bit that is glued down. */
export function isTaken(bit: Bit, contact: Contact): boolean {
  if (bit.holder || contact.takes === 'nothing') return false;
  return (contact.takes === 'everything' || bit.glue === 0) && gapTo(bit, contact) < 0;
}

/** A blow pins what is under it. A rubbing foot sweeps it aside, and a rolling one leaves it be. */
export function brush(bit: Bit, contact: Contact, around: Surroundings): void {
  const top = contact.z + Math.max(contact.height, contact.radius);
  const isBlow = contact.vz < 0;
  if (bit.holder || contact.z > bit.z + 1 || (bit.z > top && !isBlow)) return;
  // Its own glue may be enough, and that is quick to tell.
  if (!isBlow && bit.z === 0 && ownHold(bit) > DRAGS) return;
  const gap = gapTo(bit, contact);
  if (gap >= 0) return;
  if (isBlow) {
    bit.z = bit.vx = bit.vy = bit.vz = bit.tumble = 0;
    return;
  }
  const swept = hypot(contact.sweptX, contact.sweptY);
  if (swept === 0 || contact.slip === 0 || (bit.z === 0 && holdOf(bit, around) > DRAGS)) return;
  const out = Math.min(-gap, swept);
  bit.x += contact.slip * (out * away.x + 0.5 * contact.sweptX);
  bit.y += contact.slip * (out * away.y + 0.5 * contact.sweptY);
  bit.vx = KEPT * contact.slip * contact.vx;
  bit.vy = KEPT * contact.slip * contact.vy;
  bit.angle += 0.1 * (bit.luck - 0.5) * out;
  if (contact.slip * hypot(contact.vx, contact.vy) > FLICKED) bit.vz = 40 * (0.5 + bit.luck);
}
