import { choosePlugins } from '@splodge/kernel';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

/** Flies would come for the food. */
const NO_ANIMALS = plugins.filter(({ id }) =>
  choosePlugins(plugins, [id]).every((one) => one.id !== 'creatures'),
);

function figuresOf(world) {
  const numbers = [];
  world.hooks.show.call({
    add: ({ fields }, pose, extra = []) =>
      numbers.push(...fields.map((field) => pose[field]), ...extra),
  });
  return numbers;
}

test('a messy table has nothing new to draw after two minutes alone', () => {
  const page = openPage(NO_ANIMALS)
    .place('mug', 60, 60)
    .place('teacup', 120, 60)
    .place('cola-bottle', 160, 320)
    .place('cress', 380, 300)
    .place('battery', 200, 60)
    .spread('slime', [100, 200], 16, 4)
    .spread('ketchup', [118, 200], 14, 3)
    .spread('glue', [220, 200], 12, 2)
    .place('button', 220, 200)
    .spread('water', [400, 100], 14, 0.8)
    .spread('honey', [425, 100], 14, 3)
    .place('towel', 400, 100)
    .spread('baking-soda', [380, 300], 10, 0.6)
    .spread('dish-soap', [380, 300], 5, 0.3)
    .spread('vinegar', [380, 300], 12, 0.7)
    .wait(4);
  expect(page.look().foam).toBeGreaterThan(100);
  page.wait(116);

  const { world } = page;
  const mark = world.mark();
  const figures = figuresOf(world);
  page.wait(25);
  expect(figuresOf(world)).toEqual(figures);
  expect(world.layers.filter((layer) => layer.newestSeen > mark).map(({ id }) => id)).toEqual([]);
  expect(page.thing('button').stuck).toBe(true);
  expectLedgerToClose(world);
});

test('a flask of potion that is left standing stops frothing over', () => {
  const page = openPage(choosePlugins(plugins, ['containers', 'pantry'])).place('flask', 200, 200);
  const { fill } = page.wait(50).thing('flask');
  expect(page.wait(20).thing('flask').fill).toBe(fill);
});
