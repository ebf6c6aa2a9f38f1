import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { recipeFor } from '../src';
import { meddler, openSheet, RED } from './sheet';

const CELL = 100 * 512 + 100;
const solids = meddler(({ materials }) => {
  materials.add({ id: 'wax', form: 'goop', colour: '#ffdf20', meltsAt: 60, runniness: 0.8 });
  materials.add({ id: 'glass', form: 'goop', colour: '#bfe4ff' });
});

test('set goop stands still, and runs once it is melted', () => {
  const { page, api, sheet, extent } = openSheet(solids);
  page.spread('wax', [100, 100], 1, 6).wait(1);
  const { cells } = extent(sheet.goop);
  api.melt(CELL, 100);
  expect(sheet.set.data[CELL]).toBe(0);
  for (const cell of [CELL - 1, CELL - 512, CELL - 513]) api.melt(cell, 100);
  page.wait(0.5);
  expect(extent(sheet.goop).cells).toBeGreaterThan(cells);
  api.melt(CELL, -100);
  expect(sheet.set.data[CELL]).toBe(sheet.goop.data[CELL]);
});

test('a scorch only ever deepens', () => {
  const { api, sheet } = openSheet();
  api.scorch(CELL, 0.6);
  api.scorch(CELL, 0.2);
  expect(sheet.scorch.data[CELL]).toBe(153);
});

test('cooked goop takes the new material and its colour, and swollen goop keeps them', () => {
  const { page, api, sheet, read } = openSheet(solids);
  page.spread('wax', [100, 100], 4, 2);
  api.cook(CELL, 'glass', 'cooking');
  api.swell(CELL, 0.5, 'rising');
  expect(api.materials.at(sheet.goopMaterial.data[CELL]).id).toBe('glass');
  expect(read(sheet.goop, 100, 100)).toBe(3);
  for (const [k, share] of recipeFor('#bfe4ff').entries())
    expect(read(sheet.tint[k], 100, 100)).toBeCloseTo(3 * share, 3);
  expectLedgerToClose(page.world);
});

test('coloured water that is frozen and thawed is the same water again', () => {
  const { page, api, sheet, read } = openSheet(solids);
  page.spread('water', [100, 100], 4, 2, { colour: RED });
  const held = () => [sheet.water, ...sheet.wash, sheet.goop].map(({ data }) => data[CELL]);
  const before = held();
  api.freeze(CELL, 1, 'glass', 'freezing');
  expect([sheet.water, sheet.set].map((layer) => read(layer, 100, 100))).toEqual([0, 2]);
  expectLedgerToClose(page.world);
  api.thaw(CELL, 0.7, 'thawing');
  api.thaw(CELL, 100, 'thawing');
  expect(held()).toEqual(before);
  expect(read(sheet.tint, 100, 100)).toBe(0);
  expectLedgerToClose(page.world);
});

test('a cell that a solid covers is saved so, until it is uncovered', () => {
  const { page, api, sheet } = openSheet();
  api.cover(CELL, 700);
  const covered = page.world.snapshot();
  api.cover(CELL, 0);
  expect(sheet.solid.data[CELL]).toBe(0);
  page.world.restore(covered);
  expect(sheet.solid.data[CELL]).toBe(700);
});

test('one cell can be dried ahead of its neighbours, and its colour is then fast', () => {
  const { page, api, sheet, read } = openSheet();
  page.spread('water', [100, 100], 0.5, 0.05, { colour: RED }).wait(0.1);
  api.dry(CELL, 1000);
  // Long enough for every tile to have had a turn at soaking.
  page.wait(8 / 60);
  expect(read([sheet.water, sheet.soaked], 100, 100)).toBe(0);
  expect(read(sheet.soaked, 99, 99)).toBeGreaterThan(0);
  expect(read(sheet.dried, 100, 100)).toBeGreaterThan(0);
  expectLedgerToClose(page.world);
});
