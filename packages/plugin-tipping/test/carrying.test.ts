import { expect, test } from 'vitest';
import { open } from './things';

/** Drags a mug by a velocity that depends on the time, and then holds still. */
function dragged(seconds, velocityAt) {
  const page = open().place('mug', 60, 60).down('a', 'mug', 60, 60);
  let [x, y] = [60, 60];
  for (let step = 0; step < 60 * seconds; step++) {
    const [vx, vy] = velocityAt(step / 60, step);
    [x, y] = [x + vx / 60, y + vy / 60];
    page.move('a', x, y).wait(1 / 60);
  }
  return page.wait(2);
}

test('dragged and stopped dead, a mug goes over forwards and out of the hand', () => {
  const mug = dragged(0.8, () => [220, 0]).thing('mug');
  expect(mug).toMatchObject({ standing: false, held: false });
  expect(mug.angle).toBeCloseTo(0);
});

test('slowed gently from a greater speed, it stays', () => {
  const page = dragged(1.5, (time) => [Math.min(350, 350 * (1.5 - time)), 0]);
  expect(page.thing('mug')).toMatchObject({ standing: true, held: true, lean: 0 });
});

test('swung round a sharp corner it goes over, and round a wide bend it stays', () => {
  const slowing = (time) => Math.min(1, 1.6 - time);
  const corner = dragged(1.6, (time) => (time < 0.6 ? [300, 0] : [0, 300 * slowing(time)]));
  expect(corner.thing('mug').standing).toBe(false);
  // It falls against the change of speed, to the outside of the corner.
  expect(corner.thing('mug').angle).toBeCloseTo(-Math.PI / 4, 1);
  const bend = dragged(1.6, (time) =>
    [Math.cos, Math.sin].map((part) => 300 * slowing(time) * part(time)),
  );
  expect(bend.thing('mug').standing).toBe(true);
});

test('touch events that come on every other step do not tip it', () => {
  const page = dragged(1.6, (time, step) => [(step % 2) * 600 * Math.min(1, 1.6 - time), 0]);
  expect(page.thing('mug').standing).toBe(true);
});

test('a tap stands a fallen mug up again, and it can fall again', () => {
  const page = dragged(0.5, () => [300, 0]).up('a');
  const { x, y } = page.thing('mug');
  page.tap('mug', x, y).wait(0.5);
  expect(page.things).toMatchObject([{ standing: true, lean: 0, x, y }]);
  page.place('football', x, y + 40, { vy: -200 }).wait(1);
  expect(page.happened('tipped')).toHaveLength(2);
});
