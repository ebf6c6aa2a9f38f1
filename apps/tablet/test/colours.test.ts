import { views } from '@splodge/preset/view';
import { expect, test } from 'vitest';
import { catalogueOf } from '../src/choice';
import { Puddle } from '../src/dish/puddle';

const { swatches, mixColours } = catalogueOf(views);
const colourOf = (label) => swatches.find((swatch) => swatch.label === label).colour;
const levels = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

function puddleOf(...labels) {
  const puddle = new Puddle(mixColours);
  for (const label of labels) puddle.add(colourOf(label));
  return puddle;
}

function stir(puddle, turns) {
  const at = (angle) => ({ x: 0.5 * Math.cos(angle), y: 0.5 * Math.sin(angle) });
  for (let angle = 0; angle < 2 * Math.PI * turns; angle += 0.3)
    puddle.stir(at(angle), at(angle + 0.3));
  return puddle;
}

test('the pigments can really make six skin tones and grey', () => {
  const wanted = swatches.filter(({ group, label }) => group === 'skin' || label === 'Grey');
  expect(wanted).toHaveLength(7);
  for (const { colour, label } of wanted) {
    const made = levels(mixColours([{ colour, amount: 1 }]));
    const misses = levels(colour).map((level, k) => Math.abs(level - made[k]));
    expect(Math.max(...misses), label).toBeLessThanOrEqual(4);
  }
});

test('every pan has a shape of its own', () => {
  expect(new Set(swatches.flatMap(({ shape }) => shape ?? [])).size).toBe(swatches.length);
});

// An average of blue and yellow light would be a greyish green, with 127 or more of both red and blue.
test.each([
  ['Blue', 'Yellow', 'a clear green', (r, g, b) => g > r + 50 && g > b + 50],
  ['Red', 'Yellow', 'orange', (r, g, b) => r > 220 && g > b + 40 && g < r - 80],
  ['Red', 'Blue', 'purple', (r, g, b) => r > g + 15 && b > g + 15],
  ['Red', 'White', 'pink', (r, g, b) => r > 220 && g > 110 && b > 110 && g < 200],
  [
    'Black',
    'White',
    'grey',
    (r, g, b) => r > 80 && r < 200 && Math.abs(r - g) + Math.abs(r - b) < 9,
  ],
])('%s and %s stir into %s', (first, second, _name, isRight) => {
  const { colour } = puddleOf(first, second);
  expect(isRight(...levels(colour)), colour).toBe(true);
});

test('dollops marble while they are stirred, stay in the dish, and end as one pool of the mix', () => {
  const puddle = stir(puddleOf('Blue', 'Yellow', 'White'), 1);
  expect(new Set(puddle.look.map(({ colour }) => colour)).size).toBe(4);
  const reaches = puddle.look.flatMap(({ outline }) => outline.map(({ x, y }) => Math.hypot(x, y)));
  expect(Math.max(...reaches)).toBeLessThan(1.001);
  expect(stir(puddle, 3).look).toMatchObject([{ colour: puddle.colour }]);
});

test('an empty dish has no colour, and one that has had a hundred dollops can still be changed', () => {
  expect(stir(puddleOf(), 1)).toMatchObject({ colour: undefined, look: [] });
  const puddle = puddleOf(...Array(100).fill('Blue'), ...Array(8).fill('Yellow'));
  const [, green, blue] = levels(puddle.colour);
  expect(green).toBeGreaterThan(blue + 50);
  expect(puddle.look.length).toBeLessThan(30);
});
