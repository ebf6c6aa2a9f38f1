import type { Account } from '@splodge/kernel';

const LOST =
  'Look for a plugin that takes it into a load of its own and does not report that to the `census` hook of paper, or that drops a load without `discardAll`.';
const MADE =
  'Look for a plugin that fills a load or a layer by hand, where `spread` would count it in, or that copies a load.';

/** Enough digits to show the smallest amount that the paper counts. */
const amount = (value: number): number => Number(value.toPrecision(7));

/** A sentence for each substance whose books do not close. Amounts are exact, so there is no margin. */
export function findLedgerFaults(ledger: Readonly<Record<string, Account>>): string[] {
  return Object.entries(ledger).flatMap(([matter, { added, removed, present }]) => {
    if (present === added - removed) return [];
    const gap = present - (added - removed);
    const [what, advice] = gap < 0 ? ['is missing', LOST] : ['has come from nowhere', MADE];
    const books = `${amount(added)} added, ${amount(removed)} removed, ${amount(present)} present`;
    return `The ledger does not balance: ${amount(Math.abs(gap))} of ${matter} ${what} (${books}). ${advice}`;
  });
}
