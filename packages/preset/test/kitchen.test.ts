import { cellAt, choosePlugins } from '@splodge/kernel';
import { heat } from '@splodge/plugin-heat';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

const open = (...ids) => openPage(choosePlugins(plugins, ['pantry', 'paints', ...ids]));
const goopAt = (page, point) => page.api(paper).materialAt(cellAt(...point), 'goop')?.id;
const SPOT = [200, 200];

describe('mixing on the page', () => {
  test.each([
    ['flour', 'water', 0.4, 'plain-dough'],
    ['flour', 'milk', 0.4, 'plain-dough'],
    ['flour', 'water', 1.8, 'batter'],
    ['flour', 'egg-white', 0.5, 'plain-dough'],
    ['flour', 'egg-white', 3, 'batter'],
    ['sand', 'water', 0.8, 'mud'],
  ])('half a cell of %s with %s × %f makes %s, which stays', (powder, wet, parts, made) => {
    const page = open('lumps')
      .spread(powder, SPOT, 14, 0.5)
      .spread(wet, SPOT, 14, 0.5 * parts)
      .wait(5);
    expect(goopAt(page, SPOT)).toBe(made);
    expect(page.api(paper).goopAt(cellAt(...SPOT))).toBeGreaterThan(0.6);
    expectLedgerToClose(page.world);
  });

  test('dough made with milk is no paler than dough made with water', () => {
    const [milky, plain] = ['milk', 'water'].map((wet) =>
      open()
        .spread('flour', SPOT, 14, 1)
        .spread(wet, SPOT, 14, 0.3)
        .wait(1)
        .api(paper)
        .pigmentAt(cellAt(...SPOT), 'white'),
    );
    expect(milky - plain).toBeLessThan(0.2);
  });

  test('flour stays flour on what has no water to give', () => {
    const page = open().spread('honey', SPOT, 14, 1).spread('flour', SPOT, 14, 1).wait(1);
    expect([goopAt(page, SPOT), page.api(paper).dustAt(cellAt(...SPOT))]).toEqual(['honey', 1]);
  });

  test.each(trials())('pouring makes dough, and pouring on makes batter ($seed)', ({ at }) => {
    const page = open().spread('flour', at(0), 12, 2);
    page.use('pour', [at(0)], 0.12, { with: 'water' }).wait(1);
    expect(goopAt(page, at(0))).toBe('plain-dough');
    page.use('pour', [at(0)], 4, { with: 'water' }).wait(1);
    expect(goopAt(page, at(0))).toBe('batter');
  });

  test("another team's row says what it becomes", () => {
    const page = open();
    const { materials } = page.api(paper);
    const mixes = { with: 'stringiness', parts: 1, into: 'slime' };
    materials.add({ id: 'borax', form: 'dust', colour: '#ffffff', mixes });
    page.spread('glue', SPOT, 14, 1).spread('borax', SPOT, 14, 0.5).wait(0.5);
    expect(goopAt(page, SPOT)).toBe('slime');
  });

  test('yeast in the flour raises its dough, and the oven bakes it', () => {
    const page = open('living');
    const places = [100, 300].map((x) => [x, 200]);
    page.spread('yeast', places[0], 14, 0.02);
    for (const place of places)
      page.spread('flour', place, 14, 1.5).spread('water', place, 14, 0.6);
    page.wait(1).send({ do: 'skip', seconds: 4 * 3600 });
    const [leavened, plain] = places.map(([x]) => page.look([x - 50, 150, 100, 100]).paper.goop);
    expect(leavened).toBeGreaterThan(2 * plain);
    page.send({ do: 'oven' }).wait(3);
    expect(places.map((place) => goopAt(page, place))).toEqual(['bread', 'bread']);
  });
});

describe('in a cup', () => {
  const mugOf = (material, fill, ...more) =>
    open('containers', ...more).place('mug', ...SPOT, { with: material, fill });
  const add = (page, tool, material, seconds) =>
    page.use(tool, [SPOT], seconds, { with: material, size: 0.3 }).wait(0.5).thing('mug');

  test('flour takes milk and is dough, then batter, and the oven cooks that', () => {
    const page = mugOf('flour', 0.1, 'heat');
    expect(add(page, 'pour', 'milk', 0.3).contents).toBe('plain-dough');
    expect(add(page, 'pour', 'milk', 1.6).contents).toBe('batter');
    expect(page.send({ do: 'oven' }).wait(2).thing('mug').contents).toBe('pancake');
    expectLedgerToClose(page.world);
  });

  test('an egg that is dropped into flour cracks, and makes dough', () => {
    const page = mugOf('flour', 0.15, 'lumps')
      .use('egg', [[130, 200], SPOT, SPOT], 1)
      .wait(1);
    expect(page.things).toMatchObject([{ kind: 'mug', contents: 'plain-dough' }]);
    expectLedgerToClose(page.world);
  });

  test('dough rises once it has yeast', () => {
    const page = mugOf('plain-dough', 0.2, 'living');
    const later = () => page.send({ do: 'skip', seconds: 4 * 3600 }).thing('mug').fill;
    expect(later()).toBeCloseTo(0.2);
    add(page, 'sift', 'yeast', 0.1);
    expect(later()).toBeGreaterThan(0.5);
    expectLedgerToClose(page.world);
  });

  test('cocoa from one quick tap is cocoa, and is hot', () => {
    const { contents, temperature } = add(mugOf('water', 0), 'pour', 'cocoa', 0.05);
    expect(contents).toBe('cocoa');
    expect(temperature).toBeGreaterThan(60);
  });
});

test.each(trials())('poured cocoa is hot and milk is cold, and both cool ($seed)', ({ at }) => {
  const page = open('heat');
  page.use('pour', [at(-50)], 0.5, { with: 'cocoa' }).use('pour', [at(50)], 0.5, { with: 'milk' });
  const felt = () => [at(-42), at(58)].map((point) => page.api(heat).temperatureAt(...point));
  page.wait(2);
  expect(felt()[0]).toBeGreaterThan(45);
  expect(felt()[1]).toBeLessThan(14);
  page.send({ do: 'skip', seconds: 600 }).wait(0.1);
  expect(page.api(heat).isAwake).toBe(false);
});

describe('a lit candle', () => {
  const after = (act) => {
    const page = open('sticks', 'containers').place('candle', ...SPOT);
    act(page);
    return page.wait(1);
  };

  test.each([
    ['pour', 'water', 200, false],
    ['pour', 'milk', 160, false],
    ['spray', 'water', 190, false],
    ['pour', 'honey', 200, true],
    ['sift', 'glitter', 200, true],
    ['pour', 'water', 260, true],
  ])('under %s of %s at y = %i is lit: %s', (tool, material, y, isLit) => {
    const page = after((page) => page.use(tool, [[200, y]], 0.3, { with: material }));
    expect(page.thing('candle').lit).toBe(isLit);
    expect(page.happened('doused')).toHaveLength(isLit ? 0 : 1);
  });

  test('goes out when a spill runs up to it', () => {
    const page = after((page) => page.spread('juice', [175, 200], 14, 12).wait(1));
    expect(page.happened('doused')).toHaveLength(1);
  });
});

test('a shell bears a paw, and a slap cracks it into yolk and white', () => {
  const page = open('lumps', 'hand').place('egg', ...SPOT);
  page.press({ x: 200, y: 200, radius: 4, pressure: 0.6 });
  expect(page.happened('burst')).toHaveLength(0);
  page.tap('hand', ...SPOT).wait(2);
  expect([SPOT, [216, 200]].map((point) => goopAt(page, point))).toEqual([
    'whole-yolk',
    'egg-white',
  ]);
  expectLedgerToClose(page.world);
});

test('a tap of cheese is one square slice, which keeps its shape until it is warm', () => {
  const page = open('heat').use('slice', [SPOT], 0.1, { with: 'cheese', size: 1 }).wait(2);
  const { goop } = page.look().paper;
  expect(goop / (54 * 54 * 2.2)).toBeGreaterThan(0.9);
  expect(goop / (54 * 54 * 2.2)).toBeLessThan(1);
  expect(page.api(paper).softGoopAt(cellAt(...SPOT))).toBe(0);
  page.use('hair-dryer', [SPOT], 3);
  expect(page.api(paper).softGoopAt(cellAt(...SPOT))).toBeGreaterThan(0);
});

test('whole fruit goes mouldy in days, and so is its pulp; an egg keeps', () => {
  const page = open('lumps')
    .place('apple', ...SPOT)
    .place('egg', 300, 200);
  const after = (hours) =>
    page.send({ do: 'skip', seconds: hours * 3600 }).things.map(({ mould }) => mould > 0);
  expect(after(1)).toEqual([false, false]);
  expect(after(72)).toEqual([true, false]);
  page.press({ x: 200, y: 200, radius: 4, pressure: 22 }).wait(0.2);
  expect(
    page
      .api(paper)
      .mixtureAt(cellAt(...SPOT))
      .has('mouldy'),
  ).toBe(true);
});

test('the flask from the shelf erupts into a wide heap of foam', () => {
  const page = open('containers', 'suds').use('flask', [SPOT], 0.4).wait(8);
  expect(page.world.look().readings.foam).toBeGreaterThan(80_000);
  expect(page.world.look([0, 0, 160, 384]).readings.foam).toBeGreaterThan(5000);
  expectLedgerToClose(page.world);
});
