import { definePlugin } from '@splodge/kernel';
import { openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { bodies } from '../src';
import { BUILDS } from './things';

/** A page with pucks that tell `moves` of each move that their kind hears of. */
function open() {
  const moves = [];
  const pucks = definePlugin({
    id: 'pucks',
    version: '1.0.0',
    requires: { bodies: '^1.0.0' },
    setup(context) {
      const moved = ({ id, x, y }, dx, dy) => moves.push({ id, x, y, far: Math.hypot(dx, dy) });
      const kind = { id: 'puck', build: BUILDS.puck, voice: 'puck', create: () => null, moved };
      context.require(bodies).define(kind);
    },
  });
  return { page: openPage([bodies, pucks]), moves };
}

test.each(trials())('a crowd marks all its way, in fewer moves ($seed)', ({ along }) => {
  const { page, moves } = open();
  const { x: vx, y: vy } = along(90);
  for (let n = 0; n < 100; n++)
    page.place('puck', 150 + 20 * (n % 10), 100 + 20 * Math.floor(n / 10), { id: `${n}`, vx, vy });
  page.wait(0.5);
  const own = moves.filter(({ id }) => id === '55');
  const marked = own.reduce((sum, { far }) => sum + far, 0);
  expect(own.length).toBeLessThan(10);
  expect(marked).toBeGreaterThan(45 - BUILDS.puck.radius);
  expect(marked).toBeLessThan(45.001);
});

test.each([0.1, 0.5, 0.9])('a thing presses just before it bumps, even %d cells away', (gap) => {
  const { page, moves } = open();
  page.place('puck', 100, 100, { id: 'striker', vx: 200 }).place('puck', 116 + gap, 100);
  page.world.step();
  expect(moves[0]).toMatchObject({ id: 'striker', x: expect.closeTo(100 + gap) });
});
