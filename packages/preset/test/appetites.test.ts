import { choosePlugins, definePlugin } from '@splodge/kernel';
import { creatures } from '@splodge/plugin-creatures';
import { ONE, paper } from '@splodge/plugin-paper';
import { openPage, trials } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

const open = (seed, names, more = []) =>
  openPage([...choosePlugins(plugins, ['pantry', 'paints', 'discoveries', ...names]), ...more], {
    seed,
  });
const partOf = (page, id) => page.world.snapshot().parts[id].state;
/** Cells³ of water, goop and dust that have left by a door. */
function gone(page, door = 'eaten') {
  const [water = 0, goop = 0, , dust = 0] = partOf(page, 'paper').removed[door] ?? [];
  return (water + goop + dust) / ONE;
}
const has = (page, event, id) => () => page.happened(event, id).length > 0;
const earned = (page) => page.happened('discovered').map(({ id }) => id);
const pour = (page, material, spot, seconds = 0.5, more = {}) =>
  page.use('pour', [spot], seconds, { with: material, ...more });
const DAYS = { do: 'skip', seconds: 3 * 86_400 };
/** One trial for each row in the everyday run, and every trial in the thorough one. */
const crossed = (rows) =>
  rows.flatMap((row, n) => {
    const all = trials({ quick: rows.length, thorough: 4 });
    return (process.env.SPLODGE_THOROUGH ? all : [all[n]]).map((trial) => [...row, trial]);
  });

describe('what would be bad for an animal', () => {
  const butter = (page, spot) => page.spread('peanut-butter', spot, 12, 1.5);
  const cup = (page, spot) => page.place('teacup', ...spot, { with: 'milk', fill: 0.5 });
  // biome-ignore format: a table
  const MIXTURES = [
    ['chocolate under peanut butter', [], (page, spot) => butter(page.spread('chocolate', spot, 5, 0.3), spot)],
    ['chocolate on peanut butter', [], (page, spot) => butter(page, spot).spread('chocolate', spot, 5, 0.3)],
    ['cocoa dried on peanut butter', [], (page, spot) => pour(butter(page, spot), 'cocoa', spot).send({ do: 'skip', seconds: 3600 })],
    ['bleach on peanut butter', [], (page, spot) => pour(butter(page, spot), 'bleach', spot)],
    ['glue in peanut butter', [], (page, spot) => butter(page.spread('glue', spot, 5, 0.3), spot)],
    ['a wash on peanut butter', [], (page, spot) => butter(page, spot).use('brush', [spot], 0.3, { colour: '#1f6fe0' })],
    ['spray paint on peanut butter', [], (page, spot) => butter(page, spot).use('spray', [spot], 0.3, { colour: '#1f6fe0' })],
    ['glitter in sugar', [], (page, spot) => page.spread('glitter', spot, 8, 0.1).spread('sugar', spot, 10, 1)],
    ['chocolate baked in a pancake', ['heat'], (page, spot) => page.spread('chocolate', spot, 5, 0.3).spread('batter', spot, 12, 1.5).send({ do: 'oven' }).send({ do: 'skip', seconds: 3600 })],
    ['mouldy cheese', ['living'], (page, spot) => page.spread('cheese', spot, 14, 1.5).send(DAYS)],
    ['soap in a puddle of milk', [], (page, spot) => pour(page.spread('dish-soap', spot, 3, 0.3), 'milk', spot)],
    ['cocoa in a cup of milk', ['containers'], (page, spot) => pour(cup(page, spot), 'cocoa', spot, 0.2)],
    ['paint on a banana', ['lumps'], (page, spot) => page.place('banana', ...spot).wait(0.1).spread('paint', spot, 4, 1)],
  ];

  test.each(crossed(MIXTURES))('the puppy leaves %s', (name, needs, mix, { seed, at, angle }) => {
    const page = open(seed, ['pets', ...needs]);
    mix(page, at(40));
    page.wait(0.5).place('dog', ...at(-70), { angle });
    page.until(() => has(page, 'refused')() || has(page, 'spurned')(), 8).wait(2);
    expect(gone(page)).toBe(0);
    expect(earned(page).includes('dog-chocolate')).toBe(name.includes('chocolate'));
    expect(earned(page)).not.toContain('dog-food');
  });

  test.each(trials({ quick: 1 }))(
    'food on a dry painting is still eaten ($seed)',
    ({ seed, at, angle }) => {
      const page = open(seed, ['pets']).use('brush', [at(20), at(60)], 0.3, { colour: '#1f6fe0' });
      page
        .use('crayon', [at(40, -20), at(40, 20)], 0.3)
        .send({ do: 'skip', seconds: 3600 })
        .wait(0.5);
      butter(page, at(40))
        .place('dog', ...at(-70), { angle })
        .until(has(page, 'discovered', 'dog-food'), 12);
      expect(page.look().paper.goop).toBeLessThan(0.1 * gone(page));
    },
  );

  test('chocolate that is taken away before the puppy has left it earns no card', () => {
    const page = open(1, ['pets']).spread('chocolate', [300, 200], 6, 1).place('dog', 190, 200);
    page.until(() => page.thing('dog').doing === 'refusing', 5);
    for (let y = 185; y < 215; y++)
      for (let x = 285; x < 315; x++) page.api(paper).clear(y * 512 + x, 1, 'test');
    expect(earned(page.wait(4))).toEqual([]);
  });

  test.each(trials({ quick: 1, thorough: 4 }))(
    'ants carry off honey, but not with soap in it ($seed)',
    ({ seed, at }) => {
      const carried = (soap) => {
        const page = open(seed, ['ants']).spread('dish-soap', [30, at(0)[1]], 16, soap);
        page
          .spread('honey', [30, at(0)[1]], 8, 2)
          .tap('ants', 30, at(0)[1])
          .wait(8);
        return (
          page.api(creatures).animals.some(({ mind }) => mind.crumbColour) || gone(page, 'ants') > 0
        );
      };
      expect([carried(0), carried(0.01)]).toEqual([true, false]);
    },
  );

  test('a fly sips jam, but not with paint in it', () => {
    const sips = (paint) => {
      const page = open(1, ['creatures', 'smells']).spread('paint', [250, 200], 40, paint);
      let hasSipped = false;
      page.spread('jam', [250, 200], 25, 1).wait(1).place('fly', 250, 200);
      page.wait(15, () => {
        hasSipped ||= page.api(creatures).animals[0]?.mind.act === 'sipping';
      });
      return hasSipped;
    };
    expect([sips(0), sips(0.05)]).toEqual([true, false]);
  });

  test("another team's animal and foods join in by their properties", () => {
    const farm = definePlugin({
      id: 'farm',
      version: '1.0.0',
      requires: { creatures: '^1.0.0', paper: '^1.0.0' },
      setup(context) {
        const { materials } = context.require(paper);
        materials.add({ id: 'oats', form: 'dust', colour: '#ddcc99', food: 1 });
        materials.add({ id: 'creosote', form: 'liquid', colour: '#332211', strength: 1 });
        return context.require(creatures).createLarder({ eats: { crumbs: 0.5 }, avoids: [] });
      },
    });
    const page = open(1, ['creatures'], [farm]);
    page
      .spread('oats', [100, 100], 6, 1)
      .spread('oats', [200, 100], 6, 1)
      .spread('creosote', [204, 100], 1, 0.1);
    const mouth = { radius: 3, share: 1, volume: 1 };
    expect(page.api(farm).bite({ x: 198, y: 100 }, mouth)).toBe(0);
    expect(page.api(farm).look({ x: 198, y: 100 }, 200).x).toBeLessThan(110);
    page.place('pigeon', 100, 160).until(has(page, 'pecked'), 5);
  });
});

describe.each(trials({ reach: 150 }))('wherever things are put ($seed)', ({ seed, at, angle }) => {
  const plants = (page) => partOf(page, 'living').plants.length;

  test('the pigeon pecks up seeds and bread, and leaves what is bleached', () => {
    const page = open(seed, ['creatures', 'living']);
    page.use('seeds', [at(120), at(130, 20)], 0.3).spread('bread', at(100, -50), 6, 1.5);
    const bread = page.look().paper.goop;
    pour(page.place('cress', ...at(-60, 60)), 'bleach', at(-60, 60), 0.2);
    page
      .place('pigeon', ...at(-120), { angle: -angle })
      .until(has(page, 'discovered', 'pigeon-seeds'), 6);
    page.wait(18);
    expect(plants(page)).toBe(1);
    expect(gone(page)).toBeGreaterThan(0.8 * bread);
  });

  test('the snail grazes cress, and not cress that is salted', () => {
    const page = open(seed, ['creatures', 'living']);
    for (const spot of [at(40), at(46, 8), at(-45)])
      page.spread('water', spot, 6, 0.3).place('cress', ...spot);
    page
      .spread('salt', at(-45), 2, 0.1)
      .wait(4)
      .place('snail', ...at(-15), { angle: -angle });
    page.until(has(page, 'discovered', 'snail-cress'), 8).wait(10);
    expect(partOf(page, 'living').plants.map(({ x, y }) => [x, y])).toEqual([at(-45)]);
  });

  test.each(['cat', 'dog'])('the %s laps up a puddle of milk', (kind) => {
    const page = open(seed, ['pets']);
    const poured = pour(page, 'milk', at(110), 1).wait(0.5).look().paper.water;
    page
      .place(kind, ...at(-100), { angle: -angle })
      .until(has(page, 'lapped'), 5)
      .wait(10);
    // The paper takes its share, and a pet leaves the last smear.
    expect(gone(page)).toBeGreaterThan(poured / 3);
    expect(earned(page).includes('cat-milk')).toBe(kind === 'cat');
  });

  test('the cat drinks a cup of milk down, and leaves it standing', () => {
    const page = open(seed, ['pets', 'containers']).place('teacup', ...at(110), { with: 'milk' });
    page
      .place('cat', ...at(-100), { angle: -angle })
      .until(has(page, 'lapped'), 5)
      .wait(6);
    expect(page.thing('teacup').fill).toBeLessThan(0.5);
    expect(page.happened('tipped')).toEqual([]);
  });

  test('the cat pounces on a string that is wiggled, and not on one that lies still', () => {
    const page = open(seed, ['pets', 'strings']).place('string', ...at(0, 60));
    page.place('cat', ...at(-100), { angle: -angle }).wait(2);
    expect(page.happened('pounced')).toEqual([]);
    const wiggle = Array.from({ length: 16 }, (_, n) => at(110 - n, n % 2 ? 15 : -15));
    expect(earned(page.use('string', wiggle, 5))).toContain('cat-string');
  });

  test.each(['tennis-ball', 'marble', 'football'])(
    'the cat bats a rolling %s on its way',
    (kind) => {
      const page = open(seed, ['pets', 'rolling']).place('cat', ...at(-100), { angle: -angle });
      page.place(kind, ...at(60), { vx: -60 * Math.sin(angle), vy: 60 * Math.cos(angle) });
      page.until(has(page, 'batted'), 6);
      const before = page.wait(0.02).thing(kind);
      expect(earned(page)).toContain('cat-ball');
      const after = page.forget().wait(0.2).thing(kind);
      expect(page.happened('dodged')).toEqual([]);
      expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeGreaterThan(4);
    },
  );
});

describe('what suits a pet to drink', () => {
  test.each([
    ['water', true],
    ['juice', false],
    ['tea', false],
    ['cola', false],
    ['vinegar', false],
  ])('%s: %s', (drink, suits) => {
    const page = pour(open(1, ['pets']), drink, [300, 200])
      .place('dog', 200, 200)
      .wait(4);
    expect(gone(page) > 0).toBe(suits);
    expect(earned(page)).not.toContain('cat-milk');
  });

  test('milk that is hot from the oven is left until it has cooled', () => {
    const page = open(1, ['pets', 'containers', 'heat']).place('teacup', 300, 200, {
      with: 'milk',
    });
    page.send({ do: 'oven' }).until(() => page.thing('teacup').temperature > 80, 5);
    page.place('cat', 200, 200).wait(8);
    expect(gone(page)).toBe(0);
    page.send({ do: 'skip', seconds: 110 }).until(has(page, 'lapped'), 8);
  });
});
