import { cellAt, DT } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { paints } from '../src';

const open = () => openPage([paper, paints]);
const LINE = [
  [150, 120],
  [290, 190],
];
const pigment = (page, rect) => page.look(rect).paper.pigment;

test.each([
  ['brush', 0, 0, 0.1],
  ['brush', 0.4, 1, 2],
  ['brush', 1, 5, 0.1],
  ['crayon', 0.4, 0, 0.5],
  ['squeeze', 0, 5, 2],
  ['squeeze', 1, 0, 0.1],
])('the eraser takes a %s stroke of size %s that is %s s old, in %s s', (tool, size, age, time) => {
  const page = open().use(tool, LINE, 0.4, { size }).wait(age);
  const before = pigment(page);
  page.use('eraser', [...LINE, LINE[0]], time, { size }).wait(0.5);
  expect(pigment(page) / before).toBeLessThan(0.05);
  expectLedgerToClose(page.world);
});

test.each([0.05, 2])(
  'a track rubbed through a wet wash in %s s stays clean as it dries',
  (time) => {
    const page = open();
    for (const y of [160, 190, 220])
      page.use(
        'brush',
        [
          [150, y],
          [350, y],
        ],
        0.3,
        { size: 1 },
      );
    // The default eraser is 9.3 cells in radius.
    const [track, beside] = [
      [242, 100, 16, 180],
      [200, 100, 39, 180],
    ];
    const before = [pigment(page, track), pigment(page, beside)];
    page
      .use(
        'eraser',
        [
          [250, 100],
          [250, 280],
        ],
        time,
      )
      .wait(3)
      .send({ do: 'skip', seconds: 60 });
    expect(pigment(page, track) / before[0]).toBeLessThan(0.01);
    expect(pigment(page, beside) / before[1]).toBeCloseTo(1, 1);
  },
);

test('a fast scribble with the eraser reaches the point at which it turns back', () => {
  const page = open().spread('paint', [300, 100], 3, 1);
  page.use(
    'eraser',
    [
      [100, 100],
      [300, 100],
      [100, 100],
    ],
    4 / 60,
  );
  expect(pigment(page)).toBe(0);
});

test.each([0, 10])('the sponge takes tube paint that is %s s old in one pass', (age) => {
  const page = open().use('squeeze', LINE, 0.4).send({ do: 'skip', seconds: age });
  const before = pigment(page);
  expect(pigment(page.use('sponge', LINE, 0.3)) / before).toBeLessThan(0.05);
  expectLedgerToClose(page.world);
});

test('each of four erasers at once keeps its track within half of its radius', () => {
  const page = open().spread('flour', [200, 192], 120, 0.5);
  const rows = [110, 165, 220, 275];
  const isCleanAt = (x, y) => page.api(paper).dustAt(cellAt(x, y)) === 0;
  for (const y of rows) page.down(`${y}`, 'eraser', 150, y, { size: 1 });
  for (let x = 152; x < 230; x += 4) {
    for (const y of rows) page.move(`${y}`, x, y);
    page.wait(DT);
    // Its radius is 26, and any stroke trails by half a move.
    for (const y of rows) expect(isCleanAt(x + 26 - 26 / 2 - 2 - 1, y), `${x}, ${y}`).toBe(true);
  }
  for (const y of rows) expect(isCleanAt(257, y)).toBe(false);
  page.wait(0.1);
  for (const y of rows) expect(isCleanAt(228 + 24, y)).toBe(true);
  expectLedgerToClose(page.world);
});

test('four erasers take turns, and each rubs out all the moves that fit in a piece', () => {
  const page = open().spread('flour', [200, 192], 150, 0.5);
  const rows = [110, 165, 220, 275];
  const frontOf = (y) => {
    let x = 150;
    while (page.api(paper).dustAt(cellAt(x, y)) === 0) x++;
    return x;
  };
  for (const y of rows) page.down(`${y}`, 'eraser', 150, y, { size: 1 });
  for (let step = 1; step <= 24; step++) {
    const before = rows.map(frontOf);
    for (const y of rows) page.move(`${y}`, 150 + 4 * step, y);
    page.wait(DT);
    const gains = rows.map((y, n) => frontOf(y) - before[n]).filter(Boolean);
    // Three moves of 4 cells fit in half of its radius of 26.
    if (step > 12) expect([[12], [12, 12]]).toContainEqual(gains);
  }
});
