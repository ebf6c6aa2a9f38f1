import { expect, test } from 'vitest';
import { apart, open } from './open';

test('the cat stalks a fly that has settled, and it gets away untouched', () => {
  const page = open().place('cat', 110, 192).place('fly', 260, 192);
  page.until(() => page.thing('cat').doing === 'stalking', 2);
  const before = apart(page.thing('cat'), { x: 260, y: 192 });
  page.until(() => page.happened('startled', 'fly-1').length > 0, 6);
  expect(apart(page.thing('cat'), { x: 260, y: 192 })).toBeLessThan(before - 10);
  expect(page.wait(1).happened('dodged')).toEqual([]);
  expect(page.thing('cat').doing).toBe('staring');
});

test('a snail is no prey', () => {
  const page = open().place('cat', 110, 192).place('snail', 260, 192);
  page.wait(4, () => expect(page.thing('cat').doing).not.toBe('stalking'));
});

test('the dog bounds at a pigeon, which is up before it arrives, and barks after it', () => {
  const page = open(2).place('dog', 110, 192).place('pigeon', 330, 192);
  page.until(() => page.thing('dog').doing === 'bounding', 20);
  const before = page.happened('startled', 'pigeon-1').length;
  const start = page.thing('dog');
  page.until(() => page.thing('dog').doing !== 'bounding', 5);
  expect(page.thing('dog').doing).toBe('barking');
  expect(apart(page.thing('dog'), start)).toBeGreaterThan(10);
  expect(page.happened('startled', 'pigeon-1')).toHaveLength(before + 1);
  expect(page.happened('dodged')).toEqual([]);
});
