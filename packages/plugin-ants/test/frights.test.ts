import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { antsOn, open, withTrail } from './open';

test('an ant is deaf, and movement alone is nothing to it', () => {
  const page = open().place('ant', 200, 192).wait(0.5);
  page.probe.sound('bang', 202, 192, 1);
  page.probe.motion({ x: 200, y: 192, z: 0, vx: 400, vy: 0, vz: 0 }, 35);
  expect(page.wait(0.5).happened('startled')).toEqual([]);
});

test('a jolt scatters the file, which then finds its trail again', () => {
  const page = withTrail();
  page.probe.jolt(256, 192, 2e6, 512);
  page.wait(0.2);
  const out = antsOn(page).filter(({ x }) => x > 3);
  expect(out.length).toBeGreaterThan(6);
  for (const { doing } of out) expect(doing).toBe('bolting');
  const before = page.happened('crumb-home').length;
  expect(page.wait(15).happened('crumb-home').length - before).toBeGreaterThan(6);
});

test('no number of frights drives an ant off the page', () => {
  const page = open().place('ant', 12, 12);
  for (let blow = 0; blow < 15; blow++) {
    page.probe.jolt(30, 30, 160_000, 10);
    page.wait(1.5, () =>
      expect(Math.min(page.thing('ant').x, page.thing('ant').y)).toBeGreaterThan(0),
    );
  }
  expect(page.happened('startled').length).toBeGreaterThan(3);
});

test('it is slid from under the lightest press, and bolts faster from a harder one', () => {
  const speedFrom = (pressure) => {
    const page = open().place('ant', 202, 192);
    page.press({ x: 200, y: 192, radius: 10, pressure, height: 5 });
    expect(page.thing('ant').x).toBeGreaterThan(212);
    const { vx, vy } = page.wait(0.1).thing('ant');
    return Math.hypot(vx, vy);
  };
  expect(speedFrom(0.4)).toBeGreaterThan(1.5 * speedFrom(0.06));
  expect(speedFrom(50)).toBeCloseTo(speedFrom(22));
});

test('cleared from the table, they all come back with their crumbs and carry on', () => {
  const page = withTrail();
  const count = antsOn(page).length;
  expect(antsOn(page.send({ do: 'clear' }).wait(2))).toEqual([]);
  expectLedgerToClose(page.world);
  page.wait(8);
  expect(antsOn(page)).toHaveLength(count);
  expect(antsOn(page).some(({ x, crumb }) => x > 60 && crumb > 0)).toBe(true);
});
