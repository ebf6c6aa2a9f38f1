import { bodies } from '@splodge/plugin-bodies';
import { tilt } from '@splodge/plugin-tilt';
import { openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { oddments } from '../src';

const TOOL = 'standing-domino';
const open = () => openPage([bodies, oddments, tilt]);
const standing = (page) => page.things.filter((thing) => thing.standing);
const push = (page, { x, y }) => page.wait(0.6).tap(TOOL, x, y);

test.each(trials())('a wobbly spiral of over 100 topples from either end', ({ angle, seed }) => {
  const spiral = Array.from({ length: 300 }, (_, n) => {
    const [turn, radius] = [angle + n / 18, 170 - 0.43 * n + 2.5 * Math.sin(n * seed)];
    return [256 + radius * Math.cos(turn), 192 + radius * Math.sin(turn)];
  });
  for (const end of [0, -1]) {
    const page = open().use(TOOL, spiral, 5).wait(1);
    expect(standing(page).length).toBeGreaterThan(100);
    expect(standing(page)).toHaveLength(page.things.length);
    expect(standing(push(page, page.things.at(end)).wait(20))).toEqual([]);
  }
});

test.each(trials({ reach: 125 }))(
  'a run topples round square and sharper corners, from either end',
  ({ at }) => {
    for (const back of [0, 15, 30]) {
      // The turns are 90° to 111°, to one side and then the other.
      const path = [at(-110, -40), at(back, -40), at(0, 40), at(110, 40)];
      for (const end of [0, -1]) {
        const page = open().use(TOOL, path, 2).wait(1);
        expect(standing(page).length).toBeGreaterThan(18);
        expect(standing(push(page, page.things.at(end)).wait(5))).toEqual([]);
      }
    }
  },
);

test.each(trials())('a run that is tapped out unevenly topples, and a gap stops it', ({ at }) => {
  const page = open();
  for (const [n, ahead] of [-90, -72, -60, -38, -20, 30, 48].entries())
    page.tap(TOOL, ...at(ahead, n % 2 ? 2 : -2));
  push(page, page.things[0]).wait(3);
  expect(page.things.map((thing) => +thing.standing)).toEqual([0, 0, 0, 0, 0, 1, 1]);
});

test('a sliding block starts a run, and the last domino flicks a button', () => {
  const page = open();
  for (let n = 0; n < 5; n++) page.place(TOOL, 200 + 15 * n, 100);
  page.place('button', 296, 100).place('block', 150, 100, { vx: 95 }).wait(3);
  expect(standing(page)).toEqual([]);
  expect(page.thing('button').x).toBeGreaterThan(296.5);
});

test('a double tap stands one, a later tap pushes it over, and another stands it up', () => {
  const page = open().tap(TOOL, 100, 100).tap(TOOL, 101, 100).wait(1);
  expect(page.things).toMatchObject([{ standing: true }]);
  expect(page.tap(TOOL, 100, 100).wait(1).things).toMatchObject([{ standing: false }]);
  expect(page.tap(TOOL, 100, 100).wait(1).things).toMatchObject([{ standing: true }]);
});

test('one goes over on a slope of more than its thickness over its height', () => {
  const standsOn = (x) => open().place(TOOL, 99, 99).send({ do: 'slope', x, y: 0 }).wait(1);
  expect([5 / 28 - 0.01, 5 / 28 + 0.01].map((x) => standing(standsOn(x)).length)).toEqual([1, 0]);
});
