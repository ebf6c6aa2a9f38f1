import { smells } from '@splodge/plugin-smells';
import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { HOUR, openLiving } from './open';

/** How many times its first volume a lump is once `treat` is done with it. */
function riseOf(material, treat) {
  const opened = openLiving();
  const { page, around } = opened;
  const before = page.spread(material, [100, 100], 8, 3) && around(100, 100).paper.goop;
  treat(opened);
  expectLedgerToClose(page.world);
  return around(100, 100).paper.goop / before;
}

const proving = ({ keepAt }) => keepAt(100, 100, 72, 6);

test('warm dough rises in seconds, cold dough waits, and neither rises for ever', () => {
  expect(riseOf('leaven', ({ page }) => page.wait(3))).toBe(1);
  const warm = riseOf('leaven', proving);
  expect(warm).toBeGreaterThan(2);
  const old = riseOf('leaven', ({ skip }) => [5, 50, 50].map((hours) => skip(hours * HOUR)));
  expect(old / warm).toBeCloseTo(1, 1);
});

test('with no yeast it stays flat, until some is sifted on', () => {
  expect(riseOf('paste', proving)).toBe(1);
  const sifted = (opened) => opened.page.spread('barm', [100, 100], 10, 0.1) && proving(opened);
  expect(riseOf('paste', sifted)).toBeGreaterThan(2);
});

test('too much heat kills the yeast for good', () => {
  const scalded = (opened) => {
    opened.keepAt(100, 100, 200, 0.5);
    proving(opened);
    opened.skip(HOUR);
  };
  expect(riseOf('leaven', scalded)).toBeLessThan(1.05);
});

test('dough smells sweeter the busier its yeast is', () => {
  const [cold, mild, warm, scalded] = [20, 40, 72, 200].map((celsius) => {
    const { page, around, keepAt } = openLiving(smells);
    page.spread('leaven', [100, 100], 12, 3);
    keepAt(100, 100, celsius, 1.5);
    return around(100, 100).smells.sweet;
  });
  expect(cold).toBe(0);
  expect(mild).toBeGreaterThan(0.05);
  expect(warm).toBeGreaterThan(1.2 * mild);
  expect(scalded).toBeLessThan(0.25 * mild);
});
