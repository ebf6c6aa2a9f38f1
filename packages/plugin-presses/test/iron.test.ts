import { gapToFoot, peakPressure } from '@splodge/kernel';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { presses } from '../src';

test('a held iron presses at 1 in every step, and is hot enough to scorch paper', () => {
  const { contacts } = openPage([presses]).use('iron', [[100, 100]], 0.5);
  expect(contacts).toHaveLength(30);
  expect(new Set(contacts.map(peakPressure))).toEqual(new Set([1]));
  expect(contacts[0]).toMatchObject({ warmth: 200, slip: 0 });
});

test('a fast iron misses nothing on its way, and turns to lie along it', () => {
  const { contacts } = openPage([presses]).use(
    'iron',
    [
      [50, 100],
      [450, 100],
    ],
    0.1,
  );
  for (let x = 50; x < 380; x += 5)
    expect(Math.min(...contacts.map((contact) => gapToFoot(contact, x, 110)))).toBeLessThan(0);
  expect(Math.sin(contacts.at(-1).angle)).toBeCloseTo(0, 2);
});
