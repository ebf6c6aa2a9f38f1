import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { openSheet } from './sheet';

const RUNNY = { do: 'tune', material: 'honey', set: { runniness: 1, stiffness: 0, bead: 0.1 } };

test('goop that has come to rest spreads once it is tuned to be runny, and none is lost', () => {
  const { page, sheet, extent } = openSheet();
  page.send({ do: 'tune', material: 'honey', set: { stiffness: 50, bead: 50 } });
  page.spread('honey', [256, 192], 10, 4).wait(2);
  const before = extent(sheet.goop).cells;
  page.wait(0.5);
  expect(extent(sheet.goop).cells).toBe(before);
  page.send(RUNNY).wait(2);
  expect(extent(sheet.goop).cells).toBeGreaterThan(1.5 * before);
  expectLedgerToClose(page.world);
});

test('a tuning is saved and undone with its page, and no other page feels it', () => {
  const [{ page, api }, other] = [openSheet(), openSheet()];
  const row = { ...api.materials.get('honey') };
  const before = page.world.snapshot();
  page.send(RUNNY);
  expect(other.api.materials.get('honey')).toEqual(row);
  other.page.world.restore(page.world.snapshot());
  expect(other.api.materials.get('honey')).toEqual({ ...row, ...RUNNY.set });
  page.world.restore(before);
  expect(api.materials.get('honey')).toEqual(row);
});

test.each([
  [{ runiness: 1 }, "set: no tunable property called 'runiness'; did you mean 'runniness'?"],
  [{ tack: 2 }, 'set.tack: expected a number from 0 to 1, not 2'],
  [{ meltsAt: true }, 'set.meltsAt: expected a number'],
  [{ smell: 1 }, "set: no tunable property called 'smell'"],
])('%j is refused', (set, message) => {
  expect(() => openSheet().page.send({ do: 'tune', material: 'honey', set })).toThrow(message);
});
