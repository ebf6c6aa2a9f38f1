import { trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { smells } from '../src';
import { larder, openLarder } from './larder';

const MIDDLE = [256, 192];
const FLY = { likes: { sweet: 1, foul: 1, sour: 0.5 }, floor: 0.002 };
const DOG = { likes: { sweet: 1 }, floor: 0.0001 };

const smellAt = (page, x, y) => page.look([x, y, 0, 0]).smells;
const sniff = (page, nose, x, y) => ({ ...page.api(smells).sniff(nose, x, y) });

function withFruit(x = 256, y = 192) {
  const page = openLarder();
  page.api(larder).fruit.push([x, y, 14]);
  return page;
}

test.each([
  ['honey', 'sweet'],
  ['stilton', 'foul'],
  ['snuff', 'sharp'],
  ['verjuice', 'sour'],
  ['syrup', 'sweet'],
])('%s smells %s, and of nothing else', (material, smell) => {
  const page = openLarder().spread(material, MIDDLE, 12, 0.8).wait(1);
  const { [smell]: level, ...others } = smellAt(page, 256, 192);
  expect(level).toBeGreaterThan(0.3);
  expect(Object.values(others)).toEqual([0, 0, 0]);
});

test('paint, flour and water have no smell, and leave the gases asleep', () => {
  const page = openLarder();
  for (const [at, material] of ['paint', 'flour', 'water'].entries()) {
    page.spread(material, [100 + 100 * at, 192], 10, 1);
  }
  const { gases } = page.wait(0.5).api(smells);
  expect(Object.values(gases).filter(({ isAwake }) => isAwake)).toEqual([]);
});

test('a smear smells less than a blob, and a heap of fruit hardly more than one', () => {
  const foul = (depth) =>
    smellAt(openLarder().spread('stilton', MIDDLE, 20, depth).wait(1), 256, 192).foul;
  expect(foul(0.03)).toBeLessThan(foul(1) / 2);

  const heap = withFruit();
  heap.api(larder).fruit.push(...Array(50).fill([256, 192, 14]));
  const one = smellAt(withFruit().wait(2), 260, 196).sweet;
  expect(smellAt(heap.wait(2), 260, 196).sweet).toBeGreaterThan(one);
  expect(smellAt(heap, 260, 196).sweet).toBeLessThan(Math.min(1, 1.5 * one));
});

test('bleach cancels the smell of what it lies on', () => {
  const page = openLarder().spread('stilton', MIDDLE, 10, 0.5).spread('whitener', MIDDLE, 24, 0.8);
  expect(smellAt(page.wait(1), 256, 192).foul).toBe(0);
});

test('a smell is gone several seconds after its source, and then sleeps', () => {
  const page = withFruit().wait(4);
  const { sweet } = smellAt(page, 256, 192);
  page.api(larder).fruit.length = 0;
  expect(smellAt(page.wait(1), 256, 192).sweet).toBeGreaterThan(sweet / 10);
  expect(smellAt(page.wait(7), 256, 192).sweet).toBeLessThan(sweet / 100);
  page.until(() => !page.api(smells).gases.sweet.isAwake, 6);
});

test.each(trials({ reach: 130 }))(
  'a gentle breeze carries a smell downwind, and hardly any gets upwind (seed $seed)',
  ({ at, along }) => {
    const page = withFruit(...at(0))
      .send({ do: 'breeze', ...along(16) })
      .wait(8);
    expect(smellAt(page, ...at(50)).sweet).toBeGreaterThan(15 * smellAt(page, ...at(-50)).sweet);
  },
);

test.each([
  [20, 192, 16, 0],
  [490, 100, -10, 0],
  [380, 364, 0, -16],
  [100, 20, 0, 30],
])('with fruit at (%i, %i), no point is picked where a wind of (%i, %i) blows in', (x, y, u, v) => {
  const page = withFruit(x, y).send({ do: 'breeze', x: u, y: v }).wait(6);
  const point = { x: 0, y: 0 };
  for (let roll = 0.025; roll < 1; roll += 0.05) {
    page.api(smells).alongEdge(FLY, roll, point);
    expect((point.x - x) * u + (point.y - y) * v).toBeGreaterThan(-20 * Math.hypot(u, v));
  }
});

test('a faint smell far off pulls as clearly as a strong one, down to the floor of the nose', () => {
  const page = withFruit().wait(10);
  const [near, far] = [sniff(page, DOG, 296, 196), sniff(page, DOG, 416, 196)];
  expect(far.liked).toBeLessThan(near.liked / 20);
  expect(near.x).toBeLessThan(-0.9);
  expect(far.x).toBeLessThan(-0.9);
  expect(sniff(page, DOG, 456, 196).x).toBeLessThan(-0.5);
  expect(sniff(page, FLY, 456, 196)).toEqual({ x: 0, y: 0, liked: 0, disliked: 0 });
});

test('a nose turns from what it dislikes, and ignores what it has no view on', () => {
  const page = openLarder().spread('snuff', MIDDLE, 12, 0.3).wait(2);
  const ant = sniff(page, { likes: { sharp: -1 }, floor: 0.002 }, 256, 150);
  expect(ant.y).toBeLessThan(-0.8);
  expect(ant.disliked).toBeGreaterThan(0);
  expect(sniff(page, FLY, 256, 150)).toEqual({ x: 0, y: 0, liked: 0, disliked: 0 });
});

test('every nose turns from a gas that repels', () => {
  const page = openLarder();
  page.wait(1, () => page.api(larder).fumes.raise(260, 196, 1));
  expect(sniff(page, { likes: {}, floor: 0.002 }, 280, 196).x).toBeGreaterThan(0.8);
});

test('in an even smell a nose heads upwind, and in clean air it does not', () => {
  const page = openLarder().send({ do: 'breeze', x: 0, y: 16 });
  expect(sniff(page, FLY, 256, 192).y).toBe(0);
  page.api(larder).fruit.push([256, 192, 400]);
  const { x, y } = sniff(page.wait(1), FLY, 256, 192);
  expect(y).toBeLessThan(-0.5);
  expect(x).toBeCloseTo(0, 3);
});

test('following its nose from far downwind and off to one side brings it to the fruit', () => {
  const page = withFruit(140, 192).send({ do: 'breeze', x: 16, y: 0 }).wait(12);
  const at = { x: 440, y: 260 };
  page.wait(8, () => {
    const { x, y } = sniff(page, DOG, at.x, at.y);
    at.x += x;
    at.y += y;
  });
  expect(Math.hypot(at.x - 140, at.y - 192)).toBeLessThan(20);
});

test('the total counts only what a nose likes, and two fruits count twice', () => {
  const one = withFruit(150, 192).wait(3).api(smells);
  const two = withFruit(150, 192);
  two.api(larder).fruit.push([358, 192, 14]);
  expect(two.wait(3).api(smells).total(FLY) / one.total(FLY)).toBeCloseTo(2, 1);
  expect(one.total({ likes: { sweet: -1, foul: 1 }, floor: 0 })).toBe(0);
});

test('points on the edge are picked where the smell leaves the page, or evenly if there is none', () => {
  const picks = (page) =>
    Array.from({ length: 112 }, (_, n) => {
      const point = { x: -1, y: -1 };
      return { level: page.api(smells).alongEdge(FLY, (n + 0.5) / 112, point), ...point };
    });
  const downwind = picks(withFruit(300, 192).send({ do: 'breeze', x: 30, y: 0 }).wait(8));
  expect(downwind[0].level).toBeGreaterThan(0);
  expect(downwind.filter(({ x }) => x === 512).length).toBeGreaterThan(100);

  const even = picks(openLarder());
  const sides = [(p) => p.y === 0, (p) => p.x === 512, (p) => p.y === 384, (p) => p.x === 0];
  expect(sides.map((isOn) => even.filter(isOn).length)).toEqual([32, 24, 32, 24]);
  expect(even[0].level).toBe(0);
});

test('a steady smell costs no work, and stirs again when the wind or its source changes', () => {
  const page = withFruit().wait(40);
  const { layer } = page.api(smells).gases.sweet;
  const mark = page.world.mark();
  const downwind = smellAt(page, 336, 192).sweet;
  expect(downwind).toBeGreaterThan(0.01);
  page.wait(5);
  expect(layer.newest).toBeLessThanOrEqual(mark);

  page.send({ do: 'breeze', x: 30, y: 0 }).wait(6);
  expect(smellAt(page, 336, 192).sweet).toBeGreaterThan(1.5 * downwind);
  page.wait(30).api(larder).fruit.length = 0;
  expect(smellAt(page.wait(25), 336, 192).sweet).toBe(0);
});
