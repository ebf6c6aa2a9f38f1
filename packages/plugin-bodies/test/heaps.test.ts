import { Dice } from '@splodge/math';
import { tilt } from '@splodge/plugin-tilt';
import { openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { bodies } from '../src';
import { things } from './things';

const tipped = (slope) => openPage([tilt, bodies, things]).send({ do: 'slope', ...slope });
const isAtRest = (page) =>
  page
    .api(bodies)
    .all()
    .every(({ awake }) => !awake);

test.each(trials())('a tipped heap slides downhill, and then sleeps', ({ seed, along }) => {
  const dice = new Dice(seed);
  const page = tipped(along(0.6));
  for (let at = 0; at < 60; at++)
    page.place(['ball', 'puck', 'cup'][at % 3], dice.between(30, 480), dice.between(30, 350));
  page.wait(20);
  expect(isAtRest(page)).toBe(true);
  const { x, y } = along(1);
  const downhill = page.things.map((thing) => (thing.x - 256) * x + (thing.y - 192) * y);
  expect(downhill.reduce((sum, cells) => sum + cells) / 60).toBeGreaterThan(100);
});

/** Three pucks of radius 8 that lean on the page's right edge, with `a` at the bottom. */
function stack() {
  const page = tipped({ x: 0.3, y: 0 });
  for (const [at, id] of ['a', 'b', 'c'].entries()) page.place('puck', 500 - 20 * at, 200, { id });
  page.wait(3);
  expect(isAtRest(page)).toBe(true);
  expect(page.thing('c').x).toBeCloseTo(512 - 8 - 2 * 16, 0);
  return page;
}

test('what leant on a thing falls when that is put away', () => {
  const page = stack();
  const loose = page.api(bodies);
  loose.remove(loose.all()[0], 'put-away');
  expect(page.wait(3).thing('c').x).toBeCloseTo(512 - 8 - 16, 0);
});

test('what leant on a thing falls when that is knocked out from under it', () => {
  const page = stack();
  Object.assign(page.api(bodies).all()[0], { vy: 600, awake: true });
  expect(page.wait(0.5).thing('b').x).toBeGreaterThan(512 - 8 - 16 + 3);
});

test('a sleeping heap slides off when the page is tipped the other way', () => {
  const page = stack().send({ do: 'slope', x: -0.3, y: 0 }).wait(1);
  // s = g·slope·t²/2
  for (const [at, id] of ['a', 'b', 'c'].entries())
    expect(page.thing(id).x).toBeCloseTo(504 - 16 * at - (260 * 0.3) / 2, -0.7);
});

test('a thing that is thrown along the edge knocks a propped one along it', () => {
  const page = tipped({ x: 0.3, y: 0 }).place('puck', 504, 200, { id: 'struck' }).wait(1);
  page.place('puck', 504, 150, { vy: 80 }).wait(1.5);
  expect(page.thing('struck').y).toBeGreaterThan(250);
});
