import { bodies } from '@splodge/plugin-bodies';
import { hand } from '@splodge/plugin-hand';
import { lumps } from '@splodge/plugin-lumps';
import { paints } from '@splodge/plugin-paints';
import { paper } from '@splodge/plugin-paper';
import { presses } from '@splodge/plugin-presses';
import { rolling } from '@splodge/plugin-rolling';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';

/** Weakest first. */
const FRUIT = ['egg-yolk', 'strawberry', 'tomato', 'banana', 'passion-fruit', 'orange', 'apple'];
const [X, Y] = [256, 192];

const open = () => openPage([paper, bodies, lumps, rolling, hand, presses, paints]);
const withFruit = (kind) => open().place(kind, X, Y, { id: 'fruit' });
const hasBurst = (page) => page.happened('burst', 'fruit').length > 0;

/** Plays on until the fruit bursts, or for so many seconds. */
function watch(page, seconds) {
  for (let step = 0; step < 60 * seconds && !hasBurst(page); step++) page.wait(1 / 60);
  return page;
}

const TOWARDS = [
  [X - 60, Y],
  [X, Y],
];

function roll(kind) {
  return (page) => watch(page.place(kind, X - 60, Y, { vx: 160 }), 0.5);
}

function sweep(tool, seconds = 0) {
  return (page) => watch(page.use(tool, TOWARDS, 0.25), seconds);
}

function tap(tool, aside = 0) {
  return (page) => watch(page.tap(tool, X + aside, Y), 0.3);
}

function stamp(pressure) {
  return (page) => page.press({ x: X, y: Y, radius: 3, firmness: 0.6, pressure });
}

function drive(page) {
  return watch(page.place('toy-car', X - 60, Y).down('driver', 'toy-car', X + 150, Y), 1);
}

// Each presser, and the strongest fruit that it bursts.
// biome-ignore format: a table
const SCALE = [
  ['a brush',                  sweep('brush'),       'nothing'],
  ['a press of 0.3',           stamp(0.3),           'nothing'],
  ['the toy car',              drive,                'nothing'],
  ['a rolling marble',         roll('marble'),       'egg-yolk'],
  ['a sponge',                 sweep('sponge'),      'egg-yolk'],
  ['a sweeping palm',          sweep('hand'),        'egg-yolk'],
  ['a slammed marble',         tap('marble'),        'egg-yolk'],
  ["a press of 0.6, a paw's",  stamp(0.6),           'egg-yolk'],
  ['a rolling football',       roll('football'),     'strawberry'],
  ['the iron',                 sweep('iron'),        'strawberry'],
  ['a slap from a soft palm',  tap('hand'),          'tomato'],
  ['a landing football',       tap('football'),      'tomato'],
  ['the rolling pin',          sweep('rolling-pin'), 'banana'],
  ['the slammed rolling pin',  tap('rolling-pin'),   'orange'],
  ['the hammer',               tap('hammer'),        'apple'],
  ['the monster tyre',         sweep('monster-tyre', 5), 'apple'],
];

const table = open();
const blank = table.world.snapshot();

test.each(SCALE)('%s bursts what is weaker, and no more', (_, press, strongest) => {
  const burst = FRUIT.filter((kind) => {
    table.forget().world.restore(blank);
    press(table.place(kind, X, Y, { id: 'fruit' }));
    return hasBurst(table);
  });
  expect(burst).toEqual(FRUIT.slice(0, FRUIT.indexOf(strongest) + 1));
});

test('a toy car pushes a tomato along, whole', () => {
  expect(drive(withFruit('tomato')).thing('fruit').x).toBeGreaterThan(X + 20);
});

describe('a ball', () => {
  test.each([40, 160, 900])(
    'a football at %s cells/s rolls on over the strawberry that it bursts',
    (vx) => {
      const page = withFruit('strawberry').place('football', X - 35, Y + 6, { vx });
      page.until(() => hasBurst(page), 1).wait(1 / 60);
      expect(page.thing('football').vx).toBeGreaterThan(0.85 * vx);
      expect(page.thing('football').vy).toBe(0);
      expectLedgerToClose(page.world);
    },
  );

  test('a football that only passes a strawberry leaves it where it is', () => {
    const page = withFruit('strawberry')
      .place('football', X - 60, Y + 29, { vx: 300 })
      .wait(0.4);
    expect(page.thing('fruit')).toMatchObject({ x: X, y: Y });
  });

  test('a rolling football bumps a tomato along, whole', () => {
    const page = withFruit('tomato')
      .place('football', X - 60, Y, { vx: 300 })
      .wait(0.6);
    expect(page.thing('fruit').x).toBeGreaterThan(X + 10);
  });

  test.each([120, 160, 400])(
    'a marble at %i cells/s rolls over a strawberry, and leaves it whole',
    (vx) => {
      const page = withFruit('strawberry')
        .place('marble', X - 25, Y, { vx })
        .wait(0.55);
      expect(page.thing('marble').x).toBeGreaterThan(X + 20);
      expect(page.thing('fruit')).toMatchObject({ x: X, y: Y });
    },
  );

  test.each([
    ['strawberry', 50],
    ['apple', 400],
  ])('a marble bounces off a %s that it cannot climb at %i', (kind, vx) => {
    const page = withFruit(kind)
      .place('marble', X - 25, Y, { vx })
      .wait(0.5);
    expect(page.thing('marble').x).toBeLessThan(X - 10);
  });

  test.each([0, 8, 16])(
    'a football that falls %s cells from the middle of a tomato bursts it',
    (aside) => {
      const page = withFruit('tomato').place('football', X - aside, Y, { z: 60 });
      expect(hasBurst(watch(page, 0.8))).toBe(true);
    },
  );

  test('a football that is lobbed onto a tomato bursts it', () => {
    const page = withFruit('tomato').place('football', X - 72, Y, { z: 60, vx: 105 });
    expect(hasBurst(watch(page, 0.8))).toBe(true);
  });
});

describe('the hand', () => {
  test('carries a strawberry without squashing it', () => {
    const page = withFruit('strawberry').use(
      'hand',
      [
        [X, Y],
        [X + 40, Y],
      ],
      0.6,
    );
    expect(page.thing('fruit').x).toBeCloseTo(X + 40, -0.5);
  });

  test('bursts a strawberry with a slap that only half covers it', () => {
    const page = withFruit('strawberry');
    expect(hasBurst(tap('hand', 12)(page))).toBe(true);
  });

  // Any faster, and the page's edge stops the card.
  test.each([140, 210])(
    'sends a card over twice as far as an apple with a flick at %s cells/s',
    (speed) => {
      const slide = (kind) => {
        const page = open().place(kind, 70, Y);
        page
          .use(
            'hand',
            [
              [20, Y],
              [60, Y],
            ],
            40 / speed,
          )
          .wait(4);
        return page.thing(kind).x - 70;
      };
      expect(slide('apple')).toBeGreaterThan(50);
      expect(slide('card')).toBeGreaterThan(2 * slide('apple'));
    },
  );
});
