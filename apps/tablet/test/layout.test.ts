import { describe, expect, test } from 'vitest';
import { boxOfPage, capacityOf, layOut } from '../src/layout';
import { placeBeside, placeTray } from '../src/tray-place';

const SCREENS = [
  ['a small tablet', 1024, 768, 64],
  ["a small tablet with the browser's bars", 1024, 698, 64],
  ['a narrow tablet', 960, 600, 64],
  ['a tablet', 1180, 820, 64],
  ['a wide tablet', 1280, 800, 64],
  ['a big tablet', 1366, 1024, 64],
  ['a monitor', 1920, 1080, 64],
  ['a phone', 844, 390, 48],
  ["a phone with the browser's bars", 750, 342, 48],
  ['a small phone', 667, 375, 48],
];
const BOTH_WAYS = SCREENS.flatMap(([name, long, short, target]) => [
  [`${name} on its side`, long, short, target],
  [`${name}, upright`, short, long, target],
]);
/** Everything is out, and there is a child's peg among the actions. */
const COUNTS = { tools: [4, 10], tabs: [9, 9], colours: [6, 21], undos: [2, 2], actions: [5, 5] };
const WITHOUT_PEG = { ...COUNTS, actions: [4, 4] };

const overlap = (a, b) =>
  a.x + 1 < b.x + b.width &&
  b.x + 1 < a.x + a.width &&
  a.y + 1 < b.y + b.height &&
  b.y + 1 < a.y + a.height;
const areaOf = ({ width, height }) => width * height;

describe.each(BOTH_WAYS)('on %s', (_name, width, height, target) => {
  const { page, places, clearing } = layOut(width, height, COUNTS);
  const sheet = boxOfPage(page);
  const isOnScreen = (box) =>
    Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) >= 0;

  test('the page takes most of the screen', () => {
    expect(areaOf(sheet)).toBeGreaterThan((width * height) / 2);
  });

  test('everything is on screen, and nothing overlaps', () => {
    const boxes = [sheet, ...Object.values(places)];
    for (const box of boxes) {
      expect(isOnScreen(box)).toBe(true);
      expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
    }
  });

  if (target === 48 && height > width)
    test('the tools, shelves, colours and undo are in the lowest two fifths, near the thumbs', () => {
      for (const name of ['tools', 'tabs', 'colours', 'undos'])
        expect(places[name].y, name).toBeGreaterThan(0.6 * height);
    });
  else
    test('no control is below the page, where wrists rest', () => {
      const below = { ...sheet, y: sheet.y + sheet.height, height };
      expect(Object.values(places).filter((place) => overlap(place, below))).toEqual([]);
    });

  test('targets are big enough, and the hand, eraser, two tools, every shelf and every action need no arrows', () => {
    for (const place of Object.values(places)) expect(place.least).toBeGreaterThanOrEqual(target);
    for (const [name, [fewest]] of Object.entries(COUNTS))
      expect(capacityOf(places[name]), name).toBeGreaterThanOrEqual(fewest);
  });

  test('a full shelf and a full tray open side by side, at full size, and cover no control', () => {
    const shelf = placeTray(clearing, 16, places.tabs, places.tabs);
    const tray = placeBeside(shelf, clearing, 16, places.tabs, shelf);
    expect(overlap(shelf, tray)).toBe(false);
    for (const each of [shelf, tray]) {
      expect(capacityOf(each)).toBeGreaterThanOrEqual(16);
      expect(each.roomy).toBeGreaterThanOrEqual(target);
      expect(isOnScreen(each)).toBe(true);
      expect(Object.values(places).filter((place) => overlap(place, each))).toEqual([]);
    }
  });
});

describe.each([
  ['one child', WITHOUT_PEG],
  ['several children', COUNTS],
])('with %s', (_name, counts) => {
  test.each([
    [1024, 768],
    [768, 1024],
  ])('at %i by %i the paper has 68 % of the screen, with targets of 64 px', (width, height) => {
    const { page, places } = layOut(width, height, counts);
    expect(areaOf(boxOfPage(page)) / (width * height)).toBeGreaterThanOrEqual(0.68);
    for (const place of Object.values(places)) expect(place.least).toBeGreaterThanOrEqual(64);
    expect(capacityOf(places.tools)).toBeGreaterThanOrEqual(6);
    expect(capacityOf(places.colours)).toBeGreaterThanOrEqual(10);
  });

  test.each([
    [750, 342],
    [375, 667],
  ])('at %i by %i ten pans show, and little of the table is bare', (width, height) => {
    const { page, places } = layOut(width, height, counts);
    expect(capacityOf(places.colours)).toBeGreaterThanOrEqual(10);
    const used = [boxOfPage(page), ...Object.values(places)].map(areaOf);
    expect(used.reduce((sum, area) => sum + area)).toBeGreaterThan(0.85 * width * height);
  });
});

test('a window with no size has no layout', () => {
  expect(layOut(0, 0, COUNTS)).toBeUndefined();
});

test("in a window of any size the page keeps half its scale, and the slider's knob a button's length to travel", () => {
  const sizes = [[340, 320]];
  for (let long = 320; long < 1500; long += 173) {
    for (let short = 240; short <= Math.min(long, 1100); short += short < 440 ? 33 : 160)
      sizes.push([long, short], [short, long]);
  }
  const collapsed = sizes.filter(([across, down]) => {
    const { page, places } = layOut(across, down, COUNTS);
    const { width, height, isUpright, least } = places.size;
    const full = Math.min(Math.max(across, down) / 512, Math.min(across, down) / 384);
    const travel = isUpright ? height - width : width - height;
    return travel < least - 1e-6 || page.scale < full / 2;
  });
  expect(collapsed).toEqual([]);
});
