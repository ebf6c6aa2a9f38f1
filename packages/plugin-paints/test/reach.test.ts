import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { paints } from '../src';

const open = () => openPage([paper, paints]);
const matter = (page, rect) => {
  const { pigment, water, goop, dust } = page.look(rect).paper;
  return pigment + water + goop + dust;
};
/** A path 3 cells outside each edge, and the outermost cells beside it. */
const EDGES = [
  [
    [
      [-3, 100],
      [-3, 200],
    ],
    [0, 100, 1, 100],
  ],
  [
    [
      [515, 200],
      [515, 100],
    ],
    [511, 100, 1, 100],
  ],
  [
    [
      [100, -3],
      [200, -3],
    ],
    [100, 0, 100, 1],
  ],
  [
    [
      [200, 387],
      [100, 387],
    ],
    [100, 383, 100, 1],
  ],
];

test.each(['brush', 'crayon', 'squeeze', 'spray', 'pour', 'sift'])(
  'a big %s run along just outside each edge marks it, and the eraser takes that from there',
  (tool) => {
    const page = open();
    for (const [path, rim] of EDGES) {
      const laid = matter(page.use(tool, path, 0.3, { size: 1 }).wait(0.25), rim);
      expect(laid).toBeGreaterThan(1);
      expect(matter(page.use('eraser', path, 0.1, { size: 1 }), rim)).toBeLessThan(0.05 * laid);
    }
    expectLedgerToClose(page.world);
  },
);

test('a brush that comes down beyond a corner colours its last cell', () => {
  const page = open();
  for (const [x, y] of [
    [0, 0],
    [511, 0],
    [0, 383],
    [511, 383],
  ]) {
    page.tap('brush', x + (x ? 6 : -6), y + (y ? 6 : -6), { size: 1 });
    expect(page.look([x, y, 1, 1]).paper.pigment).toBeGreaterThan(0.2);
  }
});

test('a spray far off the page makes nothing', () => {
  expect(open().tap('spray', -100, 50).ledger.goop.added).toBe(0);
});

test.each([
  ['dot', 0],
  ['line', 60],
])('a pen that lands lightly and then presses makes a whole %s, and no blob', (_, length) => {
  const draw = (force) => {
    const page = open().down('a', 'brush', 100, 100, { size: 1, force });
    for (let n = 0; n <= 10; n++) page.move('a', 100 + (n * length) / 10, 100, { force: 0.5 });
    return page.up('a');
  };
  const [pen, finger] = [draw(0.25), draw(0.5)];
  // The ring that the brush gains as it widens from 16.5 cells to 22.
  const ring = [117, 97, 4, 6];
  expect(matter(pen, ring) / matter(finger, ring)).toBeCloseTo(1, 1);
  expect(matter(pen) / matter(finger)).toBeLessThan(1.02);
});
