import { createContact, gapToFoot, isOnPage } from '@splodge/kernel';
import { Dice } from '@splodge/math';
import { expect, test } from 'vitest';
import { MINDS } from '../src';
import { open, statue } from './open';

const gap = (press, { x, y, radius }) => gapToFoot(createContact(press), x, y) - radius;

test('pressed on, a pigeon is slid clear at once, away from the middle, and flaps up', () => {
  const press = { x: 250, y: 192, radius: 10, pressure: 0.4 };
  const page = open().place('pigeon', 256, 192).press(press);
  expect(gap(press, page.thing('pigeon'))).toBeGreaterThanOrEqual(0);
  expect(gap(press, page.thing('pigeon'))).toBeLessThan(1);
  expect(page.thing('pigeon').x).toBeGreaterThan(256);
  expect(page.happened('dodged')).toHaveLength(1);
  expect(page.wait(0.3).thing('pigeon').z).toBeGreaterThan(10);
});

test('it stays for a press that it does not mind, one beside it, and one over its head', () => {
  const page = open()
    .place('pigeon', 256, 192)
    .press({ x: 256, y: 192, radius: 10, pressure: MINDS.lightTouch })
    .press({ x: 226, y: 192, radius: 10, pressure: 22 })
    .press({ x: 256, y: 192, radius: 10, pressure: 22, z: 40 });
  expect(page.thing('pigeon')).toMatchObject({ x: 256, y: 192 });
  expect(page.events).toEqual([]);
});

test('a ball that rolls beneath a flying pigeon is nothing to it', () => {
  const page = open().place('pigeon', 256, 192).down('a', 'pigeon', 256, 192).wait(1);
  page.press({ x: 256, y: 192, radius: 7, height: 7, pressure: 1 });
  expect(page.happened('dodged')).toEqual([]);
});

test('the harder the press, the faster it goes, to a cap', () => {
  const [sponge, iron, hammer, tyre] = [0.4, 1, 22, 50].map(
    (pressure) =>
      open().place('pigeon', 256, 192).press({ x: 250, y: 192, pressure }).thing('pigeon').vx,
  );
  expect(iron).toBeGreaterThan(sponge);
  expect(hammer).toBeGreaterThan(iron);
  expect(tyre).toBe(hammer);
});

test('in any corner, under any ten feet at once, it ends clear of all and on the page', () => {
  const dice = new Dice(4);
  for (let trial = 0; trial < 120; trial++) {
    const [x, y] = [trial & 1 ? 510 : 2, trial & 2 ? 382 : 2];
    const page = open().place('pigeon', x, y);
    const presses = [];
    for (let finger = 0; finger < 10; finger++) {
      const pigeon = page.thing('pigeon');
      presses.push({
        x: pigeon.x + 4 * dice.bell(),
        y: pigeon.y + 4 * dice.bell(),
        radius: dice.between(2, 22),
        halfLength: dice.chance(0.2) ? 40 : 0,
        angle: dice.between(0, 6),
        sweptX: 15 * dice.bell(),
        lumps: dice.between(0, 0.15),
        pressure: 2,
      });
      page.press(presses[finger]);
    }
    const pigeon = page.thing('pigeon');
    expect(Math.min(...presses.map((press) => gap(press, pigeon)))).toBeGreaterThanOrEqual(0);
    expect(isOnPage(pigeon.x, pigeon.y)).toBe(true);
  }
});

test('a press that covers the whole page puts it off the edge, and it flies back', () => {
  const press = { x: 256, y: 192, radius: 330, pressure: 50 };
  const page = open().place('pigeon', 256, 192).press(press);
  expect(gap(press, page.thing('pigeon'))).toBeGreaterThanOrEqual(0);
  const { x, y, z } = page.wait(5).thing('pigeon');
  expect([isOnPage(x, y), z]).toEqual([true, 0]);
});

test("a pigeon's toes rout what minds anything, and not what minds a light touch", () => {
  const toes = open().place('pigeon', 256, 192).wait(10).contacts[0];
  const page = open([statue('ant', { minds: MINDS.anything })]);
  page
    .place('ant', toes.x, toes.y)
    .place('snail', toes.x, toes.y)
    .press({ ...toes, owner: 0 });
  expect(page.happened('dodged').map(({ kind }) => kind)).toEqual(['ant']);
});

test('a blow that can wait is held above any animal that minds it, and tells it to move', () => {
  const page = open([statue('cat')]);
  page.place('cat', 100, 100).place('pigeon', 300, 100);
  const ask = (x, pressure) =>
    page.world.hooks.holdBlow.call(createContact({ x, y: 100, pressure }));
  expect([ask(300, 22), ask(150, 22), ask(100, 0.6)]).toEqual([true, undefined, undefined]);
  expect(ask(100, 22)).toBe(true);
  expect(page.thing('cat')).toMatchObject({ x: 100, told: 'dodge' });
});

test('from a press that cannot wait, even a pet is slid clear', () => {
  const press = { x: 100, y: 100, radius: 10, pressure: 1 };
  const page = open([statue('cat')])
    .place('cat', 100, 100)
    .press(press);
  expect(gap(press, page.thing('cat'))).toBeGreaterThanOrEqual(0);
});
