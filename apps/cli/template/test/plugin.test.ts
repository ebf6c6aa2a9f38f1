import { conformance, fingerCases, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import scene from '../scene.json';
import { plugin } from '../src';
import { view } from '../src/view';

conformance(plugin, { scene, views: [view] });
fingerCases([plugin]);

test('a tap on the page leaves a star, and one beside it does not', () => {
  const page = openPage([plugin]).tap('my-plugin', 100, 100).tap('my-plugin', -20, 100);
  expect(page.look()['my-plugin']).toEqual({ stars: 1 });
});
