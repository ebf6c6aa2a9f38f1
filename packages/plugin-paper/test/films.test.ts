import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { meddler, openSheet } from './sheet';

const dew = meddler(({ materials }) => {
  materials.add({ id: 'dew', form: 'film', colour: '#eef4ff', driesIn: 20 });
});

test('a film that dries thins steadily until it is gone, and oil stays', () => {
  const { page, sheet } = openSheet(dew);
  page.spread('dew', [100, 100], 6, 0.2).spread('oil', [300, 100], 6, 0.2);
  const depthAt = (x) => sheet.film.data[100 * 512 + x] / 65_536;
  page.wait(2);
  expect(depthAt(100)).toBeCloseTo(0.1, 1);
  page.wait(3);
  expect(page.look([80, 80, 40, 40]).paper.goop).toBe(0);
  expect(depthAt(300)).toBeCloseTo(0.2, 1);
  expect(sheet.film.awake.some(Boolean)).toBe(false);
  expectLedgerToClose(page.world);
});
