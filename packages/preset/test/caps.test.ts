import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { beforeEach, expect, test } from 'vitest';
import { plugins } from '../src';

const page = openPage(plugins);
const blank = page.world.snapshot();
beforeEach(() => page.forget().world.restore(blank));

/** It comes from the shelf, so it picks up nothing that is there. */
function tap(tool, x, y) {
  page.send({ do: 'touch', phase: 'down', finger: 'a', tool, x, y, slidOn: true });
  page.send({ do: 'touch', phase: 'up', finger: 'a' });
}
const ids = () => page.world.things().map(({ id }) => id);

// Scissors need a loop, and have a test of their own. A pet's tool goes on calling it.
const capped = page.world.tools
  .list()
  .filter(({ id, isSpent }) => isSpent && !['scissors', 'cat', 'dog'].includes(id));

test.each(capped)('the $id runs out, and nothing that it brought goes', (tool) => {
  const { dice } = page.probe;
  const tapAnywhere = () => tap(tool.id, dice.between(20, 490), dice.between(20, 360));
  for (let taps = 0; taps < 3000 && !tool.isSpent(); taps++) tapAnywhere();
  expect(tool.isSpent()).toBe(true);
  const before = ids();
  page.forget();
  tap(tool.id, 2, 382);
  expect(ids()).toEqual(before);
  // An animal that is there comes instead.
  if (!['ants', 'pigeon', 'snail'].includes(tool.id)) {
    expect(page.happened('ran-out')).toMatchObject([{ id: 'a', kind: tool.id }]);
    expect(page.sounds.map(({ voice }) => voice)).toEqual(['ran-out']);
  }
  page.world.restore(blank);
  expect(tool.isSpent()).toBe(false);
});

test.each(['standing-domino', 'confetti', 'seeds'])(
  'a stroke that uses up the %s answers once, at the finger',
  (id) => {
    const tool = page.world.tools.get(id);
    const along = (step) => [256 + 230 * Math.sin(step / 40), 192 + 170 * Math.sin(step / 430)];
    const move = () => page.move('a', ...along(page.world.steps + 1)).wait(1 / 60);
    page.down('a', id, ...along(0));
    while (page.world.steps < 5000 && !tool.isSpent()) move();
    const [x, y] = along(page.world.steps);
    for (let step = 0; step < 30; step++) move();
    expect(page.sounds.filter(({ voice }) => voice === 'ran-out')).toMatchObject([{ x, y }]);
    // That event would cost her the stroke's undo.
    expect(page.happened('ran-out')).toEqual([]);
  },
);

test('thirty candles stand on a cake, and a match lights them all', () => {
  const places = Array.from({ length: 30 }, (_, n) => [150 + 24 * (n % 10), 120 + 60 * ~~(n / 10)]);
  for (const [x, y] of places) page.tap('candle', x, y);
  for (const y of [120, 180, 240]) {
    const wicks = [130, 390].map((x) => [x, y - 34]);
    page.use('match', wicks, 3);
  }
  expect(page.wait(1).things.filter(({ lit, standing }) => lit && standing)).toHaveLength(30);
  expectLedgerToClose(page.world);
});
