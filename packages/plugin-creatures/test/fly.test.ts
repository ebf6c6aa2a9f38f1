import { isOnPage } from '@splodge/kernel';
import { air } from '@splodge/plugin-air';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { creatures } from '../src';
import { KITCHEN, openKitchen, openSheet, post } from './kitchen';
import { apart, open, shown } from './open';

const FOOD = { x: 200, y: 192 };
const withFood = (smell, seed = 1) =>
  openKitchen(seed).spread(smell, [FOOD.x, FOOD.y], 12, 1).wait(1);
const hasLanded = (page) => () => page.happened('landed').length > 0;

describe('by its nose', () => {
  test.each(['sweet', 'foul', 'sour'])('it finds what smells %s, and lands on it', (smell) => {
    const page = withFood(smell).place('fly', 320, 150, { vx: -70 });
    expect(apart(page.until(hasLanded(page), 8).thing('fly'), FOOD)).toBeLessThan(15);
  });

  test('what smells sharp is nothing to come for', () => {
    const page = withFood('sharp').place('fly', 320, 150, { vx: -70 });
    expect(page.wait(6).happened('landed')).toEqual([]);
  });

  test('on food it walks, sips, rubs its legs and brushes its wings', () => {
    const page = withFood('sweet').place('fly', FOOD.x, FOOD.y);
    const doings = new Set();
    page.wait(30, () => doings.add(page.thing('fly').doing));
    expect([...doings]).toEqual(
      expect.arrayContaining(['walking', 'sipping', 'rubbing', 'brushing']),
    );
    expect(page.happened('startled')).toEqual([]);
  });

  test('it flies off the page soon after the food has gone', () => {
    const page = withFood('sweet').place('fly', FOOD.x, FOOD.y).wait(3);
    for (let y = 170; y < 215; y++)
      for (let x = 180; x < 220; x++)
        page
          .api(paper)
          .take(y * 512 + x, new Int32Array(25), { water: 1, goop: 1, dust: 1, colour: 1 });
    let last = FOOD;
    page.until(() => {
      last = page.things[0] ?? last;
      return page.things.length === 0;
    }, 25);
    expect(isOnPage(last.x, last.y)).toBe(false);
  });
});

describe('in the wind', () => {
  test('it cannot land in a stiff breeze, and does when that drops', () => {
    const page = withFood('sweet').send({ do: 'breeze', x: 40, y: 0 });
    page.place('fly', 300, 192, { vx: -70 }).wait(10);
    expect(page.happened('landed')).toEqual([]);
    page.send({ do: 'breeze', x: 16, y: 0 }).until(hasLanded(page), 10);
  });

  test.each([
    [40, false],
    [80, true],
  ])('sitting in a wind of %d, it is lifted off: %s', (x, isLifted) => {
    const page = open([air]).place('fly', 200, 192).send({ do: 'breeze', x, y: 0 }).wait(0.5);
    expect(page.thing('fly').z > 5).toBe(isLifted);
  });
});

describe('frightened', () => {
  test('pressed on by almost anything, it is slid clear and darts away', () => {
    const page = open().place('fly', 256, 192).press({ x: 252, y: 192, radius: 6, pressure: 0.1 });
    expect(page.thing('fly').x).toBeGreaterThanOrEqual(252 + 6 + 5);
    expect(page.wait(0.25).thing('fly')).toMatchObject({ doing: 'darting' });
    expect(page.thing('fly').x).toBeGreaterThan(300);
  });

  test('a near miss is a bigger fright than a jolt that only just startles it', () => {
    const jolted = open().place('fly', 256, 192);
    jolted.probe.jolt(256, 192, 60_000, 7);
    const missed = open().place('fly', 256, 192).press({ x: 252, y: 192, pressure: 0.1 });
    expect(jolted.wait(0.1).happened('startled')).toHaveLength(1);
    expect(missed.wait(0.1).thing('fly').fear).toBeGreaterThan(1.5 * jolted.thing('fly').fear);
  });

  test('in flight, a press on the paper beneath it is nothing', () => {
    const page = open().place('fly', 256, 192, { vx: 70 }).wait(1);
    const { x, y } = page.thing('fly');
    expect(page.press({ x, y, radius: 7, height: 7, pressure: 1 }).happened('dodged')).toEqual([]);
  });
});

describe('turning up', () => {
  test('with nothing to come for, none comes and nothing is remembered', () => {
    const page = open();
    const before = page.world.snapshot().parts.creatures;
    expect(page.wait(300).world.snapshot().parts.creatures).toEqual(before);
  });

  test('three come at most, a minute or two apart, and none is on a shelf', () => {
    const page = open([...KITCHEN, post]).wait(400);
    const times = page.happened('arrived').map(({ at }) => at);
    expect(times).toHaveLength(3);
    for (const n of [1, 2]) {
      expect(times[n] - times[n - 1]).toBeGreaterThan(55);
      expect(times[n] - times[n - 1]).toBeLessThan(120);
    }
    expect(page.world.tools.find('fly')).toBeUndefined();
  });

  test.each([
    [60, 192, ({ x }) => x < 0],
    [256, 340, ({ y }) => y > 384],
  ])('for food at (%d, %d) it mostly comes in by the nearest edge', (x, y, isNearest) => {
    const page = openKitchen().spread('sweet', [x, y], 12, 1).wait(3);
    let count = 0;
    for (let trial = 1; trial <= 6; trial++) {
      page
        .send({ do: 'skip', seconds: 600 })
        .until(() => page.happened('arrived').length === trial, 5);
      const fly = page.api(creatures).animals.at(-1);
      if (isNearest(fly)) count++;
      page.api(creatures).sendAway(fly, { x: -Math.cos(fly.angle), y: -Math.sin(fly.angle) });
      page.wait(0.5);
    }
    expect(count).toBeGreaterThanOrEqual(5);
  });
});

test('it sits on a perch, rides with it, and is off when that is no longer offered', () => {
  const page = open([...KITCHEN, post])
    .place('fly', 100, 100, { vx: 70 })
    .place('fly', 120, 300, { vx: 70 });
  const sitter = () => page.api(creatures).sitterOn(999);
  page.until(sitter, 10).api(post).x = 310;
  expect(page.wait(2).things.filter(({ perched }) => perched)).toMatchObject([
    { x: 310, y: 200, z: 18 },
  ]);
  page.api(post).appeal = 0;
  page.wait(0.1);
  expect(sitter()).toBeUndefined();
});

test('it carries oil off on its feet, and out of the world when it goes', () => {
  const page = openSheet().spread('oil', [200, 192], 6, 0.3).place('fly', 200, 192);
  page.until(() => shown(page)[0].messCover > 0, 9);
  page.until(() => page.look().paper.goop - page.look([190, 182, 20, 20]).paper.goop > 0.01, 25);
  expectLedgerToClose(page.world);
  expectLedgerToClose(page.until(() => page.things.length === 0, 40).world);
});
