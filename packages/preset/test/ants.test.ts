import { choosePlugins } from '@splodge/kernel';
import { ants } from '@splodge/plugin-ants';
import { paper } from '@splodge/plugin-paper';
import { paws } from '@splodge/plugin-paws';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

const FOOD = [120, 192];
const open = (...more) =>
  openPage(choosePlugins(plugins, ['ants', 'pantry', ...more]), { seed: 2 });
const antsOn = (page) => page.things.filter(({ kind }) => kind === 'ant');
const from = (ant, [x, y]) => Math.hypot(ant.x - x, ant.y - y);

/** A trail from the left edge to a drop of honey. */
const withTrail = (...more) =>
  open(...more)
    .spread('honey', FOOD, 9, 2)
    .tap('ants', ...FOOD)
    .wait(15);

const line = (page, material) => page.spread(material, [55, 0], 5, 0.4, { to: [55, 384] });

function ring(page, material, depth) {
  const at = (corner) => [
    FOOD[0] + 30 * Math.cos((corner * Math.PI) / 8),
    FOOD[1] + 30 * Math.sin((corner * Math.PI) / 8),
  ];
  for (let corner = 0; corner < 16; corner++)
    page.spread(material, at(corner), 4, depth, { to: at(corner + 1) });
  return page;
}

/** Calls `see` for every ant, six times a second. */
function watch(page, seconds, see) {
  for (let look = 0; look < 6 * seconds; look++) antsOn(page.wait(1 / 6)).forEach(see);
}

/** How many times an ant gets from one side of the line to the other. */
function passes(page, seconds) {
  const sides = new Map();
  const count = { out: 0, home: 0 };
  watch(page, seconds, ({ id, x }) => {
    if (Math.abs(x - 55) < 12) return;
    const side = x > 55 ? 'out' : 'home';
    if (sides.has(id) && sides.get(id) !== side) count[side]++;
    sides.set(id, side);
  });
  return count;
}

function scentAcross(page, x, top = 0, bottom = 384) {
  const { scentAt } = page.api(ants);
  return Math.max(...Array.from({ length: bottom - top }, (_, y) => scentAt(x, top + y)));
}

test.each(['flour', 'baking-soda'])(
  'no ant crosses %s, and the scent under it is gone',
  (powder) => {
    const page = withTrail();
    expect(scentAcross(page, 55)).toBeGreaterThan(0.3);
    expect(passes(line(page, powder), 30)).toEqual({ out: 0, home: 0 });
    expect(scentAcross(page, 55)).toBe(0);
  },
);

test('one pass of the sifter is line enough', () => {
  const page = withTrail('paints');
  const path = [
    [55, -5],
    [55, 390],
  ];
  page.use('sift', path, 3, { with: 'flour' }).wait(2);
  expect(passes(page, 20)).toEqual({ out: 0, home: 0 });
});

test('fewer than half as many get past dish soap, but some do', () => {
  const clean = passes(withTrail(), 30).out;
  const soapy = passes(line(withTrail(), 'dish-soap'), 30).out;
  expect(soapy).toBeGreaterThan(0);
  expect(soapy).toBeLessThan(clean / 2);
});

test('they walk round a puddle, and lay the new way', () => {
  const page = withTrail();
  const beside = () => Math.max(scentAcross(page, 55, 150, 176), scentAcross(page, 55, 208, 234));
  expect(beside()).toBe(0);
  page.spread('water', [55, 192], 17, 1).wait(2);
  const before = page.happened('crumb-home').length;
  watch(page, 18, (ant) =>
    expect(page.api(paper).underfoot(ant.x, ant.y, 0.5).water).toBeLessThan(0.1),
  );
  expect(page.happened('crumb-home').length - before).toBeGreaterThan(6);
  expect(beside()).toBeGreaterThan(0.3);
  expect(scentAcross(page, 55, 182, 202)).toBe(0);
});

test('the smell of mustard turns them well before they touch it', () => {
  const closest = (...more) => {
    const page = open(...more).spread('mustard', [60, 192], 5, 1.5);
    let least = 99;
    watch(page.wait(3).tap('ants', ...FOOD), 10, (ant) => {
      least = Math.min(least, from(ant, [60, 192]) - 5);
    });
    expect(antsOn(page).some(({ x }) => x > 100)).toBe(true);
    return least;
  };
  expect(closest()).toBeLessThan(6);
  expect(closest('smells')).toBeGreaterThan(10);
});

test('from a ring of soda round ice cream they give up and go home', () => {
  const page = ring(open().spread('ice-cream', FOOD, 6, 1), 'baking-soda', 0.4).tap(
    'ants',
    ...FOOD,
  );
  watch(page, 55, (ant) => expect(from(ant, FOOD)).toBeGreaterThan(30));
  expect(page.happened('arrived').length).toBeGreaterThan(5);
  expect(antsOn(page)).toEqual([]);
  expect(page.happened('crumb-home')).toEqual([]);
});

test('a ring of wet paint holds an ant for a while, and never for good', () => {
  const page = withTrail();
  const { id } = antsOn(page).find((ant) => from(ant, FOOD) < 22);
  ring(page, 'paint', 3).wait(8);
  expect(from(page.thing(id), FOOD)).toBeLessThan(30);
  page.until(() => from(page.thing(id), FOOD) > 36, 30);
  // It braved the paint, which is still wet.
  expect(page.api(paws).pace(FOOD[0] - 30, FOOD[1], 1)).toBeLessThan(0.7);
});

test('honey that is left out for three days has ants on a trail to it', () => {
  const page = open('heat', 'living').spread('honey', FOOD, 12, 2);
  page.send({ do: 'skip', seconds: 3 * 86_400 });
  expect(antsOn(page).filter(({ crumb }) => crumb > 0).length).toBeGreaterThan(2);
  for (const ant of antsOn(page).filter(({ x }) => x > 5 && x < 80))
    expect(scentAcross(page, ant.x, Math.round(ant.y) - 5, Math.round(ant.y) + 5)).toBeGreaterThan(
      0.2,
    );
  expectLedgerToClose(page.world);
});

describe.each(trials({ reach: 90 }))('a pour of honey (seed $seed)', ({ seed, at }) => {
  const left = (page) => page.look().paper.goop / page.ledger.goop.added;
  /** The tap is 65 cells wide of it. */
  const withAnts = () =>
    openPage(choosePlugins(plugins, ['ants', 'paints']), { seed })
      .use('pour', [at(-32)], 1, { with: 'honey' })
      .tap('ants', ...at(33));

  test('is found from a tap nearby, and a third has gone in a minute', () => {
    const page = withAnts().wait(60);
    expect(left(page)).toBeLessThan(2 / 3);
    expectLedgerToClose(page.world);
  });

  test('with a live trail goes in a few hours of skips', () => {
    const page = withAnts().wait(15);
    expect(left(page.send({ do: 'skip', seconds: 3 * 3600 }))).toBeLessThan(0.1);
    expectLedgerToClose(page.world);
  });
});

test('a day takes the honey that a trail leads to, and none from behind flour', () => {
  const page = ring(open().spread('honey', FOOD, 22, 1), 'flour', 0.4);
  const fenced = () => page.look([96, 168, 48, 48]).paper.goop;
  const before = fenced();
  page.spread('honey', [72, 192], 10, 3).tap('ants', 72, 192).wait(10);
  page.send({ do: 'skip', seconds: 86_400 });
  expect(page.look([56, 176, 28, 32]).paper.goop).toBeLessThan(50);
  expect(fenced()).toBeGreaterThan(0.98 * before);
});

test.each(['sugar', 'chocolate', 'ice-cream', 'juice'])('they carry %s home', (food) => {
  const page = open('heat').spread(food, [45, 192], 10, 1).tap('ants', 45, 192).wait(7);
  expect(page.happened('crumb-home').length).toBeGreaterThan(0);
  expectLedgerToClose(page.world);
});

test('they go round a football, and nibble a strawberry', () => {
  const page = open('lumps', 'rolling')
    .place('football', 55, 192)
    .place('strawberry', ...FOOD);
  watch(page.tap('ants', ...FOOD), 25, (ant) => expect(from(ant, [55, 192])).toBeGreaterThan(18));
  expect(page.happened('crumb-home').length).toBeGreaterThan(0);
  expectLedgerToClose(page.world);
});

test("a pigeon's toes rout an ant", () => {
  const page = open().place('pigeon', 256, 192);
  const toes = () => page.contacts.find(({ pressure }) => pressure > 0);
  page.until(toes, 20);
  const step = toes();
  page.place('ant', step.x, step.y, { id: 'ant' }).press(step);
  expect(page.happened('dodged', 'ant')).toHaveLength(1);
  expect(page.thing('ant').doing).toBe('bolting');
});

test('the scent ignores the wind', () => {
  const scentAfter = (y) => {
    const page = withTrail('air').send({ do: 'breeze', x: 0, y });
    // With the ants off the table, only the air could move it.
    page.world.hooks.clearTable.call();
    const { scentAt } = page.wait(2).api(ants);
    return Array.from({ length: 384 }, (_, row) => scentAt(55, row));
  };
  const calm = scentAfter(0);
  expect(Math.max(...calm)).toBeGreaterThan(0.1);
  expect(scentAfter(80)).toEqual(calm);
});
