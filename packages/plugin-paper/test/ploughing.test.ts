import { cellAt } from '@splodge/kernel';
import { Dice } from '@splodge/math';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { CellIterator, paper } from '../src';
import { meddler, RED } from './sheet';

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

/** The bank beside a straight track, and the deepest paint left in it, with so many quick fingers elsewhere. */
function trackAmong(fingers, speed) {
  const feather = meddler((_api, context) => context.tool({ id: 'feather', down: () => null }));
  const page = openPage([paper, feather]).spread('paint', [200, 200], 70, 1, { colour: RED });
  for (let n = 0; n < fingers; n++) page.down(`${n}`, 'feather', 0, 20);
  for (let step = 0; step * speed < 320; step++) {
    for (let n = 0; n < fingers; n++) page.move(`${n}`, 3 * step, 20);
    page.press({ x: step * speed, y: 200, sweptX: speed, radius: 12, plough: 1 }).world.step();
  }
  const along = (y) =>
    Array.from({ length: 40 }, (_, n) => page.api(paper).goopAt(cellAt(180 + n, y)));
  return { bank: along(214), deepest: Math.max(...along(206)) };
}

test.each([2, 9])(
  'a foot that goes %i cells a step clears its track in a frenzy, and five fingers change nothing',
  (speed) => {
    expect(trackAmong(5, speed).bank).toEqual(trackAmong(0, speed).bank);
    expect(trackAmong(6, speed).bank).not.toEqual(trackAmong(0, speed).bank);
    expect(trackAmong(10, speed).deepest).toBeLessThanOrEqual(LEFT);
  },
);
