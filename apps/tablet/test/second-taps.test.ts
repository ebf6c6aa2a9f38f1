import { expect, test } from 'vitest';
import { SecondTaps } from '../src/controls/second-taps';

/** A screen with `left` below x = 100 and `right` beyond. A tap says whether it was let through. */
function screenOf(left, right) {
  const screen = { left, right };
  const at = (x) => (x < 100 ? screen.left : screen.right);
  const taps = new SecondTaps(at);
  screen.tap = (clientX, timeStamp, lasts = 80) => {
    const press = { pointerId: 1, clientX, clientY: 50, timeStamp, target: at(clientX) };
    const isStray = taps.press(press);
    taps.lift({ ...press, timeStamp: timeStamp + lasts });
    return !isStray;
  };
  return screen;
}

test.each([
  ['at the same place', 50, 250, false],
  ['with a wobble', 20, 500, false],
  ['further off', 95, 150, true],
  ['after a pause', 50, 600, true],
])('on what the first tap uncovered, a second tap %s', (_name, x, time, isLetThrough) => {
  const screen = screenOf('match', 'tab');
  screen.tap(50, 0);
  screen.left = 'page';
  expect(screen.tap(x, time)).toBe(isLetThrough);
});

test('taps repeat on what stays, and reach its neighbour', () => {
  const screen = screenOf('undo', 'redo');
  const places = [80, 80, 85, 80, 115, 80];
  expect(places.map((x, at) => screen.tap(x, 120 * at))).toEqual(places.map(() => true));
});

test('a tap that slips off its button does not press what has just appeared beside it', () => {
  const screen = screenOf('tab', 'brush');
  screen.tap(90, 0);
  screen.right = 'oven';
  expect(screen.tap(110, 200)).toBe(false);
});

test('the wait counts from the lift of a long press', () => {
  const screen = screenOf('gallery');
  screen.tap(50, 0, 3000);
  screen.left = 'picture';
  expect(screen.tap(50, 3200)).toBe(false);
});

test('a third and a fourth tap are stray too, but a child who keeps on gets through', () => {
  const screen = screenOf('match');
  screen.tap(50, 0);
  screen.left = 'page';
  const times = [400, 800, 1200, 1600, 2000];
  expect(times.map((time) => screen.tap(50, time))).toEqual([false, false, false, true, true]);
});
