import { choosePlugins } from '@splodge/kernel';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

const open = (kind) =>
  openPage(choosePlugins(plugins, ['sticks', 'hand', 'presses', 'rolling'])).place(kind, 250, 200, {
    id: 'it',
  });
const PAST = [
  [200, 200],
  [320, 200],
];

test('a slow palm leans a toothpick over, and a flicked one snaps it', () => {
  const slow = open('toothpick').use('hand', PAST, 1.5).thing('it');
  expect(slow).toMatchObject({ snapped: false, x: 250, y: 200 });
  expect(slow.lean).toBeGreaterThan(Math.PI / 4);
  expect(open('toothpick').use('hand', PAST, 0.1).happened('snapped', 'it')).toHaveLength(1);
});

test('a steady hand snaps a toothpick in two and leaves a candle standing', () => {
  const toothpick = open('toothpick');
  const whole = toothpick.thing('it').length;
  toothpick.use('hand', [[250, 200]], 1);
  expect(toothpick.happened('snapped', 'it')).toHaveLength(1);
  expect(toothpick.things.map(({ standing }) => standing)).toEqual([true, false]);
  expect(toothpick.things[0].length + toothpick.things[1].length).toBeCloseTo(whole);
  expect(
    open('candle')
      .use('hand', [[250, 200]], 1)
      .thing('it'),
  ).toMatchObject({ standing: true, snapped: false, lean: 0 });
});

test('a hammer drives a toothpick in unbroken', () => {
  const page = open('toothpick');
  const whole = page.thing('it').length;
  page.tap('hammer', 250, 200).wait(1);
  expect(page.things).toMatchObject([{ standing: true, snapped: false }]);
  expect(page.thing('it').length).toBeLessThan(0.8 * whole);
});

test('a football snaps a toothpick and rolls on; a marble bounces off', () => {
  const hit = (ball) => open('toothpick').place(ball, 210, 200, { vx: 150 }).wait(0.8);
  const [football, marble] = [hit('football'), hit('marble')];
  expect([football.thing('it').snapped, marble.thing('it').snapped]).toEqual([true, false]);
  expect(football.thing('football').x).toBeGreaterThan(270);
  expect(marble.thing('marble').vx).toBeLessThan(0);
});

test.each([
  [300, false],
  [70, true],
])(
  'a football rolled past a candle at %i cells/s, not touching it, leaves it lit: %s',
  (vx, lit) => {
    const page = open('candle').place('football', 180, 228, { vx }).wait(2);
    expect(page.thing('football').x).toBeGreaterThan(270);
    expect(page.thing('it')).toMatchObject({ lit, lean: 0 });
  },
);

test('a piece that is snapped off while things are being moved moves on like any other', () => {
  const page = open('toothpick').place('marble', 20, 20, { vx: 80 });
  // This press is raised in the middle of the marble's turn, as a wheel's or a ball's is.
  page.world.hooks.motion.tap('test', () =>
    page.press({ x: 250, y: 200, radius: 5, pressure: 9, firmness: 1, vx: 50 }),
  );
  page.wait(0.5);
  expect(page.things.filter(({ kind }) => kind === 'toothpick').map(({ x }) => x > 270)).toEqual([
    false,
    true,
  ]);
});
