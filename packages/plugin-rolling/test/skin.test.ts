import { Dice } from '@splodge/math';
import { createLoad, ONE, paper } from '@splodge/plugin-paper';
import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { PATCH_MIDDLES, patchAt } from '../src/patches';
import { BALLS, carried, open, RED } from './page';

/** Rolls a ball across a stripe at this angle. Returns the goop round each turn's print: how much, and how far along. */
function prints(kind, radius, angle, turns) {
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  const turn = 2 * Math.PI * radius;
  const length = turn * (turns + 0.45);
  const [x, y] = [256 - (c * length) / 2, 192 - (s * length) / 2];
  const page = open();
  page.spread('paint', [x - 14 * s, y + 14 * c], Math.min(3, radius / 2), 0.8, {
    ...RED,
    to: [x + 14 * s, y - 14 * c],
  });
  page.place(kind, x - 14 * c, y - 14 * s, { vx: 160 * c, vy: 160 * s });
  const along = (px, py) => (px - x) * c + (py - y) * s;
  page.until(() => along(page.thing(kind).x, page.thing(kind).y) > length, 5);
  expectLedgerToClose(page.world);

  const sums = Array.from({ length: turns + 2 }, () => ({ amount: 0, moment: 0 }));
  page.api(paper).sheet.goop.data.forEach((amount, cell) => {
    if (amount === 0) return;
    const at = along((cell % 512) + 0.5, Math.floor(cell / 512) + 0.5);
    const sum = sums[Math.max(0, Math.round(at / turn))];
    sum.amount += amount;
    sum.moment += amount * at;
  });
  return sums.slice(0, turns + 1).map(({ amount, moment }) => ({ amount, at: moment / amount }));
}

test.each(BALLS)(
  'a %s prints a stripe again 2πR later, in any direction, fainter each turn',
  (kind, _, radius) => {
    for (const angle of [0, 0.6, 2.7, -2.1]) {
      const [stripe, first, second] = prints(kind, radius, angle, 2);
      expect(Math.abs(first.at - 2 * Math.PI * radius)).toBeLessThan(1.5);
      expect(Math.abs(second.at - 4 * Math.PI * radius)).toBeLessThan(1.5);
      expect(first.amount).toBeLessThan(stripe.amount);
      expect(second.amount).toBeLessThan(0.85 * first.amount);
    }
  },
);

test('rolling back and forth only moves paint about', () => {
  const page = open().spread('paint', [200, 100], 12, 1, RED);
  const before = page.ledger;
  page.use(
    'tennis-ball',
    [
      [150, 100],
      [300, 104],
      [150, 96],
      [300, 100],
    ],
    2,
    { end: 'cancel' },
  );
  expect(carried(page)).toBeGreaterThan(1);
  expect([page.ledger.goop, page.ledger.pigment]).toEqual([before.goop, before.pigment]);
});

function coated(kind) {
  const page = open().spread('paint', [100, 100], 12, 1, RED);
  return page.place(kind, 70, 100, { vx: 200 }).until(() => page.thing(kind).x > 116, 2);
}

test('a tennis ball takes much more paint than a marble, for the width of its track too', () => {
  expect(carried(coated('tennis-ball')) / 7).toBeGreaterThan((3 * carried(coated('marble'))) / 3.2);
});

test('a tennis ball prints grainy, and a bouncy ball smooth', () => {
  const roughness = (kind, radius) => {
    const page = coated(kind).wait(0.6);
    const middle = 100 * 512 + Math.round(100 + 2 * Math.PI * radius);
    const row = [...page.api(paper).sheet.goop.data.slice(middle - 6, middle + 7)].map(
      (amount) => amount / ONE,
    );
    const steps = row.slice(1).reduce((sum, depth, at) => sum + Math.abs(depth - row[at]), 0);
    return steps / row.reduce((sum, depth) => sum + depth);
  };
  expect(roughness('tennis-ball', 7)).toBeGreaterThan(1.5 * roughness('bouncy-ball', 5));
});

test('a ball lifts nothing from paint that has dried', () => {
  const page = open()
    .spread('paint', [100, 100], 12, 0.5, RED)
    .send({ do: 'skip', seconds: 86_400 });
  expect(carried(page.place('tennis-ball', 70, 100, { vx: 200 }).wait(0.4))).toBe(0);
});

test('a drop that falls on a ball stays on its skin', () => {
  const page = open().place('football', 100, 100);
  const load = createLoad();
  page.api(paper).make(load, 'test', 'ketchup', 3);
  page.api(paper).throwDrop({ x: 104, y: 98, z: 60, vx: 0, vy: 0, vz: 0, owner: 0 }, load, 1);
  expect(carried(page.wait(2))).toBeCloseTo(3, 2);
  expectLedgerToClose(page.world);
});

test('what a ball carries off the page leaves through the ledger', () => {
  const page = open().spread('paint', [30, 100], 12, 1, RED);
  page.use(
    'tennis-ball',
    [
      [60, 100],
      [-30, 100],
    ],
    1,
  );
  expect(page.things).toEqual([]);
  expect(page.ledger.goop.removed).toBeGreaterThan(1);
  expectLedgerToClose(page.world);
});

test('the skin has 512 patches of about one size, and each direction finds the one that it is in', () => {
  expect(PATCH_MIDDLES.map(patchAt)).toEqual([...Array(512).keys()]);
  const dice = new Dice(1);
  const hits = new Array(512).fill(0);
  for (let at = 0; at < 512_000; at++) {
    const [z, angle] = [dice.between(-1, 1), dice.between(0, 2 * Math.PI)];
    const ring = Math.sqrt(1 - z * z);
    hits[patchAt({ x: ring * Math.cos(angle), y: ring * Math.sin(angle), z })]++;
  }
  expect(Math.min(...hits)).toBeGreaterThan(650);
  expect(Math.max(...hits)).toBeLessThan(1400);
});

test('a painted ball that is put away takes its paint out through the books', () => {
  const page = open().spread('paint', [100, 60], 8, 1, RED);
  page.place('tennis-ball', 60, 60, { id: 'painted', vx: 120 }).wait(1);
  const onBall = carried(page);
  const { removed } = page.ledger.goop;
  expect(onBall).toBeGreaterThan(1);
  const { x, y } = page.thing('painted');
  page.down('a', 'tennis-ball', x, y).move('a', x, -40).wait(0.3).up('a');
  expect(page.happened('left')).toMatchObject([{ id: 'painted' }]);
  expect(page.ledger.goop.removed - removed).toBeGreaterThan(onBall / 2);
  expectLedgerToClose(page.world);
});
