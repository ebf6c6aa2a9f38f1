import { GRAVITY } from '@splodge/kernel';
import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { lumps } from '../src';
import { castMould } from '../src/mould';
import { oval, tablet } from '../src/outline';
import { KINDS, open } from './page';

test('a mould measures a slab and a dome as the textbook does', () => {
  const slab = castMould([{ outline: tablet(20, 5, 0.01), height: 2, isFlat: true }]);
  expect(slab.volume).toBe(40 * 10 * 2);
  expect(slab.gyration).toBeCloseTo(Math.sqrt((40 ** 2 + 10 ** 2) / 12), 9);

  const dome = castMould([{ outline: oval(3, -2, 15), height: 9 }]);
  expect(dome.volume / ((2 / 3) * Math.PI * 15 ** 2 * 9)).toBeCloseTo(1, 1);
  expect(dome.gyration / (15 * Math.sqrt(2 / 5))).toBeCloseTo(1, 1);
  expect([dome.centreX, dome.centreY]).toEqual([expect.closeTo(3, 2), expect.closeTo(-2, 2)]);
});

test.each(KINDS)(
  'the %s has exactly its volume in the cells, wherever it lies and however it is turned',
  (kind) => {
    const { page, body, inCells, api } = open();
    page.place(kind, 200, 200);
    const { volume } = page.thing(kind);
    const first = api.depth.data.slice();
    for (let n = 1; n <= 24; n++) {
      const pose = { x: 200 + 7.37 * n, y: 200 - 3.11 * n, angle: 0.2713 * n };
      Object.assign(body(kind), pose);
      page.wait(1 / 60);
      const laid = inCells();
      expect(laid.volume).toBe(volume);
      expect(Math.hypot(laid.x - pose.x, laid.y - pose.y)).toBeLessThan(0.15);
      expect(laid.marked).toBe(laid.cells);
    }
    Object.assign(body(kind), { x: 200, y: 200, angle: 0 });
    page.wait(1 / 60);
    expect(api.depth.data.every((depth, cell) => depth === first[cell])).toBe(true);
  },
);

test.each(['pen', 'banana'])(
  'a push at the end of a %s turns it by the radius of gyration of its cells',
  (kind) => {
    const { page, body, inCells } = open();
    page.place(kind, 200, 200);
    const { gyration } = inCells();
    const arm = 20;
    const y = 200 - body(kind).radius - 1;
    page.press({ x: 200 + arm, y, radius: 2, sweptY: 3, vy: 180, mass: 2, height: 10 });
    // ω = J·arm / (m·k²), and v = J/m.
    const { spin, vy } = body(kind);
    expect(vy).toBeGreaterThan(20);
    expect(spin / ((vy * arm) / gyration ** 2)).toBeCloseTo(1, 1.7);
  },
);

test('a push at its middle slides a pen without turning it', () => {
  const { page } = open();
  page.place('pen', 200, 100);
  page.press({ x: 200, y: 95, radius: 2, sweptY: 2, vy: 100, mass: 2, height: 10 }).wait(1);
  expect(page.thing('pen').y).toBeGreaterThan(150);
  expect(page.thing('pen').angle).toBeCloseTo(0, 6);
});

test('a flicked pen knocks a cup on', () => {
  const { page } = open();
  page.place('cup', 300, 200).place('pen', 200, 200, { vx: 400 }).wait(2);
  expect(page.thing('cup').x).toBeGreaterThan(320);
  expect(page.thing('pen').x).toBeLessThan(page.thing('cup').x - 14);
});

test('a thrown banana stops in v²/(2·g·grip)', () => {
  const { page, body } = open();
  page.place('banana', 50, 200, { vx: 250 }).wait(2);
  expect(
    (page.thing('banana').x - 50) / (250 ** 2 / (2 * GRAVITY * body('banana').grip)),
  ).toBeCloseTo(1, 2);
});

test('a sliding apple shoves wet paint out of its way, and loses none', () => {
  const { page } = open();
  page.spread('paint', [200, 200], 18, 1.2);
  const inTrack = () => page.look([185, 195, 30, 10]).paper.goop;
  const before = inTrack();
  page.place('apple', 150, 200, { vx: 300 }).wait(0.6);
  expect(page.thing('apple').x).toBeGreaterThan(235);
  expect(inTrack()).toBeLessThan(before / 2);
  expectLedgerToClose(page.world);
});

test('a lump that slides through paint draws a fading streak beyond it, and takes the rest along', () => {
  const { page } = open();
  page.spread('paint', [100, 150], 10, 1.2, { to: [100, 250] });
  page.place('apple', 60, 200, { vx: 300 }).wait(2);
  const [near, far] = [160, 240].map((x) => page.look([x, 180, 30, 40]).paper.goop);
  expect(far).toBeGreaterThan(0.5);
  expect(near).toBeGreaterThan(2 * far);
  expectLedgerToClose(page.world);
  page
    .use(
      'apple',
      [
        [page.thing('apple').x, 200],
        [page.thing('apple').x, 420],
      ],
      2,
    )
    .wait(0.2);
  expect(page.things).toEqual([]);
  expectLedgerToClose(page.world);
});

test('a lump covers no cells while it is in the air, or once it is put away', () => {
  const { page, inCells, sheet } = open();
  page.place('orange', 100, 100, { z: 40 }).wait(0.2);
  expect(inCells().cells).toBe(0);
  page.wait(2);
  expect(inCells().volume).toBe(page.thing('orange').volume);
  page.use(
    'orange',
    [
      [100, 100],
      [-30, 100],
    ],
    0.6,
  );
  expect(page.things).toEqual([]);
  expect(inCells().cells).toBe(0);
  expect(sheet.solid.data.some((mark) => mark > 0)).toBe(false);
  expect(page.ledger.goop.present).toBe(0);
  expectLedgerToClose(page.world);
});

test('two lumps that are set down on each other part, and both stay whole in the cells', () => {
  const { page, inCells } = open();
  page.place('card', 200, 200).place('pebble', 204, 200);
  const volume = page.thing('card').volume + page.thing('pebble').volume;
  page.wait(0.2, () => {
    const laid = inCells();
    expect(laid.volume).toBe(volume);
    expect(laid.marked).toBe(laid.cells);
  });
  expect(page.thing('pebble').x - page.thing('card').x).toBeGreaterThan(25);
});

test('a lump that lies still writes nothing', () => {
  const { page, api } = open();
  page.place('banana', 200, 200, { vx: 50 }).wait(1);
  api.depth.stamps.fill(0);
  api.depth.newest = -1;
  page.wait(0.5);
  expect(api.depth.newest).toBe(-1);
});

test('cards take the pictures in turn, or the one that is asked for', () => {
  const { page } = open();
  for (let n = 0; n < 7; n++) page.tap('card', 50 + 60 * n, 100);
  page.place('card', 100, 300, { design: 4 });
  expect(page.things.map(({ design }) => design)).toEqual([1, 2, 3, 4, 5, 6, 1, 4]);
  expect(() => page.place('card', 200, 300, { design: 7 })).toThrow(/design/);
  expect(() => page.place('card', 200, 300, { design: 1.5 })).toThrow(/whole number/);
});

const ROCK = {
  ...{ id: 'rock', mass: 2, radius: 60, halfLength: 0, bounce: 0, grip: 1, firmness: 1 },
  ...{ voice: 'pebble', reliefs: [{ height: 2, isFlat: true, outline: oval(0, 0, 60) }] },
};
const defining = (sort) => ({
  id: 'quarry',
  version: '1.0.0',
  requires: { lumps: '^1.0.0' },
  setup: (context) => context.require(lumps).define({ ...ROCK, ...sort }),
});

test("another plugin's lump lies whole in its cells, however large", () => {
  const { page, inCells } = open(defining({}));
  page.place('rock', 256, 192, { angle: 0.7 });
  expect(inCells().volume / (2 * Math.PI * 60 * 60)).toBeCloseTo(1, 1);
  expect(inCells().y).toBeCloseTo(192, 0);
});

const [YOLK, PEEL] = ['yolk', 'peel'].map((material) => ({ material, falls: 'heap' }));
test.each([
  [{ reliefs: [] }, 'cover no cell'],
  [{ strength: 1 }, 'no flesh'],
  [{ flesh: [] }, 'flesh is empty'],
  [{ flesh: [{ ...YOLK, material: 'yoke' }] }, 'yoke'],
  [{ flesh: [{ ...YOLK, share: 0.5 }] }, 'has no share'],
  [{ flesh: [YOLK, PEEL] }, 'needs a share'],
  [{ flesh: [YOLK, { ...PEEL, share: 1 }] }, 'less than 1'],
])('a lump with %j is refused by name', (sort, fault) => {
  expect(() => open(defining(sort))).toThrow(new RegExp(`the lump 'rock'.*${fault}`));
});

test('in a crowd, an orange is still seen to turn in every step that it rolls', () => {
  const { page } = open();
  page.place('orange', 60, 40, { vx: 60 });
  for (let n = 0; n < 14; n++) page.place('strawberry', 40, 80 + 21 * n, { vx: 150 });
  const angles = [];
  page.wait(0.3, () =>
    page.world.hooks.show.call({ add: (_figure, { y, angle }) => y < 65 && angles.push(angle) }),
  );
  expect(angles).toHaveLength(18);
  // About a cell a step, over its radius of 14.5.
  for (const [n, angle] of angles.slice(1).entries())
    expect(angle - angles[n]).toBeCloseTo(0.06, 1);
});
