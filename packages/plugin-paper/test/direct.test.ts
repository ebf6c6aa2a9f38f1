import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { CellIterator, createLoad, spotInCell } from '../src';
import { BLUE, meddler, openSheet, RED } from './sheet';

const [ONE_CELL, OTHER] = [100 * 512 + 111, 100 * 512 + 112];

const amountsOn = ({ water, wash, settled, dried, goop, tint, dust, traces }, cell) =>
  [water, ...wash, ...settled, ...dried, goop, ...tint, dust, traces].map(({ data }) => data[cell]);

test.each([0, 0.4])('wet and stain leave what a load would, in water %s deep', (depth) => {
  const { page, api, sheet } = openSheet();
  const load = createLoad();
  api.make(load, 'test', 'water', depth);
  api.give(ONE_CELL, load, 1);
  api.makeColour(load, 'test', BLUE, 0.8);
  if (depth > 0) api.give(ONE_CELL, load, 0.3);
  api.settle(ONE_CELL, load, 1);

  api.wet(OTHER, depth, 'test');
  api.stain(OTHER, BLUE, 0.8, 0.3, 'test');
  expect(amountsOn(sheet, OTHER)).toEqual(amountsOn(sheet, ONE_CELL));
  expectLedgerToClose(page.wait(0.2).world);
});

test('shifted goop takes its name, its colour and its dust to the next tile', () => {
  const grit = meddler(({ materials }) =>
    materials.add({ id: 'grit', form: 'dust', colour: BLUE }),
  );
  const { page, api, sheet } = openSheet(grit);
  const load = createLoad();
  api.make(load, 'test', 'paint', 2, RED);
  api.make(load, 'test', 'grit', 0.5);
  api.give(ONE_CELL, load, 1);
  const before = amountsOn(sheet, ONE_CELL);
  api.shift(ONE_CELL, OTHER, 0.25);
  expect([api.goopAt(OTHER), api.dustAt(OTHER)]).toEqual([0.5, 0.125]);
  expect(api.materialAt(OTHER, 'goop').id).toBe('paint');
  api.shift(ONE_CELL, OTHER, 1);
  expect(amountsOn(sheet, OTHER)).toEqual(before);
  expect(amountsOn(sheet, ONE_CELL).some(Boolean)).toBe(false);
  expectLedgerToClose(page.wait(0.2).world);
});

test('a fill leaves what erasing and coating each spot would', () => {
  const { page, api } = openSheet();
  const { marks } = api;
  const spotsOf = (cell) => [0, 1, 2, 3].map((n) => spotInCell(cell, n));
  for (const spot of [...spotsOf(ONE_CELL), ...spotsOf(OTHER)]) {
    marks.coat(spot, 'wax', 0xe8283c, 0.7, 'test');
    marks.ink(spot, 0x202020, 0.5, 'test');
  }
  for (const spot of spotsOf(ONE_CELL)) {
    marks.erase(spot, 1, 'test');
    marks.coat(spot, 'poured-paint', 0x1f6fe0, 1, 'test');
  }
  marks.fill(OTHER, 'poured-paint', 0x1f6fe0, 'test');
  const read = (spot) =>
    ['coatAt', 'inkAt', 'mediumAt', 'looseAt'].map((what) => marks[what](spot));
  expect(spotsOf(OTHER).map(read)).toEqual(spotsOf(ONE_CELL).map(read));
  expectLedgerToClose(page.world);
});

test.each([
  [100.3, 80.7, 104.1, 83.2, 22, 21.5],
  [3.5, 380.2, -1, 375, 9.4, 7],
  [200, 200, 200, 200, 5, 0.4],
])(
  'a stroke from (%s, %s) visits just what it covers outside its hollow',
  (x, y, toX, toY, radius, hollow) => {
    const expected = [];
    const squared = (toX - x) ** 2 + (toY - y) ** 2 || 1;
    for (let cell = 0; cell < 512 * 384; cell++) {
      const [dx, dy] = [(cell % 512) + 0.5 - x, Math.floor(cell / 512) + 0.5 - y];
      const along = Math.max(0, Math.min(1, (dx * (toX - x) + dy * (toY - y)) / squared));
      const distance = Math.hypot(dx - along * (toX - x), dy - along * (toY - y));
      if (distance < radius + 0.5 && Math.hypot(dx, dy) >= hollow) expected.push(cell);
    }
    const [under, visited] = [new CellIterator(), []];
    for (under.stroke(x, y, toX, toY, radius, hollow); under.next(); ) visited.push(under.cell);
    expect(visited).toEqual(expected);
  },
);
