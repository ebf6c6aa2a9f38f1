import { definePlugin } from '@splodge/kernel';
import { tilt } from '@splodge/plugin-tilt';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { air } from '../src';
import { whiff } from './whiff';

const whiffed = (x = 252, y = 188) => openPage([air, tilt, whiff]).send({ do: 'whiff', x, y });

/** The amount of gas, its middle, and its mean squared distance from (252, 188). */
function cloud(page) {
  const sums = { amount: 0, x: 0, y: 0, spread: 0 };
  page.api(whiff).layer.data.forEach((level, at) => {
    const [x, y] = [8 * (at % 64) + 4, 8 * Math.floor(at / 64) + 4];
    sums.amount += level;
    sums.x += level * x;
    sums.y += level * y;
    sums.spread += level * ((x - 252) ** 2 + (y - 188) ** 2);
  });
  const { amount, x, y, spread } = sums;
  return { amount, x: x / amount, y: y / amount, spread: spread / amount };
}

test('in still air a gas fades e-fold in its time, and spreads to √(4·spreads·t)', () => {
  const { amount, x, spread } = cloud(whiffed().wait(1));
  expect(amount).toBeCloseTo(Math.exp(-1), 3);
  expect(x).toBeCloseTo(252, 2);
  expect(spread).toBeCloseTo(400, 0);
});

test('a gas goes with the breeze, at its speed', () => {
  const { x, y } = cloud(whiffed().send({ do: 'breeze', x: 40, y: -20 }).wait(1));
  expect(x).toBeCloseTo(292, 0);
  expect(y).toBeCloseTo(168, 0);
});

test('a gas drifts down a slope', () => {
  const { x, y } = cloud(whiffed().send({ do: 'slope', x: 0, y: 0.5 }).wait(1));
  expect(x).toBeCloseTo(252, 1);
  expect(y).toBeGreaterThan(198);
});

test('a gas leaves by the edge, and does not come back on the other side', () => {
  const page = whiffed(500, 188).send({ do: 'breeze', x: 80, y: 0 }).wait(0.1);
  expect(page.api(whiff).at(4, 196)).toBe(0);
  expect(page.wait(1).api(whiff).isAwake).toBe(false);
});

test('the fan blows a gas away, even from right under it', () => {
  const fanned = (x) => whiffed().use('fan', [[x, 188]], 0.5);
  expect(cloud(fanned(220)).x).toBeGreaterThan(285);
  const undisturbed = whiffed().wait(0.5).api(whiff).at(252, 188);
  expect(fanned(252).api(whiff).at(252, 188)).toBeLessThan(undisturbed / 10);
});

test('the gradient points to the middle of a cloud, and is its rise for each cell', () => {
  const gas = whiffed().wait(1).api(whiff);
  const { x, y } = gas.gradientAt(236, 188, { x: 0, y: 0 });
  expect(x).toBeCloseTo((gas.at(244, 188) - gas.at(228, 188)) / 16, 6);
  expect(x).toBeGreaterThan(0);
  expect(y).toBeCloseTo(0, 6);
});

test('raise never lowers a gas, add never takes it below 0, and off the page both do nothing', () => {
  const gas = openPage([air, whiff]).api(whiff);
  gas.add(-1, 20, 1);
  gas.raise(20, 384, 1);
  expect(gas.isAwake).toBe(false);
  gas.raise(20, 20, 0.5);
  gas.raise(20, 20, 0.25);
  expect(gas.at(20, 20)).toBe(0.5);
  gas.add(20, 20, -2);
  expect(gas.at(20, 20)).toBe(0);
});

test('a gas sleeps once it is gone, and a skip fades it as the time would', () => {
  const page = whiffed().send({ do: 'skip', seconds: 2 });
  expect(cloud(page).amount).toBeCloseTo(Math.exp(-2), 5);
  page.until(() => !page.api(whiff).isAwake, 4);
  expect(cloud(page).amount).toBe(0);
});

test.each([
  [{ type: 'f32' }, 10, /needs a layer of/],
  [{ type: 'f32', cell: 8 }, 5000, /spreads from 0 to 900/],
])('a gas on a layer of %o that spreads at %d is refused', (spec, spreads, message) => {
  const wrong = definePlugin({
    id: 'wrong',
    version: '1.0.0',
    requires: { air: '^1.0.0' },
    layers: { gas: spec },
    setup: (context) => context.require(air).carry(context.layers.gas, { fadesIn: 1, spreads }),
  });
  expect(() => openPage([air, wrong])).toThrow(message);
});

test.each([100, 550, 900])(
  'a gas with a source that spreads at %d does so smoothly, to √(4·spreads·t)',
  (spreads) => {
    const GRID = { type: 'f32', cell: 8 } as const;
    const scent = definePlugin({
      id: 'whiff',
      version: '1.0.0',
      requires: { air: '^1.0.0' },
      layers: { gas: GRID, source: GRID },
      setup: ({ require, layers: { gas, source } }) =>
        require(air).carry(gas, { fadesIn: 1, spreads, source }),
    });
    const page = openPage([air, scent]);
    page.api(scent).add(252, 188, 1);
    const { amount, spread } = cloud(page.wait(0.4));
    expect(amount).toBeCloseTo(Math.exp(-0.4), 2);
    expect(spread / (4 * spreads * 0.4)).toBeCloseTo(1, 1);
    expect(Math.min(...page.api(scent).layer.data)).toBe(0);
  },
);
