import type { Contact } from './contact';
import type { Hooks } from './hooks';

/** If one press leads to this many more, listeners must be raising presses in an endless loop. */
const LONGEST_CHAIN = 10_000;

/** Returns `press`. A contact raised during dispatch waits until every stage has read the one before. */
export function createContactBus(hook: Hooks['contact']): (contact: Contact) => void {
  const queue: Contact[] = [];

  return (contact) => {
    if (queue.length === LONGEST_CHAIN)
      throw new Error(`presses by '${contact.maker}' never come to an end`);
    // A copy, because a maker may reuse its record while this press is still waiting.
    if (queue.push({ ...contact }) > 1) return;
    try {
      for (const next of queue) hook.call(next);
    } finally {
      queue.length = 0;
    }
  };
}
