import { describe, expect, test } from 'vitest';
import { Dice, noise, scramble, speckle } from '../src';

const COUNT = 40_000;
const many = (draw, count = COUNT) => Array.from({ length: count }, (_, i) => draw(i));
const rolls = (dice, count = 8) => many(() => dice.roll(), count);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** χ² over 20 bins of the unit interval. With 19 degrees of freedom, 44 is passed once in a thousand. */
function unevenness(values) {
  const bins = Array(20).fill(0);
  for (const value of values) bins[Math.floor(20 * value)]++;
  const wanted = values.length / 20;
  return bins.reduce((sum, seen) => sum + (seen - wanted) ** 2 / wanted, 0);
}

describe('dice', () => {
  test('the same seed and name roll the same, and any other differently', () => {
    expect(rolls(new Dice(7, 'paper'))).toEqual(rolls(new Dice(7, 'paper')));
    const others = [new Dice(7, 'paper'), new Dice(8, 'paper'), new Dice(7, 'repap'), new Dice(0)];
    expect(new Set(others.flatMap((dice) => rolls(dice))).size).toBe(32);
  });

  test('four words are their whole state', () => {
    const [dice, copy] = [new Dice(1), new Dice(2)];
    rolls(dice);
    copy.words.set(dice.words);
    expect(rolls(copy)).toEqual(rolls(dice));
  });

  test('rolls are even, and one says nothing of the next', () => {
    const values = rolls(new Dice(3), COUNT);
    expect(unevenness(values)).toBeLessThan(44);
    const correlation =
      12 * mean(values.slice(1).map((value, i) => (value - 0.5) * (values[i] - 0.5)));
    expect(Math.abs(correlation)).toBeLessThan(4 / Math.sqrt(COUNT));
  });

  test('the first rolls of neighbouring seeds are even too', () => {
    expect(unevenness(many((seed) => new Dice(seed).roll()))).toBeLessThan(44);
  });

  test('below, between and chance keep to their ranges and odds', () => {
    const dice = new Dice(4);
    expect([...new Set(many(() => dice.below(4)))].sort()).toEqual([0, 1, 2, 3]);
    expect(unevenness(many(() => (dice.between(-3, 5) + 3) / 8))).toBeLessThan(44);
    expect(mean(many(() => Number(dice.chance(0.3))))).toBeCloseTo(0.3, 1.8);
    expect(many(() => dice.chance(0))).not.toContain(true);
  });

  test('the bell has mean 0 and deviation 1, and stays within 3', () => {
    const dice = new Dice(5);
    const values = many(() => dice.bell());
    expect(Math.abs(mean(values))).toBeLessThan(0.02);
    expect(Math.abs(mean(values.map((value) => value * value)) - 1)).toBeLessThan(0.03);
    expect(values.every((value) => Math.abs(value) <= 3)).toBe(true);
  });
});

describe('noise', () => {
  test('changing one bit of a word changes half the bits of its scramble', () => {
    const ones = (word) => (word >>> 0).toString(2).replaceAll('0', '').length;
    expect(mean(many((i) => ones(scramble(i) ^ scramble(i ^ (1 << (i % 32))))))).toBeCloseTo(16, 0);
  });

  test('speckle is even over a grid, on both sides of zero, and differs with the seed', () => {
    const grid = (seed) => many((i) => speckle((i % 200) - 100, Math.floor(i / 200) - 100, seed));
    expect(unevenness(grid(1))).toBeLessThan(44);
    expect(grid(1)[0]).not.toBe(grid(2)[0]);
  });

  test('noise passes through the speckles, and has no jumps between them', () => {
    expect(noise(-3, 5, 9)).toBe(speckle(-3, 5, 9));
    const line = many((i) => noise(i / 1000 - 10, i / 2000 - 5, 9), 20_000);
    // smoothstep is never steeper than 1.5.
    const steepest = 1.5 * (1 / 1000 + 1 / 2000);
    expect(line.slice(1).every((value, i) => Math.abs(value - line[i]) <= steepest)).toBe(true);
    expect(Math.max(...line) - Math.min(...line)).toBeGreaterThan(0.5);
  });
});
