import { choosePlugins } from '@splodge/kernel';
import { ONE, paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

const open = (...ids) => openPage(choosePlugins(plugins, ['pantry', 'strings', 'hand', ...ids]));
const POOL = [104, 104];

/** The hand comes down in the pool and pulls away. Returns how many strings that made, and the longest. */
function pull(page) {
  const before = page.happened('snapped').length;
  let longest = 0;
  page.down('a', 'hand', POOL[0] - 8, POOL[1]);
  for (let gone = 0; gone <= 200; gone += 8) {
    page.move('a', POOL[0] + gone, POOL[1]).wait(1 / 60);
    if (gone % 16 === 0) longest = Math.max(longest, page.look().goopStrings.longest);
  }
  page.up('a').wait(0.05);
  return { count: page.happened('snapped').length - before, longest };
}

const pool = (page, material) => page.spread(material, POOL, 20, 2.5);
const warm = (page) => page.use('hair-dryer', [POOL], 3);

test('cold cheese gives no strings, melted cheese long ones, and none again once it has cooled', () => {
  const page = pool(open('heat'), 'cheese');
  const cold = page.world.snapshot();
  expect(pull(page).count).toBe(0);

  page.world.restore(cold);
  const melted = warm(page).world.snapshot();
  const { count, longest } = pull(page);
  expect(count).toBeGreaterThan(5);
  expect(longest).toBeGreaterThan(120);
  expectLedgerToClose(page.world);

  page.world.restore(melted);
  expect(pull(page.send({ do: 'skip', seconds: 600 }).wait(0.5)).count).toBe(0);
});

test('honey and glue give some strings, and peanut butter and melted chocolate a few short ones', () => {
  const some = ['honey', 'glue'].map((id) => pull(pool(open(), id)));
  const few = [pull(pool(open(), 'peanut-butter')), pull(warm(pool(open('heat'), 'chocolate')))];
  for (const { count, longest } of some) {
    expect(count).toBeGreaterThan(4);
    expect(longest).toBeGreaterThan(40);
  }
  for (const { count, longest } of few) {
    expect(count).toBeLessThan(Math.min(some[0].count, some[1].count) / 2);
    expect(longest).toBeLessThan(30);
  }
});

test('floured dough gives far fewer strings than plain', () => {
  const [plain, floured] = [0, 0.25].map(
    (flour) => pull(pool(open(), 'dough').spread('flour', POOL, 36, flour)).count,
  );
  expect(plain).toBeGreaterThan(3);
  expect(floured).toBeLessThan(plain / 3);
});

test('strings leave no pinpricks in thick peanut butter, and not a millionth of it is lost', () => {
  const stroke = (page) => {
    page.spread('peanut-butter', [50, 104], 28, 4, { to: [300, 104] });
    const before = page.look().paper.goop;
    page
      .use(
        'hand',
        [
          [50, 104],
          [300, 104],
        ],
        1,
      )
      .wait(0.1);
    expect(Math.abs(page.look().paper.goop / before - 1)).toBeLessThan(1e-6);
    // A pinprick is a cell that lies well below all four of its neighbours.
    const { data } = page.api(paper).sheet.goop;
    const isPit = (depth, cell) =>
      [-512, -1, 1, 512].every((step) => data[cell + step] - depth > 0.3 * ONE);
    return data.filter(isPit).length;
  };
  const page = open();
  expect(stroke(page)).toBeLessThanOrEqual(
    stroke(openPage(choosePlugins(plugins, ['pantry', 'hand']))),
  );
  expect(page.happened('snapped').length).toBeGreaterThan(3);
});

test('a ball that rolls out of slime draws strings too', () => {
  const page = open('rolling').spread('slime', POOL, 12, 2);
  page.place('football', 70, 104, { vx: 300 }).wait(1);
  expect(page.happened('snapped').length).toBeGreaterThan(0);
});

test('one finger holds a length of string while another smears paint', () => {
  const page = open().spread('paint', [100, 250], 12, 2).place('string', 150, 100);
  page.down('a', 'string', 210, 100).use(
    'hand',
    [
      [100, 250],
      [180, 250],
    ],
    0.4,
  );
  expect(page.look([125, 230, 80, 40]).paper.goop).toBeGreaterThan(10);
  expect(page.move('a', 300, 140).wait(0.1).thing('string')).toMatchObject({
    endX: 300,
    endY: 140,
    held: true,
  });
});

test('a length of string never parts, under a match or in the oven', () => {
  const page = open('heat').place('string', 150, 100);
  page
    .use('match', [[150, 100]], 1)
    .wait(0.5)
    .send({ do: 'oven' })
    .wait(3);
  page
    .use(
      'string',
      [
        [210, 100],
        [400, 100],
      ],
      0.3,
    )
    .wait(0.1);
  expect(page.things.filter(({ kind }) => kind === 'string')).toHaveLength(1);
  expect(page.thing('string').startX).toBeCloseTo(400 - 120);
});

test('a length of string wraps round a mug', () => {
  const page = open('containers').place('mug', 250, 117).place('string', 130, 100, { length: 240 });
  page
    .use(
      'string',
      [
        [250, 100],
        [268, 100],
        [268, 135],
        [200, 90],
      ],
      0.6,
    )
    .wait(0.1);
  const { count, x, y } = page.world.snapshot().parts.strings.state.ropes[0];
  const gaps = Array.from({ length: count }, (_, at) => Math.hypot(x[at] - 250, y[at] - 117));
  expect(Math.min(...gaps)).toBeGreaterThan(14);
  expect(gaps.filter((gap) => gap < 17).length).toBeGreaterThan(10);
});
