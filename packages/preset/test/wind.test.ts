import { choosePlugins } from '@splodge/kernel';
import { air } from '@splodge/plugin-air';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

const open = (...ids) => openPage(choosePlugins(plugins, ['air', ...ids]));
const RIGHT = [275, 0, 237, 384];
const LEFT = [0, 0, 237, 384];

/** The fastest wind 8 cells from the path of a football, as it rolls by. */
function windBesideFootball(speed) {
  const page = open('rolling').place('football', 200, 192, { vx: speed });
  let peak = 0;
  page.until(() => {
    peak = Math.max(peak, page.api(air).speedAt(256, 218));
    return page.thing('football').x > 320;
  }, 3);
  return peak;
}

test('a football rolled fast makes a wind that blows out a flame, and one rolled slowly does not', () => {
  expect(windBesideFootball(250)).toBeGreaterThan(70);
  expect(windBesideFootball(80)).toBeLessThan(35);
});

test('the fan blows flour away from itself, and off the page, and the books close', () => {
  const page = open('paper')
    .spread('flour', [256, 192], 12, 0.3)
    .spread('flour', [500, 300], 8, 0.3);
  const { dust } = page.look([230, 170, 45, 44]).paper;
  page.use('fan', [[225, 192]], 1);
  expect(page.look([230, 170, 45, 44]).paper.dust).toBeLessThan(dust / 10);
  expect(page.look(LEFT).paper.dust).toBe(0);
  expect(page.ledger.dust.removed).toBe(0);
  expect(page.use('fan', [[470, 300]], 1).ledger.dust.removed).toBeGreaterThan(30);
  expectLedgerToClose(page.world);
});

test('flour stays in a gentle breeze, and on honey in a gale', () => {
  const blown = (page, x) =>
    page.spread('flour', [256, 192], 8, 0.3).send({ do: 'breeze', x, y: 0 }).wait(1).look(RIGHT)
      .paper.dust;
  expect(blown(open('paper'), 16)).toBe(0);
  expect(blown(open('paper').spread('honey', [256, 192], 14, 2), 150)).toBe(0);
  expect(blown(open('paper'), 150)).toBeGreaterThan(20);
});

test('a slap beside some flour scatters it', () => {
  const page = open('hand').spread('flour', [266, 192], 7, 0.1).tap('hand', 240, 192).wait(1);
  expect(page.look(RIGHT).paper.dust).toBeGreaterThan(page.ledger.dust.added / 5);
});

test('wind pushes a puddle along', () => {
  const puddle = (x) =>
    open('paper').spread('water', [256, 192], 14, 0.6).send({ do: 'breeze', x, y: 0 }).wait(2);
  expect(puddle(16).look(RIGHT).paper.water).toBe(0);
  const page = puddle(120);
  expect(page.look(RIGHT).paper.water).toBeGreaterThan(page.look().paper.water / 3);
  expectLedgerToClose(page.world);
});

test('wind drags on the surface, so it pushes a deep puddle less than a film, as 1/depth', () => {
  const page = open('paper').send({ do: 'breeze', x: 100, y: 0 });
  page
    .spread('water', [100, 100], 20, 0.3)
    .spread('water', [300, 100], 20, 1.2)
    .spread('water', [400, 100], 20, 2.4);
  let pushes = [];
  page.api(paper).hooks.weather.tap('test', ({ pushX }) => {
    pushes = [100, 300, 400].map((x) => pushX[(100 >> 3) * 64 + (x >> 3)]);
  });
  page.wait(1 / 60);
  const [film, puddle, pool] = pushes;
  expect(puddle).toBeLessThan(0.7 * film);
  expect(pool / puddle).toBeCloseTo(0.5, 1);
});

test('a breeze too gentle to push a wash still hurries its drying', () => {
  const dried = (x) =>
    open('paper').spread('water', [256, 192], 14, 0.4).send({ do: 'breeze', x, y: 0 }).wait(2)
      .ledger.water.removed;
  expect(dried(24)).toBeGreaterThan(1.3 * dried(0));
});

test('a fan that keeps blowing startles a pigeon once, and a bang then startles it again', () => {
  const page = open('creatures', 'presses').place('pigeon', 256, 192, { id: 'bird' });
  page.down('a', 'fan', 200, 192).wait(0.5);
  expect(page.happened('startled', 'bird')).toHaveLength(1);
  page.wait(8, () => page.move('a', page.thing('bird').x - 56, page.thing('bird').y));
  expect(page.happened('startled', 'bird')).toHaveLength(1);
  page.tap('hammer', page.thing('bird').x, page.thing('bird').y - 40).wait(0.6);
  expect(page.happened('startled', 'bird')).toHaveLength(2);
});
