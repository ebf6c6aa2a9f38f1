import { definePlugin } from '@splodge/kernel';
import { Dice } from '@splodge/math';
import { bodies } from '@splodge/plugin-bodies';
import { expect, test } from 'vitest';
import { BoxIndex } from '../src/box-index';
import { MOST_ANIMALS } from '../src/herd';
import { open, statue } from './open';

const blocks = definePlugin({
  id: 'blocks',
  version: '1.0.0',
  requires: { bodies: '^1.0.0' },
  setup(context) {
    const build = { mass: 1, radius: 20, halfLength: 0, height: 30, bounce: 0, grip: 1, pull: 1 };
    context.require(bodies).define({ id: 'block', build, voice: 'block', create: () => null });
  },
});

test('a full page refuses another animal by name, and changes nothing', () => {
  const page = open([statue('mite')]);
  for (let at = 0; at < MOST_ANIMALS; at++) page.place('mite', at % 500, at % 380);
  const before = page.world.hash();
  expect(() => page.place('pigeon', 10, 10, { id: 'pigeon-9' })).toThrow(/at most 2000 animals/);
  expect(page.world.hash()).toBe(before);
  expect(page.tap('pigeon', 10, 10).things).toHaveLength(MOST_ANIMALS);
  expect(page.happened('left')).toEqual([]);
});

test('an index gives every box within reach, in order, and few others', () => {
  const dice = new Dice(1);
  const spot = () => ({ x: dice.between(-30, 540), y: dice.between(-30, 410) });
  const index = new BoxIndex();
  for (const count of [100, 300, 64]) {
    const boxes = Array.from({ length: count }, () => ({ ...spot(), half: dice.between(1, 20) }));
    index.start(boxes, count);
    for (const [n, { x, y, half }] of boxes.entries())
      index.add(n, x - half, y - half, x + half, y + half);
    index.finish();
    for (let tries = 0; tries < 200; tries++) {
      const { x, y } = spot();
      const reach = dice.between(0, 30);
      const isInReach = (box) =>
        Math.max(Math.abs(box.x - x), Math.abs(box.y - y)) <= box.half + reach;
      const found = index.near(x, y, reach);
      expect(found.filter(isInReach)).toEqual(boxes.filter(isInReach));
      expect(found.length).toBeLessThan(count / 4);
    }
  }
});

test.each([1, 30])('each of %i small animals goes round a block in its way', (count) => {
  const step = (animal) => {
    animal.x += 1;
  };
  const page = open([bodies, blocks, statue('mite', { radius: 2, height: 2, step })]);
  page.place('block', 128, 96);
  for (let at = 0; at < count; at++) page.place('mite', 90, 97 + at / 2);
  const mites = () => page.things.filter(({ kind }) => kind === 'mite');
  page.wait(2, () => {
    const gaps = mites().map(({ x, y }) => Math.hypot(x - 128, y - 96) - 22);
    expect(Math.min(...gaps)).toBeGreaterThan(-0.01);
  });
  expect(Math.min(...mites().map(({ x }) => x))).toBeGreaterThan(150);
});
