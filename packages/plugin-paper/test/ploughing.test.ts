import { cellAt } from '@splodge/kernel';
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
