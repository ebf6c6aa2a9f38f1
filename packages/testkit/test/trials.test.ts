import { isOnPage } from '@splodge/kernel';
import { expect, test } from 'vitest';
import { trials } from '../src';

test('trials face every way from all over the page, and keep their reach on it', () => {
  const all = trials({ reach: 60, quick: 12 });
  const quarter = (x, y) => `${x > 0} ${y > 0}`;
  expect(new Set(all.map(({ along }) => quarter(along(1).x, along(1).y))).size).toBe(4);
  expect(new Set(all.map(({ at }) => quarter(at(0)[0] - 256, at(0)[1] - 192))).size).toBe(4);
  expect(new Set(all.map(({ seed }) => seed)).size).toBe(12);
  for (const { at, along } of all) {
    expect(isOnPage(...at(60)) && isOnPage(...at(0, -60))).toBe(true);
    expect(at(60)[0] - at(0)[0]).toBeCloseTo(along(60).x);
    expect(at(0, 60)[1] - at(0)[1]).toBeCloseTo(along(60).x);
  }
});
