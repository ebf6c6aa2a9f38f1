import { choosePlugins } from '@splodge/kernel';
import { bodies } from '@splodge/plugin-bodies';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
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

test('a mug in which slime slowly dissolves is seldom drawn again', () => {
  const page = openPage(choosePlugins(plugins, ['containers', 'pantry']));
  page.place('mug', 200, 200, { with: 'water', fill: 0.8 });
  const [mug] = page.world.api(bodies).all();
  page.world.api(paper).make(mug.loads, 'test', 'slime', 600);
  const { fill } = page.wait(110).thing('mug');
  const drawings = new Set();
  page.wait(10, () => drawings.add(figuresOf(page.world).join()));
  expect(page.thing('mug').fill).toBeLessThan(fill);
  expect(drawings.size).toBeLessThan(10);
});

function heapOfMagnets(seed) {
  const page = openPage(choosePlugins(plugins, ['magnets', 'oddments', 'hand']), { seed });
  const { dice } = page.probe;
  for (const kind of [...Array(4).fill('magnet'), 'block', 'button', 'battery', 'spoon', 'domino'])
    page.place(kind, dice.between(200, 310), dice.between(140, 250));
  return page;
}

test.each([2, 3, 6, 8, 11, 13])('a heap of magnets does not crawl away (seed %i)', (seed) => {
  const [{ x, y }] = heapOfMagnets(seed).wait(20).things;
  // They were all put down within 78 cells of this point.
  expect(Math.hypot(x - 255, y - 195)).toBeLessThan(110);
});

// About one heap in thirty jams so that it would shuffle for ever, as these do.
test.each([1, 7, 24, 35, 88])('a jammed heap rests, and still pulls (seed %i)', (seed) => {
  const page = heapOfMagnets(seed).tap('hand', 5, 5).wait(23);
  const things = page.world.api(bodies).all();
  expect(things.filter(({ awake }) => awake)).toEqual([]);

  const [{ x, y }] = things.filter(({ kind }) => kind === 'magnet').sort((a, b) => a.x - b.x);
  page.place('battery', x - 60, y, { id: 'late', angle: Math.PI / 2 }).wait(1);
  expect(page.thing('late').x).toBeGreaterThan(x - 55);
});

test('a flask of potion that is left standing stops frothing over', () => {
  const page = openPage(choosePlugins(plugins, ['containers', 'pantry'])).place('flask', 200, 200);
  const { fill } = page.wait(50).thing('flask');
  expect(page.wait(20).thing('flask').fill).toBe(fill);
});

function withAnimals({ seed, at }) {
  const page = openPage(plugins, { seed })
    .spread('jam', at(0), 20, 2)
    .spread('mustard', at(30), 16, 2);
  const kinds = ['cat', 'dog', 'pigeon', 'snail', 'doodle'];
  for (const [n, kind] of kinds.entries()) page.place(kind, 60 + 95 * n, n % 2 ? 90 : 290);
  const doings = () =>
    page.things.filter(({ kind }) => kinds.includes(kind)).map(({ doing }) => doing);
  return { page, isAsleep: () => doings().map((doing) => /sleeping|dozing|tucked/.test(doing)) };
}

test.each(trials({ quick: 1, thorough: 4 }))(
  'animals nap on a page that she has left, and wake when she is back (seed $seed)',
  (trial) => {
    const { page, isAsleep } = withAnimals(trial);
    page.tap('hand', 5, 5).wait(60);
    expect(isAsleep()).toContain(false);
    // A fly may come to the jam by itself at any time, and has to land first.
    const places = () =>
      page.things
        .filter(({ kind }) => kind !== 'fly')
        .map(({ x, y }) => [Math.round(x), Math.round(y)]);
    page.until(() => !isAsleep().includes(false), 30).wait(10);
    const before = places();
    page.wait(10);
    expect(places()).toEqual(before);
    const hasWoken = isAsleep().map(() => false);
    page.tap('hand', 5, 5).wait(3, () => {
      for (const [n, sleeps] of isAsleep().entries()) hasWoken[n] ||= !sleeps;
    });
    expect(hasWoken).not.toContain(false);
  },
);

test.each([
  ['tipping the page', { do: 'slope', x: 0.2, y: 0 }],
  ['bringing another animal', { do: 'place', kind: 'snail', x: 400, y: 300 }],
])('%s counts as play, and keeps a pigeon awake', (_, command) => {
  const page = openPage(choosePlugins(plugins, ['creatures', 'hand', 'tilt']));
  page.place('pigeon', 200, 200).tap('hand', 5, 5).wait(60).send(command).wait(20);
  expect(page.thing('pigeon').doing).not.toBe('dozing');
  page.until(() => page.thing('pigeon').doing === 'dozing', 70);
});

test('a pigeon goes on pecking on a page that has never been touched', () => {
  const page = openPage(choosePlugins(plugins, ['creatures']))
    .place('pigeon', 200, 200)
    .wait(90);
  page.until(() => page.thing('pigeon').doing === 'pecking', 20);
});
