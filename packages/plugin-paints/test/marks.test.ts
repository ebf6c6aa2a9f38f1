import { cellAt } from '@splodge/kernel';
import { paper, spotAt } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { paints } from '../src';

const [YELLOW, BLACK, BLUE] = ['#ffdf20', '#1c1c1c', '#1f6fe0'];
const channels = (colour) => [16, 8, 0].map((shift) => (colour >>> shift) & 255);

function open() {
  const page = openPage([paper, paints]);
  const api = page.api(paper);
  const { marks } = api;
  const coverAt = (x, y) =>
    Math.max(marks.coatAt(spotAt(x, y)) >>> 24, marks.inkAt(spotAt(x, y)) >>> 24) / 255;
  /** The colour that the wash on top of a coat lets through, as the sheet's shader is given it. */
  const glazeAt = (x, y) => {
    const bytes = page.world.pictures.get('paper.glaze').pack((y >> 4) * 32 + (x >> 4));
    const at = 4 * (16 * (y & 15) + (x & 15));
    return [...bytes.subarray(at, at + 3)];
  };
  return { page, api, marks, coverAt, glazeAt };
}

const ACROSS = [
  [100, 100],
  [300, 100],
];
const DOWN = [
  [200, 40],
  [200, 160],
];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const steps = (from, to, by) => Array.from({ length: (to - from) / by }, (_, n) => from + n * by);

test.each(trials())('the finest felt pen is even, and at most 0.5 mm wide ($seed)', ({ at }) => {
  const { page, coverAt } = open();
  page.use('felt-pen', [at(-60, 0), at(60, 0)], 0.7, { size: 0 });
  const widths = steps(-50, 50, 2).map(
    (from) =>
      6 *
      mean(
        steps(from, from + 2, 0.1).flatMap((ahead) =>
          steps(-3, 3, 0.1).map((aside) => coverAt(...at(ahead, aside))),
        ),
      ),
  );
  // A cell is 0.58 mm.
  expect(0.58 * mean(widths)).toBeLessThanOrEqual(0.5);
  expect(Math.min(...widths)).toBeGreaterThan(0.85 * Math.max(...widths));
});

test.each(trials().flatMap((trial) => ['felt-pen', 'pencil'].map((tool) => ({ ...trial, tool }))))(
  'two of the finest $tool lines 2.5 cells apart stay two ($seed)',
  ({ at, tool }) => {
    const { page, coverAt } = open();
    for (const aside of [0, 2.5]) page.use(tool, [at(-60, aside), at(60, aside)], 0.5, { size: 0 });
    const along = (aside) => mean(steps(-50, 50, 0.5).map((ahead) => coverAt(...at(ahead, aside))));
    expect(Math.min(along(0), along(2.5))).toBeGreaterThan(0.35);
    expect(along(1.25)).toBeLessThan(0.03);
  },
);

test('felt pen is the colour of its pan at any speed, dry at once, and darker where it crosses', () => {
  for (const seconds of [0.1, 4]) {
    const { page, marks } = open();
    page
      .use('felt-pen', ACROSS, seconds, { colour: BLUE })
      .use('felt-pen', DOWN, seconds, { colour: BLUE });
    expect(page.look().paper.water).toBe(0);
    for (let x = 110; x < 190; x += 0.5)
      channels(marks.inkAt(spotAt(x, 100))).forEach((level, at) => {
        expect(Math.abs(level - channels(0x1f6fe0)[at])).toBeLessThan(8);
      });
    const green = channels(marks.inkAt(spotAt(200, 100)))[1];
    expect(green).toBeLessThan(0.92 * 0x6f);
    expect(green).toBeGreaterThan(0.6 * 0x6f);
  }
});

test('a puddle makes black felt pen run, and the blue goes further than the yellow', () => {
  const { page, api } = open();
  page.use('felt-pen', ACROSS, 0.5, { colour: BLACK }).spread('water', [200, 100], 16, 2).wait(5);
  const blueness = (y) =>
    api.pigmentAt(cellAt(200, y), 'blue') / api.pigmentAt(cellAt(200, y), 'yellow');
  expect(api.dampPigmentAt(cellAt(200, 107))).toBeGreaterThan(0.1);
  expect(blueness(107)).toBeGreaterThan(2 * blueness(100));
  expectLedgerToClose(page.world);
});

test('pencil is darker with pressure', () => {
  const [light, heavy] = [0.2, 0.9].map((force) => {
    const { page, coverAt } = open();
    page.down('a', 'pencil', 100, 100, { force }).move('a', 300, 100, { force }).wait(0.1).up('a');
    return mean(steps(110, 290, 0.5).map((x) => coverAt(x, 100)));
  });
  expect(heavy).toBeGreaterThan(1.5 * light);
});

test.each([
  ['pencil', true],
  ['chalk', true],
  ['crayon', false],
  ['felt-pen', false],
])('a finger across %s smudges it: %s', (tool, smudges) => {
  for (const way of [1, -1]) {
    const { page, coverAt } = open();
    page.use(tool, ACROSS, 0.5, { size: 0.3 });
    for (let y = -30; y < 30; y += 3) {
      const foot = { radius: 6, pressure: 0.5, firmness: 0.15, slip: 1 };
      page.press({ ...foot, x: 200, y: 100 + way * y, sweptY: 3 * way });
    }
    const beside = (y) => mean(steps(197, 203, 0.5).map((x) => coverAt(x, y)));
    expect(beside(100 + 9 * way) > 0.1).toBe(smudges);
    expect(beside(100 - 9 * way)).toBe(0);
    expect(beside(100)).toBeGreaterThan(0.3);
    expectLedgerToClose(page.world);
  }
});

test('chalk sheds dust, and water washes it away', () => {
  const { page, coverAt } = open();
  page.use('chalk', ACROSS, 0.5);
  expect(page.look().paper.dust).toBeGreaterThan(0.5);
  page.spread('water', [200, 100], 20, 1.5).wait(4);
  expect(mean(steps(190, 210, 0.5).map((x) => coverAt(x, 100)))).toBe(0);
  expect(mean(steps(110, 130, 0.5).map((x) => coverAt(x, 100)))).toBeGreaterThan(0.6);
  expectLedgerToClose(page.world);
});

test.each(['brush', 'felt-pen', 'crayon', 'poster-brush'])(
  'yellow poster paint covers black %s that has dried',
  (tool) => {
    const { page, marks, glazeAt } = open();
    page.use(tool, ACROSS, 0.5, { colour: BLACK }).send({ do: 'skip', seconds: 120 });
    page.use('poster-brush', DOWN, 0.5, { colour: YELLOW });
    const spot = spotAt(200, 100);
    expect(marks.coatAt(spot) >>> 24).toBe(255);
    expect(channels(marks.coatAt(spot))[0]).toBeGreaterThan(215);
    expect(marks.inkAt(spot)).toBe(0);
    expect(glazeAt(200, 100)).toEqual([255, 255, 255]);
    expectLedgerToClose(page.world);
  },
);

test('poster paint covers paint from the tube that has set', () => {
  const { page, api } = open();
  page.use('squeeze', ACROSS, 0.5, { colour: BLACK }).send({ do: 'skip', seconds: 3600 });
  const black = api.pigmentAt(cellAt(200, 100), 'black');
  page.use('poster-brush', DOWN, 0.5, { colour: YELLOW });
  expect(api.pigmentAt(cellAt(200, 100), 'black')).toBeLessThan(0.02 * black);
  expectLedgerToClose(page.world);
});

test('poster paint does not run out', () => {
  const { page, coverAt } = open();
  page.use(
    'poster-brush',
    steps(20, 380, 20).map((y, n) => [n % 2 ? 480 : 30, y]),
    6,
  );
  expect(coverAt(255, 350)).toBe(1);
});

test('a later wash tints poster paint, and not wax', () => {
  for (const [tool, isTinted] of [
    ['poster-brush', true],
    ['crayon', false],
  ]) {
    const { page, glazeAt } = open();
    page.use(tool, ACROSS, 0.5, { colour: YELLOW }).send({ do: 'skip', seconds: 60 });
    page.use('brush', DOWN, 0.5, { colour: BLUE }).send({ do: 'skip', seconds: 60 });
    expect(glazeAt(200, 100)[0] < 150).toBe(isTinted);
  }
});

test('poster paint comes off on a touch, and mixes, only while it is wet', () => {
  for (const [seconds, isWet] of [
    [1, true],
    [10, false],
  ]) {
    const { page, api, marks } = open();
    page.use('poster-brush', ACROSS, 0.3, { colour: BLUE }).wait(seconds);
    const lifted = api.consume(cellAt(120, 100), { water: 1, goop: 1, dust: 1, colour: 1 }, 'test');
    expect(lifted > 0.1).toBe(isWet);
    page.use('poster-brush', DOWN, 0.3, { colour: YELLOW, size: 0.8 });
    const across = steps(190, 210, 0.5).map((x) => channels(marks.coatAt(spotAt(x, 100))));
    // It mixes in streaks. An even tint would look like clear paint.
    expect(across.some(([red, green]) => green > red)).toBe(isWet);
    expect(across.some(([red, green]) => red > green + 15)).toBe(true);
    expectLedgerToClose(page.world);
  }
});

test.each(trials())(
  'crayon and poster paint show on a wash that is still wet ($seed)',
  ({ at }) => {
    const { page, coverAt, glazeAt } = open();
    page.use('brush', [at(-70, 0), at(70, 0)], 0.5, { colour: BLUE, size: 1 });
    page.use('crayon', [at(-40, -12), at(0, -12)], 0.3, { colour: BLACK });
    page.use('poster-brush', [at(-50, 5), at(50, 5)], 0.4, { colour: YELLOW, size: 0.6 });
    page.send({ do: 'skip', seconds: 60 });
    expect(mean(steps(-38, -2, 0.5).map((ahead) => coverAt(...at(ahead, -12))))).toBeGreaterThan(
      0.5,
    );
    const reds = steps(-30, 30, 1).map((ahead) => glazeAt(...at(ahead, 5).map(Math.floor))[0]);
    expect(mean(reds)).toBeGreaterThan(215);
    expectLedgerToClose(page.world);
  },
);

test.each(['felt-pen', 'pencil', 'chalk', 'crayon', 'poster-brush'])(
  'the eraser takes all of %s',
  (tool) => {
    const { page } = open();
    page.use(tool, ACROSS, 0.3, { size: 0.2 });
    expect(page.look().paper.pigment).toBeGreaterThan(20);
    page.use('eraser', ACROSS, 0.3, { size: 1 });
    expect(page.look().paper.pigment).toBe(0);
    expectLedgerToClose(page.world);
  },
);
