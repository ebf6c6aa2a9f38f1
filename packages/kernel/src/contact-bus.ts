import { type Contact, copyContact, createContact } from './contact';
import type { Hooks } from './hooks';

/** More presses than this from one press can only be listeners raising each other's for ever. */
const LONGEST_CHAIN = 10_000;

/** Returns `press`. A contact raised during dispatch waits until every stage has read the one before. */
export function createContactBus(hook: Hooks['contact']): (contact: Contact) => void {
  const pool: Contact[] = [];
  let queued = 0;

  return (contact) => {
    if (queued === LONGEST_CHAIN)
      throw new Error(`presses by '${contact.maker}' never come to an end`);
    pool[queued] ??= createContact();
    copyContact(contact, pool[queued]);
    if (++queued > 1) return;
    try {
      for (let next = 0; next < queued; next++) hook.call(pool[next]);
    } finally {
      queued = 0;
    }
  };
}
