import { definePlugin } from '@splodge/kernel';
import { bodies } from '@splodge/plugin-bodies';
import { paper } from '@splodge/plugin-paper';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { hand } from '../src';

const CUP = { mass: 0.45, radius: 14, halfLength: 0, height: 30, bounce: 0.3, grip: 0.4, pull: 1 };
const cups = definePlugin({
  id: 'cups',
  version: '1.0.0',
  requires: { bodies: '^1.0.0' },
  setup: (context) =>
    context.require(bodies).define({ id: 'cup', build: CUP, voice: 'cup', create: () => null }),
});
const open = () => openPage([paper, bodies, cups, hand]).place('cup', 200, 200);

test('a hand that comes down on a thing carries it, throws it, and leaves the paper alone', () => {
  const page = open().use(
    'hand',
    [
      [200, 200],
      [300, 200],
    ],
    0.5,
  );
  expect(page.thing('cup').vx).toBeCloseTo(0.6 * 200);
  expect(page.thing('cup').x).toBeGreaterThan(295);
  expect(page.contacts).toEqual([]);
});

test.each([
  [0, 40],
  [0.4, 40],
  [0, 500],
  [0.4, 500],
])(
  'at size %f and %i cells/s, a hand that came down beside a thing shoves it ahead',
  (size, speed) => {
    const page = open().use(
      'hand',
      [
        [160, 200],
        [230, 200],
      ],
      70 / speed,
      { size },
    );
    expect(page.wait(0.1).thing('cup').x).toBeGreaterThan(240);
  },
);

test('the cuff shoves a cup that the palm missed, and lifts over it on a fingertip', () => {
  const swept = (size, y) =>
    open()
      .use(
        'hand',
        [
          [120, y],
          [280, y],
        ],
        1,
        { size },
      )
      .thing('cup');
  const { x, y } = swept(0.4, 172);
  expect(Math.hypot(x - 200, y - 200)).toBeGreaterThan(3);
  expect(swept(0, 172)).toMatchObject({ x: 200, y: 200 });
});

test('one hand holds a thing while another smears, and lifting that one drops nothing', () => {
  const page = open().spread('honey', [100, 100], 20, 2).down('holder', 'hand', 200, 200);
  page
    .use(
      'hand',
      [
        [80, 100],
        [160, 100],
      ],
      0.5,
    )
    .move('holder', 260, 200)
    .wait(0.1);
  expect(page.thing('cup')).toMatchObject({ x: 260, held: true });
  expect(page.look([130, 90, 40, 20]).paper.goop).toBeGreaterThan(5);
});
