import { creatures } from '@splodge/plugin-creatures';
import { expect, test } from 'vitest';
import { ants } from '../src';
import { open } from './open';

/** The scent that one ant has left behind it, as it follows a line of powder. */
function scentBeside(mind) {
  const page = open()
    .spread('talc', [150, 0], 5, 0.4, { to: [150, 384] })
    .place('ant', 125, 192);
  const [ant] = page.api(creatures).animals;
  Object.assign(ant.mind, { act: 'walking', isScout: false, goalX: 400, goalY: 192, ...mind });
  const { x, y } = page
    .until(() => page.thing('ant').doing === 'going-round', 5)
    .wait(1)
    .thing('ant');
  page.wait(0.5, () => expect(page.thing('ant').doing).toBe('going-round'));
  expect(Math.abs(ant.y - y)).toBeGreaterThan(4);
  const { scentAt } = page.api(ants);
  return Math.max(...[-4, -2, 0, 2, 4].map((aside) => scentAt(x + aside, y)));
}

test('going round something, an ant lays nothing unless it carries a crumb', () => {
  expect(scentBeside({})).toBe(0);
  expect(scentBeside({ crumbColour: 1, isHomeward: true, homeX: 520, homeY: 192 })).toBeGreaterThan(
    0.05,
  );
});
