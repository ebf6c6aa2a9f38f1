import { expect, test } from 'vitest';
import { penForce } from '../src/input/pen-force';

test.each([0.2, 0.24, 0.35, 0.5])('an ordinary press of %s has the force of a finger', (pressure) =>
  expect(penForce(pressure, false)).toEqual({ force: 0.5 }),
);

test('a pen that lands at 0 is lighter than any press that follows, so it makes no blob', () => {
  const forces = [0, 0.01, 0.08, 0.24, 0.7, 1].map((pressure) => penForce(pressure, true).force);
  for (let at = 1; at < forces.length; at++) expect(forces[at]).toBeGreaterThan(forces[at - 1]);
  expect(penForce(1.4, false)).toEqual({ force: 1 });
});

test('the 0 of a pen that lifts leaves the force alone', () =>
  expect(penForce(0, false)).toEqual({}));
