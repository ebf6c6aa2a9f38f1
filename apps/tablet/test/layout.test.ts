import { describe, expect, test } from 'vitest';
import { beside, capacityOf, layOut, widened } from '../src/layout';

const SCREENS = [
  ['a small tablet', 1024, 768, 64],
  ["a small tablet with the browser's bars", 1024, 698, 64],
  ['a tablet', 1180, 820, 64],
  ['a wide tablet', 1280, 800, 64],
  ['a big tablet', 1366, 1024, 64],
  ['a monitor', 1920, 1080, 64],
  ['a phone', 844, 390, 48],
  ['a small phone', 667, 375, 48],
];
const BOTH_WAYS = SCREENS.flatMap(([name, long, short, target]) => [
  [`${name} on its side`, long, short, target],
  [`${name}, upright`, short, long, target],
]);
/** Every shelf, and the fullest with fifty-five things on it. */
const COUNTS = { tabs: 6, actions: 5, colours: 16, items: 55, book: 1 };

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe.each(BOTH_WAYS)('on %s', (_name, width, height, target) => {
  const { page, places } = layOut(width, height, COUNTS);
  const [across, down] = (page.turned ? [384, 512] : [512, 384]).map((side) => side * page.scale);
  const sheet = { x: page.x, y: page.y, width: across, height: down };

  test('the page takes most of the screen', () => {
    expect(across * down).toBeGreaterThan((width * height) / 2);
  });

  test('everything is on screen, nothing overlaps, and no control is below the page', () => {
    const boxes = [sheet, ...Object.values(places)];
    for (const box of boxes) {
      expect(
        Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
      ).toBeGreaterThanOrEqual(0);
      expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
      expect(overlap(box, { ...sheet, y: sheet.y + down + 1, height })).toBe(false);
    }
  });

  test('targets are big enough, and the hand, shelves, undo, mute and book need no arrows', () => {
    for (const place of Object.values(places)) expect(place.least).toBeGreaterThanOrEqual(target);
    expect(capacityOf(places.tabs)).toBeGreaterThanOrEqual(COUNTS.tabs);
    expect(capacityOf(places.actions)).toBeGreaterThanOrEqual(COUNTS.actions);
    expect(capacityOf(places.book)).toBeGreaterThanOrEqual(COUNTS.book);
  });

  test('the fullest shelf unfolds to show all that it has, at full size, and covers no tab or action', () => {
    const wide = widened(places.items, COUNTS.items);
    expect(capacityOf(wide)).toBeGreaterThanOrEqual(COUNTS.items);
    expect(wide.roomy).toBeGreaterThanOrEqual(target);
    expect(wide.x + wide.width).toBeLessThanOrEqual(width);
    expect(wide.y + wide.height).toBeLessThanOrEqual(height);
    expect([overlap(wide, places.tabs), overlap(wide, places.actions)]).toEqual([false, false]);
  });

  test('a tray of 55 choices opens beside the shelf, on screen and at full size', () => {
    const tray = widened(beside(places.items), 55);
    expect(capacityOf(tray)).toBeGreaterThanOrEqual(55);
    expect(tray.roomy).toBeGreaterThanOrEqual(target);
    expect(Math.max(tray.x + tray.width - width, tray.y + tray.height - height)).toBeLessThan(0);
    expect([overlap(tray, places.items), overlap(tray, places.tabs)]).toEqual([false, false]);
  });
});

test('a window with no size has no layout', () => {
  expect(layOut(0, 0, COUNTS)).toBeUndefined();
});

test('in half a phone the page gets all the room that four lanes of controls leave', () => {
  const { page } = layOut(340, 320, COUNTS);
  expect(512 * page.scale).toBeGreaterThan(340 - 4 * 60 - 20);
});

test("in a window of any size the slider's knob has a button's length to travel", () => {
  const sizes = [[844, 340]];
  for (let long = 320; long < 1500; long += 173) {
    for (let short = 240; short <= Math.min(long, 1100); short += short < 440 ? 33 : 160)
      sizes.push([long, short], [short, long]);
  }
  const collapsed = sizes.filter((size) => {
    const { width, height, isUpright, least } = layOut(...size, COUNTS).places.size;
    return (isUpright ? height - width : width - height) < least - 1e-6;
  });
  expect(collapsed).toEqual([]);
});
