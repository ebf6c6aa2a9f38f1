/** What tells a finger from a palm. A screen that cannot measure a contact gives a size of 0 or 1. */
export type ContactInput = Pick<PointerEvent, 'pointerType' | 'clientX' | 'clientY' | 'timeStamp'> &
  Partial<Pick<PointerEvent, 'width' | 'height'>>;

/** A contact is `doubtful` while it may be either the hand that holds a pen or another child's finger. */
export type Verdict = 'finger' | 'palm' | 'doubtful';

type Place = Pick<PointerEvent, 'clientX' | 'clientY'>;

/**
 * CSS px along a contact's longer side, at about 5 to the mm. No real contact is under `measured`,
 * a fingertip is 8 to 12 mm, and even a small child's palm is over 20 mm. Tuned.
 */
const SIZE = { measured: 8, fingertip: 64, palm: 100 };
/** CSS px from a pen's tip within which its hand may rest: a knuckle, or the heel of the hand. Tuned. */
const REACH = { knuckle: 150, heel: 400 };
/** CSS px. A resting hand shifts by less than this. */
const DRIFT = 30;
/** Milliseconds. A contact that stays for longer is resting, not tapping. */
const LONGEST_TAP = 500;

export function distanceBetween(a: Place, b: Place): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

export function sizeOf({ width = 0, height = 0 }: ContactInput): number {
  return Math.max(width, height);
}

/** Whether the screen measures this contact, so that it may yet spread into a palm. */
export function isMeasured(contact: ContactInput): boolean {
  return contact.pointerType === 'touch' && sizeOf(contact) >= SIZE.measured;
}

/** `pens` are the tips of the pens that are down. */
export function judge(contact: ContactInput, pens: readonly Place[]): Verdict {
  if (contact.pointerType !== 'touch') return 'finger';
  const size = sizeOf(contact);
  if (size >= SIZE.palm) return 'palm';
  const isWithin = (reach: number): boolean =>
    pens.some((pen) => distanceBetween(pen, contact) < reach);
  if (size > SIZE.fingertip) return isWithin(REACH.heel) ? 'palm' : 'finger';
  return isWithin(isMeasured(contact) ? REACH.knuckle : REACH.heel) ? 'doubtful' : 'finger';
}

export function hasTravelled(from: Place, to: Place): boolean {
  return distanceBetween(from, to) >= DRIFT;
}

export function isBrief(from: { timeStamp: number }, to: { timeStamp: number }): boolean {
  return to.timeStamp - from.timeStamp < LONGEST_TAP;
}
