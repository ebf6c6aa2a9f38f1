import type { World } from '@splodge/kernel';
import { expect } from 'vitest';
import { findLedgerFaults } from './faults/ledger';
import { lookAtLedger } from './ledger-look';

/** Fails with these sentences as its whole message, if there are any. */
export function expectNoFaults(faults: readonly string[]): void {
  if (faults.length > 0) expect.fail(faults.join('\n'));
}

/** Amounts are whole multiples of a small unit, so the books must close exactly. */
export function expectLedgerToClose(world: World): void {
  const at = `At ${world.seconds.toFixed(2)} s:`;
  const { ledger } = lookAtLedger(world);
  expectNoFaults(findLedgerFaults(ledger).map((fault) => `${at} ${fault}`));
}
