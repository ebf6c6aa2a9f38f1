import { type Contact, peakPressure } from '@splodge/kernel';

/** A face at least this firm passes on all of a blow. Tuned: a football's does, and a palm's passes on 0.3. */
const FIRM_ENOUGH = 0.5;

/** What breaks feels all of a steady press, and less of a blow through a soft face: p + blow·min(1, firmness/0.5). */
export function feltPressure(contact: Contact): number {
  const blow = peakPressure(contact) - contact.pressure;
  return contact.pressure + blow * Math.min(1, contact.firmness / FIRM_ENOUGH);
}
