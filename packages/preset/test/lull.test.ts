// In a lull much work is done in fewer and longer turns. What comes of it must be the same.
import { cellAt, choosePlugins, World } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import { startScene } from '@splodge/scene';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';
import { sceneCalled } from './scene-files';

const open = (...ids) => openPage(choosePlugins(plugins, ids));

/** As if her last touch had been long ago. */
function lull(page) {
  page.world.send({ do: 'vouch', fingers: [] });
  const { parts } = page.world.snapshot();
  const state = { ...parts.kernel.state, liftedAt: page.world.steps - 600 };
  page.world.restore({ parts: { ...parts, kernel: { ...parts.kernel, state } } });
  return page;
}

test.each(trials())('a cloth soaks up what it lies on as fast (seed $seed)', ({ at }) => {
  const page = open('mopping', 'oddments')
    .spread('honey', at(0), 8, 1)
    .place('towel', ...at(0));
  const before = page.look().paper.goop;
  // Each tenth of a second leaves 0.7 of it, once it has landed.
  expect(lull(page).wait(2).look().paper.goop / before).toBeLessThan(2 * 0.7 ** 16);
});

test.each(trials())(
  'ice cream melts just as it would have, with no stripes (seed $seed)',
  ({ at }) => {
    const [left, played] = [lull, (page) => page].map((begin) => {
      const page = open('heat', 'pantry').spread('ice-cream', at(0), 40, 3);
      begin(page.wait(1)).wait(3);
      return Array.from({ length: 60 }, (_, n) => page.api(paper).setGoopAt(cellAt(...at(n - 30))));
    });
    expect(Math.max(...played)).toBeLessThan(2.99);
    expect(left).toEqual(played);
  },
);

test.each(trials())('a smell is found wherever it is (seed $seed)', ({ at }) => {
  const places = [at(0), [40, 20], [470, 365]];
  const page = open('smells', 'pantry');
  for (const place of places) page.spread('honey', place, 12, 2);
  lull(page).wait(5);
  for (const [x, y] of places)
    expect(page.look([x - 4, y - 4, 8, 8]).smells.sweet).toBeGreaterThan(0.3);
});

test.each(trials())('a lump lies on the cells where it stops (seed $seed)', ({ at, along }) => {
  const { x: vx, y: vy } = along(120);
  const page = lull(open('lumps').place('banana', ...at(-40), { vx, vy })).wait(4);
  const { x, y } = page.thing('banana');
  const isCovered = (point) => page.api(paper).solidAt(cellAt(...point)) !== 0;
  expect(page.thing('banana')).toMatchObject({ vx: 0, vy: 0 });
  expect(isCovered([x, y])).toBe(true);
});

test('the busy page goes on the same after a restore, and its ledger closes', () => {
  const scene = sceneCalled('busy-page');
  const { world } = lull(startScene(scene, { plugins }).playTo(1.5));
  const restored = new World({ plugins });
  for (const steps of [3, 38, 77, 150]) {
    restored.restore(world.snapshot());
    for (let step = 0; step < steps; step++) for (const one of [world, restored]) one.step();
    expect(restored.hash()).toBe(world.hash());
  }
  expectLedgerToClose(world);
});
