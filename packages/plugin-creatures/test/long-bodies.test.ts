import { createContact } from '@splodge/kernel';
import { expect, test } from 'vitest';
import { open, statue } from './open';

const stroke = ({ mind }) => {
  mind.told = 'stroke';
};
const withPet = (x = 200, y = 100) =>
  open([statue('pet', { halfLength: 30, stroke })]).place('pet', x, y);
const HAND = { radius: 10, pressure: 0.5, firmness: 0.15, mass: 2, height: 20 };

test('a long body is slid from under a press on its nose, and stays for one as far off at its side', () => {
  const page = withPet().press({ x: 200, y: 145, radius: 10, pressure: 2 });
  expect(page.happened('dodged')).toEqual([]);
  page.press({ x: 245, y: 100, radius: 10, pressure: 2 });
  expect(page.thing('pet').x).toBeLessThanOrEqual(245 - 10 - 20 - 30);
  expect(page.thing('pet').x).toBeGreaterThan(180);
});

test('under a hanging blow it is shown a way out that stays on the page', () => {
  let way = {};
  const dodge = (_animal, away) => {
    way = { ...away };
  };
  const page = open([statue('pet', { dodge })]).place('pet', 20, 100);
  page.world.hooks.holdBlow.call(createContact({ x: 30, y: 100, radius: 10, pressure: 22 }));
  expect(way.x).toBeGreaterThan(-1e-9);
  expect(page.thing('pet')).toMatchObject({ x: 20, y: 100 });
});

test('a hand that comes to rest on it strokes it, and may then move along its back', () => {
  const page = withPet()
    .press({ ...HAND, x: 200, y: 100 })
    .wait(1 / 60)
    .press({ ...HAND, x: 205, y: 100, sweptX: 5 });
  expect(page.thing('pet')).toMatchObject({ x: 200, y: 100, told: 'stroke' });
});

test('a hand that sweeps in along the paper moves it aside', () => {
  const page = withPet().press({ ...HAND, x: 200, y: 75, sweptY: 10 });
  expect(page.thing('pet').told).toBe('dodge');
  expect(page.thing('pet').y).toBeGreaterThanOrEqual(75 + 10 + 20);
});
