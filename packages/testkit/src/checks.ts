import type { World } from '@splodge/kernel';
import { expect } from 'vitest';

/** Amounts are whole multiples of a small unit, so the books must close exactly. */
export function expectLedgerToClose(world: World): void {
  for (const [matter, { added, removed, present }] of Object.entries(world.look().ledger)) {
    expect(present, `${matter} present at ${world.seconds.toFixed(2)} s`).toBe(added - removed);
  }
}

/** The path to the first NaN in some plain data, if there is one. */
export function findNaN(value: unknown, path: string): string | undefined {
  if (typeof value !== 'object' || value === null) return Number.isNaN(value) ? path : undefined;
  if (ArrayBuffer.isView(value))
    return (value as Float64Array).includes(Number.NaN) ? path : undefined;
  for (const [key, item] of Object.entries(value)) {
    const found = findNaN(item, `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}
