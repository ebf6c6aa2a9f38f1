import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { knockPressure } from '../src/strength';
import { foot, open, STRENGTHS } from './page';

test.each(Object.entries(STRENGTHS))(
  'the %s bears %s, and any more spills all of it on the page',
  (kind, strength) => {
    const { page, inCells } = open();
    page.place(kind, 250, 190, { id: 'it' });
    const { volume } = page.thing('it');
    const { water, goop, dust } = page.ledger;
    expect(water.present + goop.present + dust.present).toBe(volume);

    page.press(foot(250, 190, strength)).wait(1 / 60);
    expect(page.happened('burst')).toEqual([]);
    expect(page.look().paper.goop).toBe(0);

    page.press(foot(250, 190, strength + 1e-9));
    page.press(foot(250, 190, strength + 1e-9)).wait(0.6);
    expect(page.happened('burst')).toMatchObject([{ id: 'it', kind }]);
    expect(page.sounds.filter(({ voice }) => voice === 'burst')).toHaveLength(1);
    expect(page.things).toEqual([]);
    expect(inCells().cells).toBe(0);
    const lying = page.look().paper;
    expect((lying.water + lying.goop + lying.dust) / volume).toBeCloseTo(1, 1.5);
    expect(lying.water > 0).toBe(kind !== 'egg-yolk');
    expectLedgerToClose(page.world);
  },
);

test('nothing bursts a pen, a pebble or a card', () => {
  const { page } = open();
  for (const [n, kind] of ['pen', 'pebble', 'card'].entries())
    page.place(kind, 200, 100 + 80 * n).press(foot(200, 100 + 80 * n, 50));
  expect(page.wait(0.1).things).toHaveLength(3);
});

test('a knock from the side adds its energy, and less of it through a soft face', () => {
  const [ball, lump] = [{ mass: 0.4 }, { mass: 0.1, radius: 10, halfLength: 0, height: 5 }];
  const added = (0.02 * 0.5 * 0.08 * 400 ** 2) / 100;
  expect(knockPressure(ball, lump, 400, 1)).toBeCloseTo(added, 9);
  expect(knockPressure(ball, lump, 400, 0.1)).toBeLessThan(added / 3);
});

test('a press must be on a banana, at any point of it, and on the paper', () => {
  const { page } = open();
  page.place('banana', 200, 200, { angle: Math.PI / 2 }).place('tomato', 400, 200, { z: 30 });
  page
    .press(foot(225, 200, 9))
    .press(foot(200, 200, 9, { z: 20 }))
    .press(foot(400, 200, 9));
  expect(page.happened('burst')).toEqual([]);
  page.press(foot(200, 225, 9));
  expect(page.happened('burst')).toHaveLength(1);
});

test('a foot that sweeps right across a strawberry in one step bursts it, and the mess goes its way', () => {
  const { page } = open();
  page
    .place('strawberry', 250, 190)
    .press(foot(330, 190, 1, { sweptX: 160, vx: 9600 }))
    .wait(0.7);
  expect(page.look([250, 0, 262, 384]).paper.goop).toBeGreaterThan(
    1.5 * page.look([0, 0, 250, 384]).paper.goop,
  );
});

test('a harder press throws more, and further', () => {
  const farFlung = (pressure) => {
    const { page } = open();
    page
      .place('tomato', 250, 190)
      .press(foot(250, 190, pressure))
      .wait(0.7);
    return page.look().paper.goop - page.look([210, 150, 80, 80]).paper.goop;
  };
  expect(farFlung(22)).toBeGreaterThan(1.5 * farFlung(1.6));
});

test('what bursts over the edge of the page is counted as it leaves', () => {
  const { page } = open();
  page
    .place('orange', 15, 15)
    .press(foot(15, 15, 22))
    .wait(0.7);
  expect(page.ledger.goop.removed).toBeGreaterThan(0);
  expectLedgerToClose(page.world);
});

test('a fruit can be burst in the fingers that hold it', () => {
  const { page } = open();
  page.place('tomato', 200, 200).down('a', 'tomato', 200, 200).wait(0.4);
  page
    .press(foot(200, 200, 22))
    .wait(0.1)
    .move('a', 220, 200)
    .wait(0.1)
    .up('a');
  expect(page.things).toEqual([]);
  expectLedgerToClose(page.world);
});
