import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { bodies } from '../src';
import { createBody } from '../src/body';
import { glide } from '../src/glide';
import { MOST_BODIES } from '../src/roster';
import { BUILDS, open } from './things';

function speedAfterASecond(build, slope) {
  const body = createBody(build);
  for (let step = 0; step < 60; step++)
    glide(body, { x: slope, y: 0 }, { grip: body.grip, drag: 0 }, 1 / 60);
  return body.vx;
}

test('a thing stays until the slope beats its grip, and is then pulled by the rest', () => {
  expect(speedAfterASecond(BUILDS.cup, 0.39)).toBe(0);
  expect(speedAfterASecond(BUILDS.cup, 0.5)).toBeCloseTo(260 * 0.1);
  expect(speedAfterASecond(BUILDS.bead, 0.039)).toBe(0);
});

test('a solid ball and a hollow one speed up as 5/7 to 3/5', () => {
  expect(speedAfterASecond(BUILDS.bead, 0.2)).toBeCloseTo((5 / 7) * 260 * 0.16);
  expect(speedAfterASecond(BUILDS.ball, 0.2)).toBeCloseTo((3 / 5) * 260 * 0.16);
});

test('a sliding thing stops in its textbook distance', () => {
  const { x } = open().place('cup', 50, 100, { vx: 200 }).wait(3).thing('cup');
  expect(x - 50).toBeCloseTo(200 ** 2 / (2 * 260 * 0.4), 1);
});

test('a thing that has stopped makes no change, sound or motion', () => {
  const page = open().place('cup', 50, 100, { vx: 100, z: 10 }).wait(3);
  const before = [page.world.snapshot().parts.bodies, page.sounds.length, page.motions.length];
  page.wait(1);
  expect([page.world.snapshot().parts.bodies, page.sounds.length, page.motions.length]).toEqual(
    before,
  );
  expect(page.happened('landed')).toHaveLength(1);
});

test("the page's edge holds a thing unless it is flung hard", () => {
  const page = open()
    .place('puck', 400, 100, { vx: 900, id: 'held' })
    .place('puck', 400, 200, { vx: 1200, id: 'flung' });
  page.wait(0.5, () => expect(page.thing('held').x).toBeLessThanOrEqual(512 - 8));
  expect(page.thing('held').vx).toBeLessThan(0);
  expect(page.things).toHaveLength(1);
  expect(page.happened('left')).toMatchObject([{ id: 'flung' }]);
});

test('a thing set over the edge slides onto the page', () => {
  expect(open().place('cup', 0, 384).wait(0.2).thing('cup')).toMatchObject({ x: 14, y: 370 });
});

test('after time is skipped, things have come down and stopped', () => {
  const page = open()
    .place('ball', 100, 100, { vx: 200, z: 80 })
    .send({ do: 'skip', seconds: 600 });
  expect(page.thing('ball')).toMatchObject({ z: 0, vx: 0, vz: 0 });
});

test('a full page refuses one more, and keeps all that it has', () => {
  const page = open();
  for (let at = 0; at < MOST_BODIES; at++) page.place('bead', at % 500, at % 380);
  expect(() => page.place('cup', 9, 9)).toThrow('a page holds at most 500 loose things');
  expect(page.things).toHaveLength(MOST_BODIES);
});

test('a thing whose plugin is missing stays as it was, inert, and goes on when the plugin is back', () => {
  const whole = open().place('puck', 100, 100, { vx: 60 });
  const without = openPage([bodies]);
  without.world.restore(whole.world.snapshot());
  without.press({ x: 98, y: 100, radius: 10, mass: 2, vx: 300, height: 20 }).wait(1);
  expect(without.thing('puck')).toMatchObject({ x: 100, vx: 60, inert: true });
  const drawn = [];
  without.world.hooks.show.call({ add: (figure) => drawn.push(figure.id) });
  expect(drawn).toEqual(['bodies.placeholder']);

  whole.world.restore(without.world.snapshot());
  expect(whole.wait(1).thing('puck').x).toBeCloseTo(160);
});
