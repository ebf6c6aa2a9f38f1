import { Dice } from '@splodge/math';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { createTiltReader, tilt } from '../src';

const tipped = (x, y = 0) => openPage([tilt]).send({ do: 'tilt', x, y });
const steepness = (page) => Math.hypot(...page.look().slope);

/** For each tip in g: seconds held, and the slope that is left. */
// biome-ignore format: a table
const FADING = [
  [0.1, [[0, 0.07], [0.5, 0.0479], [1, 0.0307], [2, 0.0068], [2.5, 0]]],
  [0.3, [[0, 0.27], [1, 0.2602], [7, 0.2076], [20, 0.124], [24.5, 0.1026], [29, 0.0267], [33.5, 0]]],
  [0.5, [[0, 0.47], [1, 0.4536], [11, 0.3165], [29, 0.1602], [42.5, 0.0913], [47, 0]]],
];

test.each(FADING)('a tip of %d g slowly becomes the new level', (tip, rows) => {
  const page = tipped(0.6 * tip, -0.8 * tip);
  for (const [seconds, slope] of rows) {
    const [x, y] = page.wait(seconds - page.world.seconds).look().slope;
    expect(Math.hypot(x, y), `after ${seconds} s`).toBeCloseTo(slope, 4);
    expect(0.8 * x + 0.6 * y).toBeCloseTo(0, 9);
    expect(x).toBeGreaterThanOrEqual(0);
  }
});

test.each(FADING)('a skip fades a tip of %d g as the time would', (tip, rows) => {
  for (const [seconds, slope] of rows.slice(1)) {
    expect(steepness(tipped(tip).send({ do: 'skip', seconds }))).toBeCloseTo(slope, 3);
  }
});

test('a tablet that starts in a lap is level there, and tips from there', () => {
  const page = openPage([tilt]).send({ do: 'tilt', x: 0, y: 0.6, rest: true });
  expect(page.wait(0.1).look().slope).toEqual([0, 0]);
  expect(page.send({ do: 'tilt', x: 0, y: 0.3 }).look().slope[1]).toBeCloseTo(-0.27, 9);
});

test('a slope is held exactly until the next tilt', () => {
  const page = tipped(0.5).send({ do: 'slope', x: 0.01, y: -0.2 });
  expect(page.wait(60).look().slope).toEqual([0.01, -0.2]);
  expect(page.send({ do: 'tilt', x: 0.5, y: 0 }).look().slope).toEqual([0, 0]);
});

test('once the rest pose has caught up, nothing changes any more', () => {
  const page = tipped(0.1).wait(20);
  const { state } = page.world.snapshot().parts.tilt;
  expect(page.wait(1).world.snapshot().parts.tilt.state).toEqual(state);
});

test('an undo brings the old slope back at once', () => {
  const page = tipped(0.3);
  const before = page.world.snapshot();
  page.send({ do: 'slope', x: 0, y: 1 }).world.restore(before);
  expect(page.api(tilt).slope.x).toBeCloseTo(0.27, 9);
});

test('a shake is one bump of the table and a short run of jolts in several directions', () => {
  const page = openPage([tilt]).send({ do: 'shake' });
  const api = page.api(tilt);
  const jolts = [];
  page.wait(1, () => api.isJolted && jolts.push({ ...api.slope }));
  expect(page.jolts).toHaveLength(1);
  expect(new Set(jolts.map(({ x }) => x)).size).toBe(5);
  for (const { x, y } of jolts) expect(Math.hypot(x, y)).toBeGreaterThan(0.12);
  for (const { x, y } of jolts) expect(Math.hypot(x, y)).toBeLessThan(0.35);
  expect(steepness(page)).toBe(0);
});

test('a tilt beyond 2 g is refused by name', () => {
  expect(() => tipped(9.81)).toThrow(/x.*-2 to 2/);
});

test('a sensor sends its first reading as the rest pose, nothing while it trembles, and then each tip', () => {
  const read = createTiltReader();
  const dice = new Dice(1);
  expect(read(Number.NaN, 0)).toBeUndefined();
  expect(read(-0.001, 0.4949)).toEqual({ do: 'tilt', x: 0, y: 0.49, rest: true });
  for (let n = 0; n < 600; n++) {
    expect(read(dice.between(-0.008, 0.008), 0.495 + dice.between(-0.008, 0.008))).toBeUndefined();
  }
  expect(read(0.2031, 0.495)).toEqual({ do: 'tilt', x: 0.2, y: 0.5 });
  expect(read(-7, 0.5)).toEqual({ do: 'tilt', x: -2, y: 0.5 });
});
