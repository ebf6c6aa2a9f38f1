import { air } from '@splodge/plugin-air';
import { plugins } from '@splodge/preset';
import { views } from '@splodge/preset/view';
import { conformance, fingerCases, openPage } from '@splodge/testkit';
import { findViewFaults } from '@splodge/testkit/faults';
import { describe, expect, test } from 'vitest';
import { pinwheels, pinwheelsView } from '../src/optional';
import { cork } from '../src/plain-thing';

test('every recipe passes the check that splodge build makes', async () => {
  const modules = Object.values(import.meta.glob('../src/*.ts', { eager: true }));
  const named = modules.flatMap(Object.values).filter((one) => one.id);
  const own = named.filter((one) => one.setup);
  expect(own).toHaveLength(modules.length - 1);
  const faults = await findViewFaults({
    plugins: [...plugins, ...own],
    views: [...views, ...named.filter((one) => !one.setup)],
    ids: own.map(({ id }) => id),
  });
  expect(faults).toEqual([]);
});

test('a plain loose thing is brought by its tool, and slides only on a slope beyond its grip', () => {
  const page = openPage([...plugins, cork])
    .tap('cork', 200, 200)
    .wait(2);
  const { x } = page.thing('cork');
  expect(page.send({ do: 'slope', x: 0.25, y: 0 }).wait(1).thing('cork').x).toBe(x);
  expect(page.send({ do: 'slope', x: 0.4, y: 0 }).wait(1).thing('cork').x).toBeGreaterThan(x + 5);
});

describe('a plugin that uses another', () => {
  test('spins at the wind over its radius, and stands still where there is no air', () => {
    const windy = openPage([air, pinwheels]).send({ do: 'breeze', x: 0, y: -28 });
    expect(windy.tap('pinwheel', 90, 90).wait(1).thing('pinwheel').angle).toBeCloseTo(2);
    expect(windy.look().pinwheels).toEqual({ spins: [2] });
    expect(windy.look([200, 0, 99, 99]).things).toEqual([]);
    expect(openPage([pinwheels]).tap('pinwheel', 90, 90).wait(1).thing('pinwheel').angle).toBe(0);
  });

  test('is drawn at the finger, and faintly under a mouse', () => {
    const drawn = [];
    const painter = { sprite: (_, { x, alpha }) => drawn.push([x, alpha]) };
    for (const down of [true, false]) pinwheelsView.tools.pinwheel(painter, { x: 7, y: 9, down });
    expect(drawn).toEqual([
      [7, 1],
      [7, 0.5],
    ]);
  });

  const steps = [
    { do: 'breeze', x: 60, y: 0 },
    { do: 'use', tool: 'pinwheel', path: [[99, 99]], seconds: 0.1 },
  ];
  conformance(pinwheels, {
    with: [air],
    views: [...views, pinwheelsView],
    scene: { seconds: 1, steps },
  });
  fingerCases([pinwheels]);
});
