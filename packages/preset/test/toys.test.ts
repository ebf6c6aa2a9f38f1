import { choosePlugins, PAGE_WIDTH } from '@splodge/kernel';
import { heat } from '@splodge/plugin-heat';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

const open = (...ids) => openPage(choosePlugins(plugins, ids));
const withCar = (...ids) => open('rolling', ...ids).place('toy-car', 60, 200, { id: 'car' });
const call = (page, seconds) => page.use('toy-car', [[480, 200]], seconds);

describe('the toy car', () => {
  test('leaves red tracks beyond a line of ketchup, which fade over a long way', () => {
    const page = withCar().spread('ketchup', [120, 160], 8, 1.5, { to: [120, 240] });
    call(page, 3);
    const tracks = [150, 220, 290, 360].map((x) => page.look([x, 170, 56, 60]).paper.goop);
    for (let at = 1; at < tracks.length; at++) expect(tracks[at]).toBeLessThan(tracks[at - 1]);
    expect(tracks.at(-1)).toBeGreaterThan(0.5);
    const { sheet, materials } = page.api(paper);
    const cell = sheet.goop.data.findIndex((depth, at) => depth > 0 && at % PAGE_WIDTH > 250);
    expect(materials.at(sheet.goopMaterial.data[cell]).id).toBe('ketchup');
    expectLedgerToClose(page.world);
  });

  test.each(['mud', 'honey', 'glue'])('crawls through deep %s, and gets out', (material) => {
    const page = withCar('pantry').spread(material, [170, 200], 30, 2);
    page.down('a', 'toy-car', 480, 200).until(() => page.thing('car').x > 170, 5);
    const crawling = page.thing('car').vx;
    page.until(() => page.thing('car').x > 330, 6);
    expect(crawling).toBeGreaterThan(0);
    expect(crawling).toBeLessThan(page.thing('car').vx / 3);
  });

  test('keeps pushing a full mug, where one that only coasts into it stops', () => {
    const mugAfter = (go) => {
      const page = open('rolling', 'containers').place('mug', 130, 200);
      go(page);
      return page.thing('mug');
    };
    const bumped = mugAfter((page) => page.place('toy-car', 60, 200, { vx: 150 }).wait(3));
    const pushed = mugAfter((page) => call(page.place('toy-car', 60, 200), 3));
    expect(pushed.x - 130).toBeGreaterThan(5 * (bumped.x - 130));
    expect(pushed.standing).toBe(true);
  });

  test.each([
    ['along', 1, 0],
    ['across', 0, 1],
  ])('starts to roll at a slope of 0.05 %s it', (_, x, y) => {
    const page = withCar('tilt');
    const movedOn = (slope) => {
      const car = page
        .send({ do: 'slope', x: slope * x, y: slope * y })
        .wait(1)
        .thing('car');
      return Math.hypot(car.x - 60, car.y - 200);
    };
    expect(movedOn(0.049)).toBe(0);
    expect(movedOn(0.051)).toBeGreaterThan(0);
    expect(movedOn(0.3)).toBeGreaterThan(8);
  });

  test('is shoved by a hand that came down beside it, and carried by one that came down on it', () => {
    // biome-ignore format: a path
    const page = withCar('hand').use('hand', [[10, 200], [90, 200]], 0.6).wait(4);
    const { x, y } = page.thing('car');
    expect(x).toBeGreaterThan(110);
    page
      .down('a', 'hand', x, y)
      .wait(0.1)
      .move('a', x, y - 80)
      .wait(0.1);
    expect(page.thing('car').y).toBeCloseTo(y - 80);
  });
});

describe('fruit', () => {
  test('a car only bumps a tomato along', () => {
    const page = call(withCar('lumps').place('tomato', 150, 200), 1.5);
    expect(page.happened('burst')).toEqual([]);
    expect(page.thing('tomato').x).toBeGreaterThan(170);
  });

  test('a slammed rolling pin bursts the orange and not the apple', () => {
    const page = open('presses', 'lumps').place('orange', 120, 200).place('apple', 350, 200);
    page.tap('rolling-pin', 120, 200).tap('rolling-pin', 350, 200).wait(1);
    expect(page.happened('burst').map(({ kind }) => kind)).toEqual(['orange']);
  });

  test('a rolled pin bursts the tomato and only pushes the orange', () => {
    const page = open('presses', 'lumps').place('tomato', 120, 200).place('orange', 220, 200);
    // biome-ignore format: a path
    page.use('rolling-pin', [[60, 200], [260, 200]], 1);
    expect(page.happened('burst').map(({ kind }) => kind)).toEqual(['tomato']);
    expect(page.thing('orange').x).toBeGreaterThan(260);
  });

  test('the monster tyre bursts even an apple', () => {
    const page = open('rolling', 'lumps').place('apple', 60, 200).tap('monster-tyre', 60, 200);
    expect(page.wait(0.6).happened('burst')).toHaveLength(1);
  });
});

describe('the oven', () => {
  const laid = () =>
    withCar('heat')
      .place('beach-ball', 250, 200)
      .place('marble', 400, 200)
      .place('football', 400, 80);

  test('makes puddles of the car and the beach ball, and the marble and the football come through', () => {
    const page = laid().send({ do: 'oven' }).wait(1.2);
    expect(page.things.map(({ kind }) => kind)).toEqual(['marble', 'football']);
    expect(page.happened('melted').map(({ kind }) => kind)).toEqual(['toy-car', 'beach-ball']);
    const { sheet, materials } = page.api(paper);
    for (const x of [60, 250])
      expect(materials.at(sheet.goopMaterial.data[200 * PAGE_WIDTH + x]).id).toBe('plastic');

    // Only its skin, 4πR² by 0.15 thick, and within the circle where the ball stood.
    const skin = 4 * Math.PI * 22 * 22 * 0.15;
    expect(page.look([228, 178, 44, 44]).paper.goop).toBeCloseTo(skin, 0);
    const strongest = (turn) => {
      const x = Math.floor(250 + 9 * Math.cos(2 * Math.PI * turn));
      const y = Math.floor(200 + 9 * Math.sin(2 * Math.PI * turn));
      const pigments = sheet.tint.map(({ data }) => data[y * PAGE_WIDTH + x]);
      return pigments.indexOf(Math.max(...pigments));
    };
    expect(new Set([1, 3, 5, 7, 9, 11].map((hour) => strongest(hour / 12))).size).toBeGreaterThan(
      3,
    );
    expectLedgerToClose(page.world);
  });

  test.each([
    [100, ['toy-car', 'beach-ball', 'marble', 'football']],
    [800, ['football']],
  ])('goes by each melting point: %i °C leaves %j', (celsius, left) => {
    const page = laid();
    page.api(heat).hooks.bake.call(celsius);
    expect(page.things.map(({ kind }) => kind)).toEqual(left);
  });

  test('leaves the paint that a toy carried in its puddle', () => {
    const page = call(withCar('heat').spread('honey', [110, 200], 18, 1), 1.2);
    expect(page.ledger.goop.present).toBeGreaterThan(page.look().paper.goop + 1);
    page.api(heat).hooks.bake.call(180);
    expect(page.ledger.goop.removed).toBe(0);
    expect(page.look().paper.goop).toBe(page.ledger.goop.present);
  });
});

test('a pigeon is never under the monster tyre', () => {
  const page = open('rolling', 'creatures').place('pigeon', 15, 200).tap('monster-tyre', 15, 200);
  page.wait(2, () => {
    const tyre = page.motions.findLast(({ size }) => size === 75);
    if (!tyre) return;
    for (const { x, y } of page.things)
      expect(Math.hypot(Math.max(0, Math.abs(x - tyre.x) - 42), y - tyre.y)).toBeGreaterThan(33);
  });
  expect(page.happened('dodged').length).toBeGreaterThan(0);
});
