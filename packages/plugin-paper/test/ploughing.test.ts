import { cellAt } from '@splodge/kernel';
import { Dice } from '@splodge/math';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { CellIterator, paper } from '../src';
import { RED } from './sheet';

/** The depth of goop that the hardest scrape leaves, and the least that counts as in its way. */
const LEFT = 0.09 + 0.01;

test.each(trials())(
  'a press in any direction clears its whole track, with WASM and twins alike (seed $seed)',
  ({ at, angle }) => {
    const [[fromX, fromY], [x, y]] = [at(-10, 0), at(10, 0)];
    const [fast, slow] = [true, false].map((wasm) =>
      openPage([paper], { wasm })
        .spread('paint', at(0, 0), 40, 1, { colour: RED })
        .spread('flour', at(8, 4), 10, 0.2)
        .press({ x, y, sweptX: x - fromX, sweptY: y - fromY, radius: 12, plough: 1 }),
    );
    const [api, under] = [fast.api(paper), new CellIterator()];
    let deepest = 0;
    for (under.stroke(fromX, fromY, x, y, 7); under.next(); )
      deepest = Math.max(deepest, api.goopAt(under.cell));
    expect(deepest).toBeLessThanOrEqual(LEFT);
    expect(api.goopAt(cellAt(...at(25, 0)))).toBeGreaterThan(2);

    for (const page of [fast, slow])
      page.press({ x, y, sweptX: -3, radius: 5, halfLength: 20, angle, lumps: 0.1, plough: 0.8 });
    expect(slow.world.hash()).toBe(fast.world.hash());
    expectLedgerToClose(fast.world);
  },
);

test('a foot wakes only the tiles in which it moves something', () => {
  const page = openPage([paper]).spread('ketchup', [24, 24], 3, 1);
  const { goop } = page.api(paper).sheet;
  page.press({ x: 24, y: 24, radius: 2, halfLength: 20, plough: 1 });
  expect(goop.awake.filter(Boolean)).toHaveLength(1);
});

test.each(trials())(
  'WASM and twins agree on feet of any shape in any mess (seed $seed)',
  ({ seed }) => {
    const [fast, slow] = [true, false].map((wasm) => {
      const [page, dice] = [openPage([paper], { wasm }), new Dice(seed)];
      // In a corner, so that feet hang over the page's edge.
      const [left, top] = seed % 2 ? [0, 0] : [432, 304];
      const place = () => [left + dice.between(0, 80), top + dice.between(0, 80)];
      for (const material of ['paint', 'honey', 'plastic', 'water', 'oil', 'flour', 'ketchup'])
        page.spread(material, place(), dice.between(15, 40), dice.between(0.3, 6), { colour: RED });
      for (let n = 0; n < 40; n++) {
        const [x, y] = place();
        // biome-ignore format: where, and then its shape
        page.press({
        x, y, sweptX: n % 3 && dice.between(-9, 9), sweptY: n % 4 && dice.between(-9, 9), plough: dice.between(0.3, 1),
        radius: dice.between(0.5, 14), halfLength: n % 2 && dice.between(1, 30), angle: n % 5 && dice.between(0, 7), lumps: dice.between(0, 0.2),
      });
      }
      return page;
    });
    expect(slow.world.hash()).toBe(fast.world.hash());
    expectLedgerToClose(fast.world);
    for (const { data, id } of fast.world.layers)
      expect(data.some((amount) => amount < 0) && !/flow/.test(id), id).toBe(false);
  },
);

test.each(trials())('ten hasty feet still clear their tracks (seed $seed)', ({ at }) => {
  const page = openPage([paper]).spread('paint', at(0, 0), 70, 1, { colour: RED });
  const toil = () => page.world.snapshot().parts.paper.state.toil;
  for (let step = -25; step <= 25; step++) {
    const [[fromX, fromY], [x, y]] = [at(2 * step - 2, 0), at(2 * step, 0)];
    for (let owner = 1; owner < 10; owner++)
      page.press({ x: 0, y: 0, sweptX: 5, radius: 20, plough: 1, owner });
    page.press({ x, y, sweptX: x - fromX, sweptY: y - fromY, radius: 16, plough: 1, owner: 10 });
    page.world.step();
  }
  expect(toil()).toBeGreaterThan(1000);
  const [api, under] = [page.api(paper), new CellIterator()];
  for (under.stroke(...at(-30, 0), ...at(30, 0), 9); under.next(); )
    expect(api.goopAt(under.cell)).toBeLessThanOrEqual(LEFT);
  page.wait(1);
  expect(toil()).toBe(0);
});
