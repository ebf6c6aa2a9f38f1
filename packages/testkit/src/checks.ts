import type { World } from '@splodge/kernel';
import { expect } from 'vitest';

/** Amounts are whole multiples of a small unit, so the books must close exactly. */
export function expectLedgerToClose(world: World): void {
  for (const [matter, { added, removed, present }] of Object.entries(world.look().ledger)) {
    expect(present, `${matter} present at ${world.seconds.toFixed(2)} s`).toBe(added - removed);
  }
}
