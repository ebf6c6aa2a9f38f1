import { art } from '@splodge/view';
import { expect, test } from 'vitest';
import { Choice, catalogueOf } from '../src/choice';

const icon = () => art([0, 0, 1, 1], '');
const item = (id, shelf, order, more = {}) => ({
  id,
  label: id,
  tool: id,
  shelf,
  order,
  icon,
  ...more,
});
const [pen, jar, top] = [
  item('pen', 'paints', 1, { coloured: true, sized: true }),
  item('jar', 'paints', 2, { with: 'jam' }),
  item('top', 'toys', 0),
];
const catalogue = catalogueOf([
  { id: 'one', shelf: [top, jar] },
  { id: 'two', shelf: [pen], swatches: [{ colour: '#112233', label: 'Navy' }] },
]);

test('shelves gather what every view offers, in order, and an empty one is left out', () => {
  expect([...catalogue.shelves]).toEqual([
    ['paints', [pen, jar]],
    ['toys', [top]],
  ]);
});

test('the first thing on the first shelf is in hand, and a thing is given only what it takes', () => {
  const choice = new Choice(catalogue);
  expect(choice.holding).toEqual({ tool: 'pen', colour: '#112233', size: 0.4 });
  choice.pick(jar);
  expect(choice.holding).toEqual({ tool: 'jar', with: 'jam' });
});

test('an item holds its own material until one is taken from its tray, and then keeps that', () => {
  const choice = new Choice(catalogue);
  const star = { with: 'star', label: 'Star', icon: (colour) => art([0, 0, 1, 1], colour) };
  const stamp = item('stamp', 'paints', 3, { with: 'leaf', tray: [star] });
  choice.pick(stamp);
  expect(choice.holding).toEqual({ tool: 'stamp', with: 'leaf' });
  choice.pick(stamp, star);
  choice.pick(jar);
  expect(choice.holding).toEqual({ tool: 'jar', with: 'jam' });
  choice.pick(stamp);
  expect(choice.holding).toEqual({ tool: 'stamp', with: 'star' });
  expect(choice.iconOf(stamp).body).toBe('#112233');
});

test('a finger with a thing that acts on the whole page asks for the page to be filed', () => {
  const choice = new Choice(catalogue);
  choice.pick(item('roller', 'toys', 1, { wholePage: true }));
  expect(choice.holding).toEqual({ tool: 'roller', wholePage: true });
});

test('a thing that dips takes a colour that is picked while it is in hand, and comes clean again', () => {
  const choice = new Choice(catalogue);
  const palm = item('palm', 'always', 0, { dips: true });
  choice.pickColour('#445566');
  choice.pick(palm);
  expect(choice.holding).toEqual({ tool: 'palm' });
  choice.pickColour('#445566');
  expect(choice.holding).toEqual({ tool: 'palm', colour: '#445566' });
  choice.pick(palm);
  expect(choice.holding).toEqual({ tool: 'palm' });
});
