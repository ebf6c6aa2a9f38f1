import { cellAt, choosePlugins } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { plugins } from '../src';

const USED =
  'ants containers hand heat living lumps mopping oddments paints pantry pets presses rolling sticks suds';
const page = openPage(choosePlugins(plugins, USED.split(' ')));
const blank = page.world.snapshot();
const sheet = page.api(paper);
const RED = '#e8283c';

beforeEach(() => page.forget().world.restore(blank));
afterEach(() => expectLedgerToClose(page.world));

/** The mean of a reading over a disc. */
function meanIn([x, y], radius, read) {
  let [sum, count] = [0, 0];
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) {
      if (Math.hypot(dx, dy) > radius) continue;
      sum += read(cellAt(x + dx, y + dy));
      count++;
    }
  }
  return sum / count;
}
const marked = (place, radius = 3) => meanIn(place, radius, (cell) => sheet.marks.amountAt(cell));
const colour = (place, radius) => meanIn(place, radius, (cell) => sheet.pigmentAt(cell, 'magenta'));
const skip = (seconds) => page.send({ do: 'skip', seconds });
const count = (kind) => page.things.filter((thing) => thing.kind === kind).length;

describe.each(trials({ reach: 130 }))('in trial $seed', ({ at, along, angle }) => {
  const middle = at(0);
  const stripe = (tool, size = 0.8) =>
    page.use(tool, [at(0, -25), at(0, 25)], 0.3, { colour: RED, size });
  const rub = (tool, seconds = 0.3) => page.use(tool, [at(-30), at(30)], seconds);
  const roll = (kind, speed) => {
    const { x, y } = along(speed);
    return page.place(kind, ...at(-45), { vx: x, vy: y });
  };
  const match = (place = middle) => page.use('match', [place], 0.2);

  test.each(['chalk', 'poster-brush'])('the sponge wipes off what the %s has just left', (tool) => {
    stripe(tool);
    expect(marked(middle)).toBeGreaterThan(0.4);
    rub('sponge');
    expect(Math.max(marked(middle), marked(at(10)), marked(at(-10)))).toBeLessThan(0.03);
    expect(marked(at(0, 24))).toBeGreaterThan(0.4);
  });

  test('the hair dryer dries poster paint, which the sponge then leaves', () => {
    stripe('poster-brush').use('hair-dryer', [middle], 4.5);
    rub('sponge');
    expect(marked(middle)).toBeGreaterThan(0.95);
  });

  test('a puddle makes a stamp run, and leaves a stain of it', () => {
    page
      .tap('stamp', ...middle, { colour: RED })
      .spread('water', middle, 25, 1.5)
      .wait(2);
    expect(meanIn(middle, 4, (cell) => sheet.washAt(cell))).toBeGreaterThan(0.1);
    expect(marked(middle)).toBeGreaterThan(0.4);
  });

  test.each([
    ['water', true],
    ['milk', false],
  ])('a puddle of %s softens dry paint: %s', (liquid, softens) => {
    stripe('poster-brush');
    skip(60).spread(liquid, middle, 16, 2).wait(2);
    expect(marked(middle) < 0.9).toBe(softens);
  });

  test('the iron melts crayon into the tooth and a little beyond, and leaves pencil', () => {
    stripe('crayon').use('pencil', [at(22, -20), at(22, 20)], 0.2);
    const [crayon, pencil] = [marked(middle, 12), marked(at(22), 4)];
    rub('iron', 1.5).wait(0.5);
    expect(marked(middle, 12)).toBeGreaterThan(1.2 * crayon);
    expect(marked(at(-22), 4)).toBe(0);
    expect(marked(at(22), 4)).toBe(pencil);
  });

  test('a ball takes chalk and prints it one turn later', () => {
    stripe('chalk');
    roll('tennis-ball', 170).wait(0.9);
    expect(colour(at(2 * Math.PI * 7), 4)).toBeGreaterThan(0.02);
  });

  test('ants do not cross a ring of chalk', () => {
    const ring = Array.from({ length: 26 }, (_, n) =>
      at(24 * Math.cos(n / 3.8), 24 * Math.sin(n / 3.8)),
    );
    page.spread('honey', middle, 5, 2).use('chalk', ring, 0.6, { size: 0.7 });
    let nearest = 99;
    page.tap('ants', ...at(-55)).wait(12, () => {
      if (page.world.steps % 10 !== 0) return;
      for (const { x, y } of page.things)
        nearest = Math.min(nearest, Math.hypot(x - middle[0], y - middle[1]));
    });
    expect(nearest).toBeLessThan(45);
    expect(nearest).toBeGreaterThan(20);
  });

  test.each([
    ['card', {}],
    ['paper-cup', { fill: 0 }],
    ['toothpick', {}],
    ['towel', {}],
  ])('a match burns a dry %s away', (kind, fields) => {
    page.place(kind, ...middle, fields);
    match().until(() => count(kind) === 0, 5);
    expect(page.happened('burnt')).toHaveLength(1);
  });

  test('a full paper cup, a wet towel and a pebble do not catch', () => {
    page
      .spread('water', at(70), 12, 2)
      .place('towel', ...at(70))
      .wait(1);
    page.use('towel', [at(70), at(0, 60), at(0, 60)], 0.6).wait(0.3);
    page.place('paper-cup', ...middle).place('pebble', ...at(-50));
    for (const { x, y } of page.things) match([x, y]);
    expect(page.wait(0.5).happened('caught-fire')).toEqual([]);
  });

  test('a burning block that is splashed goes out, and is still there', () => {
    page.place('block', ...middle);
    expect(match().wait(0.5).thing('block').alight).toBe(true);
    page.spread('water', middle, 40, 1).wait(0.3);
    expect(skip(60).thing('block').alight).toBeUndefined();
  });

  test.each([
    ['beach-ball', 200, 0],
    ['beach-ball', 45, 1],
    ['football', 200, 1],
  ])('a %s that meets a toothpick at %i leaves %i', (kind, speed, left) => {
    page.place('toothpick', ...middle);
    roll(kind, speed).wait(0.8);
    expect(count(kind)).toBe(left);
  });

  test('a match bursts the beach ball with a bang, and its skin is left', () => {
    page.place('beach-ball', ...middle);
    match(at(18));
    expect(count('beach-ball')).toBe(0);
    expect(page.sounds.map(({ voice }) => voice)).toContain('puncture');
    expect(sheet.goopAt(cellAt(...middle))).toBeGreaterThan(0.3);
  });

  test('salt thaws ice far sooner than the room does', () => {
    page.spread('ice', at(-30), 10, 3).spread('ice', at(30), 10, 3).spread('salt', at(30), 10, 0.3);
    page.wait(3);
    const [plain, salted] = [-30, 30].map((ahead) => sheet.goopAt(cellAt(...at(ahead))));
    expect(salted).toBeLessThan(plain / 2);
  });

  test.each([
    ['ice', 'hammer', true],
    ['ice', 'hand', false],
    ['cheese', 'hammer', false],
  ])('%s under the %s cracks out to its edge: %s', (material, tool, cracks) => {
    page
      .spread(material, middle, 30, 3)
      .tap(tool, ...middle)
      .wait(1);
    const rim = Array.from({ length: 150 }, (_, n) =>
      at(24 * Math.cos(n / 24), 24 * Math.sin(n / 24)),
    );
    expect(rim.some((place) => sheet.goopAt(cellAt(...place)) < 0.5)).toBe(cracks);
  });

  test('the hammer crushes mints, and a fingertip does not', () => {
    const under = () => sheet.materialAt(cellAt(...middle), 'dust').id;
    page.spread('mints', middle, 10, 1).use('hand', [middle], 0.5);
    expect(under()).toBe('mints');
    page.tap('hammer', ...middle).wait(0.5);
    expect(under()).toBe('crushed-mints');
  });

  test('the iron toasts bread, and the oven does not', () => {
    const under = () => sheet.materialAt(cellAt(...middle), 'goop').id;
    page.spread('bread', middle, 10, 3).send({ do: 'oven' }).wait(3);
    expect(under()).toBe('bread');
    page.use('iron', [middle], 1.5);
    expect(under()).toBe('toast');
  });

  test.each([
    ['pepper', 'dish-soap', true],
    ['pepper', 'honey', false],
    ['pale-seeds', 'dish-soap', false],
  ])('%s on water flees from %s: %s', (dust, drop, flees) => {
    page.spread('water', middle, 32, 1.2).spread(dust, middle, 18, 0.2).spread(drop, middle, 3, 1);
    page.wait(1.5);
    expect(meanIn(middle, 16, (cell) => sheet.dustAt(cell)) < 0.03).toBe(flees);
  });

  test.each([true, false])(
    'water lathers under a hand and bubbles under the fan if soapy: %s',
    (isSoapy) => {
      page.spread('water', middle, 28, 1.5);
      if (isSoapy) page.spread('dish-soap', middle, 20, 0.3);
      const puddle = page.wait(1).world.snapshot();
      expect(rub('hand').look().foam > 500).toBe(isSoapy);
      page.world.restore(puddle);
      page.use('fan', [at(-60), at(-45)], 1.5);
      expect(page.sounds.some(({ voice }) => voice === 'bubble-blow')).toBe(isSoapy);
    },
  );

  test.each([
    ['mud', true],
    ['paint', false],
  ])('seeds on %s sprout: %s', (goop, sprout) => {
    page.spread(goop, middle, 30, 1.5).use('seeds', [middle], 0.3).wait(0.5);
    expect(skip(3600).look().living.sprouts > 0).toBe(sprout);
  });

  test.each([
    ['pepper', 1],
    ['sand', 0],
  ])('%s at its nose makes the puppy sneeze %i time', (dust, times) => {
    page
      .place('dog', ...at(-40), { angle })
      .spread(dust, at(30), 14, 0.2)
      .wait(3);
    expect(page.happened('sneezed-at-dust')).toHaveLength(times);
  });
});
