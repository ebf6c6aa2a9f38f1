import { expect, test } from 'vitest';
import { bodies } from '../src';
import { THROW_SHARE } from '../src/holding';
import { MOST_LOOSE, MOST_OF_A_KIND } from '../src/roster';
import { open, speedOf } from './things';

test('a tap slams a ball and sets a cup down', () => {
  const page = open().tap('ball', 100, 100).tap('cup', 300, 100).wait(0.4);
  expect(page.thing('ball').z).toBeGreaterThan(10);
  expect(page.thing('cup')).toMatchObject({ x: 300, y: 100, z: 0 });
  expect(page.jolts).toHaveLength(1);
});

test('coming down on a thing picks it up by that spot, and a drag carries it', () => {
  const page = open()
    .place('cup', 100, 100)
    .down('a', 'cup', 105, 100)
    .move('a', 205, 150)
    .wait(0.5);
  expect(page.things).toMatchObject([{ x: 200, y: 150, held: true }]);
  expect(page.up('a').wait(0.5).things).toMatchObject([{ x: 200, y: 150, held: false }]);
});

test("a throw leaves at a share of the finger's speed, by the events' own times", () => {
  const thrown = (stepsBetween) => {
    const page = open().place('puck', 100, 100).down('a', 'puck', 100, 100, { time: 5 });
    for (let at = 1; at <= 8; at++)
      page.move('a', 100 + 4 * at, 100, { time: 5 + at / 100 }).wait(stepsBetween / 60);
    return page.up('a', { time: 5.085 }).thing('puck').vx;
  };
  for (const steps of [0, 1, 7]) expect(thrown(steps)).toBeCloseTo(THROW_SHARE * 400);
});

test('a finger that stood still before lifting throws nothing', () => {
  const page = open().down('a', 'puck', 100, 100, { time: 0 });
  page.move('a', 140, 100, { time: 0.05 }).move('a', 180, 100, { time: 0.1 }).wait(0.05);
  expect(speedOf(page.up('a', { time: 0.4 }).thing('puck'))).toBe(0);
});

test('a hard flick leaves the paper', () => {
  const page = open()
    .place('ball', 60, 100)
    .use(
      'ball',
      [
        [60, 100],
        [200, 100],
      ],
      0.15,
    );
  expect(page.wait(0.1).thing('ball').z).toBeGreaterThan(2);
});

test('a held thing knocks others out of its way and keeps to its finger', () => {
  const page = open().place('puck', 100, 100).place('cup', 160, 100);
  page.use(
    'puck',
    [
      [100, 100],
      [220, 100],
    ],
    1,
    { end: 'cancel' },
  );
  expect(page.thing('puck').x).toBeGreaterThan(210);
  expect(page.thing('cup').x).toBeGreaterThan(page.thing('puck').x + 21.9);
});

test('a second finger cannot take what the first holds', () => {
  const page = open()
    .place('cup', 100, 100, { id: 'mine' })
    .down('a', 'cup', 100, 100)
    .down('b', 'cup', 102, 100);
  page.move('b', 300, 100).wait(0.5).up('b').wait(0.1);
  expect(page.thing('mine')).toMatchObject({ x: 100, held: true });
});

test('a thing that is dragged slowly off the page is put away, but not if the finger is cancelled', () => {
  const dragged = (end) =>
    open()
      .place('cup', 60, 100)
      .use(
        'cup',
        [
          [60, 100],
          [-40, 100],
        ],
        1,
        { end },
      )
      .wait(0.5);
  expect(dragged('lift').things).toEqual([]);
  expect(dragged('cancel').things).toMatchObject([{ x: 14, y: 100 }]);
});

test('a thing can be dragged on from beyond the edge', () => {
  const page = open().down('a', 'cup', -60, 100).wait(0.1).move('a', 150, 120).wait(0.3).up('a');
  expect(page.things).toMatchObject([{ x: 150, y: 120, z: 0 }]);
});

test('at the cap of a kind a tap brings nothing, and those that are there can still be moved', () => {
  const page = open();
  for (let at = 0; at < MOST_OF_A_KIND + 2; at++) page.tap('bead', 20 + 20 * at, 50);
  expect(page.things).toHaveLength(MOST_OF_A_KIND);
  expect(page.happened('ran-out')).toHaveLength(2);
  page.down('a', 'bead', 20, 50).move('a', 20, 200).wait(0.3).up('a').tap('cup', 300, 300);
  expect(page.thing('bead-1').y).toBeCloseTo(200);
  expect(page.things).toHaveLength(MOST_OF_A_KIND + 1);
});

test('when the page has all the loose things that tools bring, every kind has run out', () => {
  const page = open();
  for (let at = 0; at < MOST_LOOSE; at++) page.place('bead', 2 * at, 50);
  expect(page.tap('cup', 300, 300).things).toHaveLength(MOST_LOOSE);
  page.api(bodies).all()[0].glue = 1;
  expect(page.tap('cup', 300, 300).things).toHaveLength(MOST_LOOSE + 1);
});
