import { cellAt } from '@splodge/kernel';
import { bodies } from '@splodge/plugin-bodies';
import { oddments } from '@splodge/plugin-oddments';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { magnets } from '../src';

const open = () => openPage([bodies, magnets, oddments, paper]);
const between = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const apart = (page, kind) => between(page.thing('magnet'), page.thing(kind));
const awake = (page) =>
  page
    .api(bodies)
    .all()
    .filter((body) => body.awake);

test.each(trials())(
  'it pulls iron that is near, and nothing else, and then all sleep',
  ({ at, angle }) => {
    for (const [kind, from, to] of [
      ['spoon', 70, 24],
      ['battery', 80, 24],
      ['magnet', 65, 34],
      ['battery', 130, 130],
      ['domino', 40, 40],
      ['bulb', 40, 40],
    ]) {
      const page = open().place('magnet', ...at(-60, 0), { id: 'one' });
      page.place(kind, ...at(from - 60, 0), { id: 'it', angle: angle + Math.PI / 2 }).wait(3);
      expect(between(page.thing('one'), page.thing('it')), kind).toBeCloseTo(to, -0.3);
      if (kind !== 'magnet') expect(page.happened('clung')).toHaveLength(to < from ? 1 : 0);
      expect(awake(page)).toEqual([]);
    }
  },
);

test.each(trials())(
  'a spoon clings as the magnet is dragged away, at any pace',
  ({ at, angle }) => {
    for (const seconds of [0.3, 2]) {
      const page = open()
        .place('magnet', ...at(-40, 0))
        .place('spoon', ...at(-75, 0), { angle: angle + Math.PI / 2 });
      page
        .wait(1)
        .use('magnet', [at(-40, 0), at(80, 0)], seconds)
        .wait(3);
      expect(apart(page, 'spoon')).toBeLessThan(51);
      expect(page.happened('clung')).toHaveLength(1);
      expect(awake(page)).toEqual([]);
    }
  },
);

test('a finger can pull the spoon off again', () => {
  const page = open().place('magnet', 100, 200).place('spoon', 150, 200).wait(1);
  page.down('a', 'spoon', 150, 200);
  for (let x = 155; x <= 350; x += 5) page.move('a', x, 200).wait(1 / 60);
  expect(apart(page.wait(0.3).up('a').wait(1), 'spoon')).toBeGreaterThan(150);
});

test('a heap that blocks its own way comes to rest', () => {
  const page = open().place('magnet', 256, 192).place('block', 288, 192);
  for (let n = 0; n < 8; n++)
    page.place(
      n % 2 ? 'spoon' : 'battery',
      256 + 70 * Math.cos(0.8 * n),
      192 + 70 * Math.sin(0.8 * n),
      { angle: 0.8 * n },
    );
  expect(awake(page.wait(8))).toEqual([]);
});

test.each(trials())(
  'filings gather on it and lie in lines round it, and none is lost',
  ({ at, angle }) => {
    const page = open().spread('iron-filings', at(0, 0), 80, 0.15);
    const before = page.look().paper.dust;
    page.place('magnet', ...at(0, 0), { angle }).wait(2);
    const { filings } = page.thing('magnet');
    expect(filings).toBeGreaterThan(0.15 * Math.PI * 17 ** 2);
    expect(page.look().paper.dust + filings).toBeCloseTo(before, 0);
    expectLedgerToClose(page.world);

    // Straight ahead of a horseshoe the field runs across, from one tip to the other.
    const isDusty = (ahead, aside) => page.api(paper).dustAt(cellAt(...at(ahead, aside))) > 0;
    const lines = (along) =>
      Array.from({ length: 80 }, (_, n) => along(n / 2)).filter((is, n, all) => is && !all[n - 1])
        .length;
    expect(lines((n) => isDusty(32 + n, 0))).toBeGreaterThanOrEqual(4);
    const { dust } = page.api(paper).sheet;
    const { revision } = dust;
    page.wait(1);
    expect(dust.revision).toBe(revision);
  },
);

test('it leaves other dust alone, and filings that lie on goop', () => {
  const sawdust = { id: 'sawdust', form: 'dust', colour: '#d2a56b' };
  const mill = {
    id: 'mill',
    version: '1.0.0',
    requires: { paper: '^1.0.0' },
    setup: (context) => context.require(paper).materials.add(sawdust),
  };
  const page = openPage([bodies, magnets, paper, mill]).spread('sawdust', [220, 190], 6, 0.3);
  page.spread('paint', [220, 215], 9, 1).spread('iron-filings', [220, 215], 4, 0.3);
  expect(page.place('magnet', 200, 200).wait(1).thing('magnet').filings).toBe(0);
});

test('a sponge wipes the filings off', () => {
  const page = open()
    .spread('iron-filings', [200, 200], 10, 0.3)
    .place('magnet', 200, 200)
    .wait(0.2);
  expect(page.thing('magnet').filings).toBeGreaterThan(50);
  expect(page.press({ x: 200, y: 200, radius: 10, takes: 'loose' }).thing('magnet').filings).toBe(
    0,
  );
  expectLedgerToClose(page.world);
});
