import { cellAt } from '@splodge/kernel';
import { paper, spotAt } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { paints } from '../src';

const [RED, BLUE, BLACK] = ['#e8283c', '#1f6fe0', '#1c1c1c'];
const TOOLS = ['felt-pen', 'pencil', 'crayon', 'chalk', 'poster-brush'];
const RADIUS = 45;

function open() {
  const page = openPage([paper, paints]);
  const { marks } = page.api(paper);
  const isFilled = ([x, y], colour) =>
    marks.coatAt(spotAt(x, y)) === 0xff000000 + Number.parseInt(colour.slice(1), 16);
  /** The four spots of the cell, as they look. */
  const shownAt = ([x, y]) => {
    const shown = new Int32Array(4);
    marks.coloursOn(cellAt(x, y), shown);
    return [...shown].map((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
  };
  const pour = ([x, y], colour) => page.tap('bucket', x, y, { colour }).wait(1);
  return { page, marks, isFilled, shownAt, pour };
}

/** A wobbly ring whose ends are `gap` cells apart. */
function ring(at, gap, radius = RADIUS) {
  const half = Math.asin(gap / 2 / radius);
  return Array.from({ length: 41 }, (_, n) => {
    const angle = half + ((2 * Math.PI - 2 * half) * n) / 40;
    const out = radius + Math.sin(5 * angle) * Math.sin(angle / 2);
    return at(out * Math.cos(angle), out * Math.sin(angle));
  });
}
const round = (at, radius) =>
  Array.from({ length: 24 }, (_, n) =>
    at(radius * Math.cos(n * 0.2618), radius * Math.sin(n * 0.2618)),
  );

test.each(
  trials().flatMap((trial, n) => [0, 1].map((k) => ({ ...trial, tool: TOOLS[(2 * n + k) % 5] }))),
)('a $tool ring with a gap of 8 cells holds the paint, with no halo ($seed)', ({ at, tool }) => {
  const { page, isFilled, shownAt, pour } = open();
  page.use(tool, ring(at, 8), 0.6, { colour: BLACK, size: 0.1 });
  pour(at(-10, 5), RED);
  for (const point of round(at, RADIUS - 8)) expect(isFilled(point, RED)).toBe(true);
  for (const point of round(at, RADIUS + 9)) expect(isFilled(point, RED)).toBe(false);
  // From the middle out to the line, no spot is left as pale as paper.
  for (const angle of [1, 2, 3, 4, 5]) {
    const line = RADIUS + Math.sin(5 * angle) * Math.sin(angle / 2);
    for (let out = 30; out < line - 1.5; out += 0.5) {
      const shown = shownAt(at(out * Math.cos(angle), out * Math.sin(angle)));
      expect(Math.max(...shown.map(([, green]) => green))).toBeLessThan(170);
    }
  }
  expectLedgerToClose(page.world);
});

test('paint runs out through a gap of 20 cells, and colours the background', () => {
  const [{ at }] = trials();
  const { page, isFilled, pour } = open();
  page.use('felt-pen', ring(at, 20), 0.6, { size: 0.1 });
  pour(at(0, 0), RED);
  for (const corner of [
    [0, 0],
    [511, 0],
    [0, 383],
    [511, 383],
  ])
    expect(isFilled(corner, RED)).toBe(true);
});

test('paint is seen to spread, and a second tap does not hurry it', () => {
  const { page, isFilled } = open();
  page.tap('bucket', 100, 100, { colour: RED }).wait(0.1).tap('bucket', 102, 101, { colour: RED });
  expect([isFilled([105, 100], RED), isFilled([480, 350], RED)]).toEqual([true, false]);
  page.wait(0.9);
  expect(isFilled([480, 350], RED)).toBe(true);
});

test.each(['felt-pen', 'crayon'])(
  'a second colour replaces the first right up to the %s, and leaves the line',
  (tool) => {
    const [{ at }] = trials();
    const { page, isFilled, shownAt, pour } = open();
    page.use(tool, ring(at, 0), 0.6, { colour: BLACK, size: 0.2 });
    pour(at(0, 0), RED);
    pour(at(0, 0), BLUE);
    expect(isFilled(at(20, 0), BLUE)).toBe(true);
    expect(isFilled(at(70, 0), BLUE)).toBe(false);
    const across = Array.from({ length: 60 }, (_, n) => shownAt(at(-30 - n / 2, 0))).flat();
    expect(across.filter(([red, green]) => red > green + 60)).toEqual([]);
    expect(across.filter((channels) => Math.max(...channels) < 80).length).toBeGreaterThan(8);
    expectLedgerToClose(page.world);
  },
);

test.each(trials())('a second colour does not seep out under a printed line ($seed)', ({ at }) => {
  const { marks, pour } = open();
  const [x, y] = at(20, 10);
  const outside = [];
  for (let dy = -40; dy < 40; dy += 0.5) {
    for (let dx = -40; dx < 40; dx += 0.5) {
      const out = Math.hypot(dx, dy) - 30;
      if (Math.abs(out) < 1.4) marks.printLine(spotAt(x + dx, y + dy), 1);
      else if (out > 0) outside.push(spotAt(x + dx, y + dy));
    }
  }
  pour([x, y], RED);
  pour([x, y], BLUE);
  expect(outside.filter((spot) => marks.coatAt(spot) !== 0).length).toBe(0);
});

test('it fills a star to its tips, and a ring that is smaller than the widest gap', () => {
  const { page, isFilled, pour } = open();
  const point = (n, radius) => [
    150 + radius * Math.sin(n * 0.6283),
    150 - radius * Math.cos(n * 0.6283),
  ];
  for (let n = 0; n < 10; n++)
    page.use('felt-pen', [point(n, n % 2 ? 22 : 80), point(n + 1, n % 2 ? 80 : 22)], 0.1, {
      size: 0,
    });
  page.use(
    'felt-pen',
    ring((x, y) => [350 + x, 150 + y], 0, 4.5),
    0.4,
    { size: 0 },
  );
  pour([150, 150], RED);
  pour([350, 150], BLUE);
  for (let n = 0; n < 10; n += 2) expect(isFilled(point(n, 70), RED)).toBe(true);
  expect([isFilled([350, 150], BLUE), isFilled([360, 150], BLUE)]).toEqual([true, false]);
});

test('a printed line holds it, and so does white crayon on white paper', () => {
  const { page, marks, isFilled, pour } = open();
  for (let y = 0; y < 384; y += 0.5) marks.printLine(spotAt(100, y), 1);
  page.use(
    'crayon',
    [
      [200, 0],
      [200, 384],
    ],
    0.3,
    { colour: '#ffffff' },
  );
  pour([150, 200], RED);
  expect([50, 150, 250].map((x) => isFilled([x, 20], RED))).toEqual([false, true, false]);
});

test('chalk that is washed or rubbed on a fill leaves the fill whole', () => {
  const { page, marks, pour } = open();
  pour([150, 200], RED)
    .wait(3)
    .use(
      'chalk',
      [
        [100, 100],
        [200, 100],
      ],
      0.3,
      { colour: BLUE },
    );
  page.press({ x: 180, y: 110, sweptY: 20, radius: 6, pressure: 0.5, firmness: 0.1, slip: 1 });
  page.spread('water', [120, 100], 12, 1.5).wait(2);
  for (const x of [120, 180]) expect(marks.coatAt(spotAt(x, 100)) >>> 24).toBe(255);
});
