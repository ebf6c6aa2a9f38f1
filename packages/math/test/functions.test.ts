import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as exported from '../src';

const math = { ...exported };

const between = (min, max) => fc.double({ min, max, noNaN: true });
const always = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 2000 });
const expectNear = (actual, wanted, slack) => {
  expect(Math.abs(actual - wanted), `${actual} for ${wanted}`).toBeLessThanOrEqual(slack);
};

/** Evenly spread, since random doubles crowd round zero. */
function sweep(low, high, check) {
  for (let i = 0; i <= 3001; i++) check(low + ((high - low) * i) / 3001);
}

describe('trigonometry', () => {
  test.each(['sin', 'cos'])('%s is right to the last digits, over many turns too', (name) => {
    sweep(-7, 7, (x) => expectNear(math[name](x), Math[name](x), 1e-15));
    sweep(-1e5, 1e5, (x) => expectNear(math[name](x), Math[name](x), 1e-14));
  });

  test('tan is right up to the edge of a quarter turn', () => {
    sweep(-1.57, 1.57, (x) => expectNear(math.tan(x) / Math.tan(x), 1, 1e-14));
  });

  test('atan is right for any slope', () => {
    sweep(-5, 5, (x) => expectNear(math.atan(x), Math.atan(x), 2e-15));
    always(fc.double({ noNaN: true }), (x) => expectNear(math.atan(x), Math.atan(x), 2e-15));
  });

  test('atan2 finds the angle in every quadrant, on the axes, and gives 0 for no direction', () => {
    sweep(-3.14, 3.14, (x) => expectNear(math.atan2(9 * Math.sin(x), 9 * Math.cos(x)), x, 2e-15));
    const axes = [math.atan2(0, 2), math.atan2(2, 0), math.atan2(0, -2), math.atan2(-2, 0)];
    expect(axes).toEqual([0, Math.PI / 2, Math.PI, -Math.PI / 2]);
    expect(math.atan2(0, 0)).toBe(0);
  });

  test.each(['asin', 'acos'])('%s is right from −1 to 1, and NaN beyond', (name) => {
    sweep(-1, 1, (x) => expectNear(math[name](x), Math[name](x), 1e-14));
    expect(math[name](1.01)).toBeNaN();
  });

  test('NaN goes through every function, and none hangs on it', () => {
    for (const name of ['sin', 'cos', 'tan', 'atan', 'asin', 'acos', 'exp', 'log']) {
      expect(math[name](Number.NaN), name).toBeNaN();
    }
  });
});

describe('exponentials', () => {
  test('exp is right from the smallest results to the largest', () => {
    sweep(-3, 3, (x) => expectNear(math.exp(x) / Math.exp(x), 1, 1e-15));
    sweep(-708, 709, (x) => expectNear(math.exp(x) / Math.exp(x), 1, 2e-13));
    expect([-1e9, 0, 1e9].map(math.exp)).toEqual([0, 1, Number.POSITIVE_INFINITY]);
  });

  test('log is right for any positive number', () => {
    sweep(0.01, 30, (x) => expectNear(math.log(x), Math.log(x), 1e-15));
    always(between(Number.MIN_VALUE, Number.MAX_VALUE), (x) => {
      expectNear(math.log(x), Math.log(x), 1e-15 * Math.abs(Math.log(x)));
    });
    expect([-1, 0, 1].map(math.log)).toEqual([Number.NaN, Number.NEGATIVE_INFINITY, 0]);
  });

  test('pow is right, and at a base or an exponent of 0 too', () => {
    sweep(0.01, 50, (x) => expectNear(math.pow(x, 1.1) / x ** 1.1, 1, 1e-14));
    sweep(-9, 9, (x) => expectNear(math.pow(3, x) / 3 ** x, 1, 1e-14));
    expect([math.pow(0, 2), math.pow(0, 0), math.pow(5, 0)]).toEqual([0, 1, 1]);
  });

  test('easing in sixty steps ends where easing at once does', () => {
    let gap = 1;
    for (let step = 0; step < 60; step++) gap *= 1 - math.easeShare(1 / 60, 2);
    expectNear(gap, Math.exp(-1 / 2), 1e-14);
  });
});

describe('scalars', () => {
  test('clamp holds a value in, and lerp meets both ends', () => {
    expect([-1, 2, 9].map((x) => math.clamp(x, 0, 3))).toEqual([0, 2, 3]);
    expect([0, 0.25, 1].map((share) => math.lerp(4, 8, share))).toEqual([4, 5, 8]);
  });

  test('smoothstep is 3t² − 2t³, and flat outside 0 to 1', () => {
    expect([-2, 0, 0.25, 0.5, 1, 3].map(math.smoothstep)).toEqual([0, 0, 5 / 32, 0.5, 1, 1]);
  });

  test('approach never overshoots', () => {
    expect([10, 1, -10].map((to) => math.approach(0, to, 3))).toEqual([3, 1, -3]);
  });

  test('a wrapped angle points the same way, within half a turn', () => {
    sweep(-100, 100, (x) => {
      expectNear(math.wrapAngle(x), Math.atan2(Math.sin(x), Math.cos(x)), 1e-13);
    });
  });
});

test('a crowd takes the fewest turns, in powers of two, that keep each group within its size', () => {
  const turns = [0, 10, 11, 20, 21, 40, 41, 1000].map((count) => math.turnsFor(count, 10, 8));
  expect(turns).toEqual([1, 1, 2, 2, 4, 4, 8, 8]);
});
