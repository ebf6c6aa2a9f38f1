import { expect, test } from 'vitest';
import { tippingImpulse } from '../src';
import { BALLS, MUG, open } from './things';

const [FOOTBALL, BEACH_BALL, TENNIS_BALL, , MARBLE] = BALLS;

/** The ball starts a hair from the mug, so it has all its speed at the bump. */
function rolled(ball, speed, angle = 0) {
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  const back = ball.radius + MUG.radius + 0.01;
  return open()
    .place('mug', 256, 192)
    .place(ball.id, 256 - back * c, 192 - back * s, { vx: speed * c, vy: speed * s });
}

/** A foot of 2 kg that slides steadily to the right, meeting things from `z` to `z + height`. */
function pushed(kind, speed, z, height, seconds) {
  const page = open().place(kind, 200, 192);
  let x = 170;
  return page.wait(seconds, () => {
    x += speed / 60;
    page.press({
      x,
      y: 192,
      sweptX: speed / 60,
      vx: speed,
      radius: 10,
      mass: 2,
      firmness: 0.15,
      z,
      height,
    });
  });
}

test.each(BALLS)('by the rule a $id tips a full mug from $tipsFrom cells/s', (ball) => {
  const impulse = tippingImpulse({ foot: 14, height: 30, centre: 15 }, MUG.mass, ball.radius);
  const speed =
    (impulse * (1 / ball.mass + 1 / MUG.mass)) / (1 + Math.sqrt(ball.bounce * MUG.bounce));
  expect(speed).toBeCloseTo(ball.tipsFrom, 1);
});

test.each([FOOTBALL, BEACH_BALL])(
  'from any direction the slowest $id that tips it agrees with the rule',
  (ball) => {
    for (const angle of [0, 0.7, Math.PI / 2, 2.6, -2]) {
      let [slow, fast] = [ball.tipsFrom / 2, ball.tipsFrom * 2];
      while (fast - slow > 0.002 * ball.tipsFrom) {
        const speed = (slow + fast) / 2;
        if (rolled(ball, speed, angle).wait(3).thing('mug').standing) slow = speed;
        else fast = speed;
      }
      expect(Math.abs(fast / ball.tipsFrom - 1)).toBeLessThan(0.02);
    }
  },
);

test('a football at 160 tips it, and rolls on with what the mug did not need', () => {
  const page = rolled(FOOTBALL, 160).wait(1 / 60);
  // A whole bump would leave it 41 cells/s, and the bare need 87.
  expect(page.thing('football').vx).toBeGreaterThan(80);
  expect(page.thing('football').vx).toBeLessThan(88);
  expect(page.wait(1.5).happened('tipped')).toHaveLength(1);
  expect(page.thing('mug')).toMatchObject({ standing: false, lean: Math.PI / 2 });
  expect(page.thing('mug').angle).toBeCloseTo(0);
  expect(page.sounds.map(({ voice }) => voice)).toContain('topple');
});

test.each([TENNIS_BALL, MARBLE])('a $id at 160 only rattles it', (ball) => {
  const page = rolled(ball, 160).wait(1);
  expect(page.events.map(({ event }) => event)).toEqual(['rattled']);
  expect(page.thing('mug')).toMatchObject({ standing: true, lean: 0 });
});

test('no speed takes a ball through it', () => {
  const page = open().place('mug', 256, 192).place('marble', 20, 192, { vx: 30_000 }).wait(2);
  expect(page.happened('tipped')).toHaveLength(1);
});

test('a blow that falls short rocks it to and fro, and it settles', () => {
  const page = rolled(FOOTBALL, 90);
  let most = 0;
  page.wait(4, () => {
    most = Math.max(most, page.thing('mug').lean);
  });
  expect(most).toBeGreaterThan(0.35);
  expect(page.sounds.filter(({ voice }) => voice === 'rock').length).toBeGreaterThan(1);
  expect(page.thing('mug')).toMatchObject({ standing: true, lean: 0 });
});

test('pushed slowly, even at its rim, a mug slides', () => {
  const mug = pushed('mug', 25, 28, 2, 4).thing('mug');
  expect(mug.standing).toBe(true);
  expect(mug.x).toBeGreaterThan(285);
});

test('a steady push tips a post only where grip × height beats its foot', () => {
  // 0.4 × 12.5 is its foot of 5.
  expect(pushed('post', 10, 11, 1, 5).thing('post').standing).toBe(true);
  expect(pushed('post', 10, 12, 1, 5).thing('post').standing).toBe(false);
});

test('a fallen post is as long as it was tall, and lies the way it was pushed', () => {
  const page = pushed('post', 15, 30, 5, 2).wait(2);
  const { x, angle } = page.thing('post');
  expect(angle).toBeCloseTo(0);
  page.place('marble', x + 18, 150, { vy: 100 }).wait(0.6);
  expect(page.thing('marble').y).toBeLessThan(192);
});
