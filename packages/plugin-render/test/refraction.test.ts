import { expect, test } from 'vitest';
import { seenThrough } from '../src';

const glass = { x: 200, y: 100, radius: 96 };

test('the middle of the glass shows the page a quarter larger, and the rest is as it was', () => {
  expect(seenThrough(glass, { x: 200, y: 100 })).toEqual({ x: 200, y: 100 });
  const near = { x: expect.closeTo(168), y: expect.closeTo(124) };
  expect(seenThrough(glass, { x: 160, y: 130 })).toEqual(near);
  expect(seenThrough(glass, { x: 300, y: 100 })).toEqual({ x: 300, y: 100 });
  expect(seenThrough(undefined, { x: 160, y: 130 })).toEqual({ x: 160, y: 130 });
});

test('a finger that crosses the glass never jumps or goes backwards', () => {
  const seenAt = (x) => seenThrough(glass, { x, y: 120 }).x;
  for (let x = 90; x < 310; x++) {
    expect(seenAt(x + 1) - seenAt(x)).toBeGreaterThan(0.7);
    expect(seenAt(x + 1) - seenAt(x)).toBeLessThan(2.5);
  }
});
