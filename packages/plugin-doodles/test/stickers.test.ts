import { bits } from '@splodge/plugin-bits';
import { openPage } from '@splodge/testkit';
import { beforeEach, expect, test } from 'vitest';
import { doodles } from '../src';
import { OTHERS, SHAPES, strokesOf } from './drawings';

const page = openPage([...OTHERS, bits, doodles]);
const blank = page.world.snapshot();
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const stickers = () => page.things.filter(({ kind }) => kind === 'sticker');
const START = { x: 200, y: 180 };

// A badge, a hat whose middle is off the drawing, and a sticker that is no part of it.
beforeEach(() => {
  page.forget().world.restore(blank);
  page.play(0.25, strokesOf(SHAPES.hop, 200, 180));
  page.tap('sticker', 200, 190).tap('sticker', 200, 140).tap('sticker', 60, 60);
  page.tap('googly-eyes', 200, 170).wait(0.25);
  page.until(() => apart(page.thing('doodle'), START) > 80, 10);
});

function expectStickersOn(kind) {
  const [badge, hat, other] = stickers();
  expect(apart(badge, page.thing(kind))).toBeLessThan(40);
  expect(apart(badge, hat)).toBeGreaterThan(35);
  expect(apart(badge, hat)).toBeLessThan(65);
  expect(other).toMatchObject({ x: 60, y: 60 });
}

test('the stickers on a drawing go with it, awake, laid down and woken again', () => {
  expectStickersOn('doodle');
  const { x, y } = page.thing('doodle');
  page.tap('googly-eyes', x, y).wait(1);
  expectStickersOn('cut-out');
  const lying = page.thing('cut-out');
  page.tap('googly-eyes', lying.x, lying.y);
  page.until(() => apart(page.thing('doodle'), lying) > 80, 10);
  expectStickersOn('doodle');
});
