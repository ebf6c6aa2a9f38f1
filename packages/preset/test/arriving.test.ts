import { choosePlugins } from '@splodge/kernel';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

const open = (...ids) => openPage(choosePlugins(plugins, ids));
const VESSELS = open('containers')
  .world.tools.list()
  .map(({ id }) => id)
  .filter((id) => id !== 'lid');
/** From each side, and from a shelf that lies over the page. The last stops dead and turns sharply. */
const DRAGS = [
  [
    [
      [-30, 100],
      [150, 90],
    ],
    0.07,
  ],
  [
    [
      [540, 100],
      [360, 100],
    ],
    0.3,
  ],
  [
    [
      [256, -30],
      [256, 200],
    ],
    1,
  ],
  [
    [
      [100, 383],
      [110, 280],
    ],
    0.1,
  ],
  [
    [
      [500, 300],
      [250, 320],
      [400, 280],
      [400, 280],
    ],
    0.5,
  ],
];

test.each([...VESSELS, 'candle'])('a %s from a shelf stands unspilt where it is let go', (kind) => {
  // With the pantry's potion in it, the flask erupts as soon as it is down.
  const page = open('containers', 'sticks', ...(kind === 'flask' ? [] : ['pantry']));
  for (const [path, seconds] of DRAGS) page.use(kind, path, seconds);
  page.wait(1);
  expect(page.things.map(({ standing, x, y }) => [standing, Math.round(x), Math.round(y)])).toEqual(
    DRAGS.map(([path]) => [true, ...path.at(-1)]),
  );
  expect(page.look().paper.water).toBe(0);
  expectLedgerToClose(page.world);
});

test('a new mug passes over those in its way, and is set down beside one without a spill', () => {
  const page = open('containers', 'pantry')
    .place('mug', 14, 200)
    .place('mug', 150, 200)
    .place('mug', 300, 200);
  page
    .use(
      'mug',
      [
        [-20, 200],
        [295, 200],
      ],
      0.4,
    )
    .wait(1.5);
  expect(page.things).toHaveLength(4);
  expect(page.things.slice(0, 2)).toMatchObject([{ x: 14 }, { x: 150 }]);
  expect(page.happened('tipped')).toEqual([]);
});

test('a mug that has arrived can be thrown over, and a new ball can be flicked', () => {
  const page = open('containers', 'rolling').tap('mug', 100, 100).wait(0.2);
  page
    .use(
      'mug',
      [
        [100, 100],
        [300, 100],
      ],
      0.2,
    )
    .wait(2);
  expect(page.thing('mug').standing).toBe(false);
  page.use(
    'football',
    [
      [-20, 300],
      [100, 300],
    ],
    0.2,
  );
  expect(page.thing('football').vx).toBeCloseTo(0.6 * 600, 0);
});

test('a car dragged from a shelf is a new one, and does not call the old', () => {
  const page = open('rolling').place('toy-car', 300, 300);
  expect(
    page.use(
      'toy-car',
      [
        [-20, 100],
        [100, 100],
      ],
      0.5,
    ).things,
  ).toHaveLength(2);
});

test.each(['mug', 'football', 'sticker', 'string', 'cat', 'ants', 'hand'])(
  'a tap with the %s just off the page brings nothing and takes nothing away',
  (tool) => {
    const page = open('containers', 'rolling', 'bits', 'strings', 'pets', 'ants', 'hand');
    if (tool !== 'ants') page.place(tool === 'hand' ? 'marble' : tool, 4, 200);
    const ids = () => page.things.map(({ id }) => id);
    const before = ids();
    page.tap(tool, -1, 200).tap(tool, 520, 50).wait(3);
    expect(ids()).toEqual(before);
    expect(page.happened('arrived').length + page.happened('left').length).toBe(0);
  },
);

test('an iron just off the edge presses the paper that it overlaps', () => {
  const page = open('presses').use(
    'iron',
    [
      [-4, 100],
      [-4, 150],
    ],
    0.2,
  );
  expect(page.contacts.length).toBeGreaterThan(0);
});
