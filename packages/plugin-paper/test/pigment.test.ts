import { expect, test } from 'vitest';
import { recipeFor } from '../src';
import { linearColourOf, toDisplay } from '../src/colour/pigment';
import { BLUE, RED, YELLOW } from './sheet';

const channels = (colour) => [16, 8, 0].map((shift) => (colour >> shift) & 255);

function stirred(...colours) {
  const mixes = colours.map(recipeFor);
  const mix = mixes[0].map((_, k) => mixes.reduce((sum, one) => sum + one[k], 0) / mixes.length);
  const [r, g, b] = channels(toDisplay(linearColourOf(mix)));
  const [most, least] = [Math.max(r, g, b), Math.min(r, g, b)];
  const hue = ((Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI + 360) % 360;
  return { r, g, b, hue, saturation: (most - least) / most, lightness: (most + least) / 510 };
}

test.each([
  ['blue and yellow give green', BLUE, YELLOW, 90, 140],
  ['red and yellow give orange', RED, YELLOW, 18, 40],
  ['red and blue give purple', RED, BLUE, 265, 305],
])('%s, clear and not grey', (_title, one, other, lowestHue, highestHue) => {
  const { hue, saturation } = stirred(one, other);
  expect(hue).toBeGreaterThan(lowestHue);
  expect(hue).toBeLessThan(highestHue);
  expect(saturation).toBeGreaterThan(0.45);
});

test('white lightens, and black darkens', () => {
  const { lightness } = stirred(RED);
  expect(stirred(RED, '#ffffff').lightness).toBeGreaterThan(lightness + 0.15);
  expect(stirred(RED, '#000000').lightness).toBeLessThan(lightness - 0.15);
});

test.each([
  BLUE,
  YELLOW,
  RED,
  '#8a512a',
  '#22a549',
  '#f868ad',
  '#808080',
  '#ffffff',
  '#1c1c1c',
  '#f3e2b8',
])('the mix for %s looks like it', (colour) => {
  const { r, g, b } = stirred(colour);
  const wanted = channels(Number.parseInt(colour.slice(1), 16));
  for (const [at, got] of [r, g, b].entries())
    expect(Math.abs(got - wanted[at])).toBeLessThanOrEqual(12);
});

test('black is made of black pigment, and white of white', () => {
  const [blue, magenta, yellow, black] = recipeFor('#101010');
  expect(black).toBeGreaterThan(4 * (blue + magenta + yellow));
  expect(recipeFor('#ffffff').slice(0, 4)).toEqual([0, 0, 0, 0]);
  expect(recipeFor('#ffffff')[4]).toBeCloseTo(1);
});
