import type { World } from '@splodge/kernel';
import { expect } from 'vitest';
import { findLedgerFaults } from './faults/ledger';

/** Fails with these sentences as its whole message, if there are any. */
export function expectNoFaults(faults: readonly string[]): void {
  if (faults.length > 0) expect.fail(faults.join('\n'));
}

/** Amounts are whole multiples of a small unit, so the books must close exactly. */
export function expectLedgerToClose(world: World): void {
  const at = `At ${world.seconds.toFixed(2)} s:`;
  // The ledger is of the whole page whatever the rectangle, and an empty one spares the other readings.
  const { ledger } = world.look([0, 0, 0, 0]);
  expectNoFaults(findLedgerFaults(ledger).map((fault) => `${at} ${fault}`));
}
