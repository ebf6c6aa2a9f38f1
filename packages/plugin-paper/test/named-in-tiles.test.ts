import { cellAt, TILE_COUNT } from '@splodge/kernel';
import { describe, expect, test } from 'vitest';
import { createLoad } from '../src';
import { meddler, openSheet } from './sheet';

const DUSTS = Array.from({ length: 70 }, (_, n) => `dust-${n}`);
const TILES = Array.from({ length: TILE_COUNT }, (_, tile) => tile);

function open() {
  const dusty = meddler(({ materials }) => {
    for (const id of DUSTS) materials.add({ id, form: 'dust', colour: '#ffffff' });
  });
  const { page, api, sheet } = openSheet(dusty);
  const put = (id, x, y) => {
    const load = createLoad();
    api.make(load, 'test', id, 1);
    api.give(cellAt(x, y), load, 1);
  };
  const tilesWith = (form, wanted) =>
    TILES.filter((tile) => api.mayHaveIn(tile, form, ({ id }) => id === wanted));
  const tileAt = (x, y) => sheet.goop.tileOf(cellAt(x, y));
  return { page, api, sheet, put, tilesWith, tileAt };
}

describe('asking what a tile may have', () => {
  test.each([
    [0, 0],
    [47, 16],
    [290, 207],
    [511, 383],
  ])('one cell at %d, %d is found in its own tile and form alone', (x, y) => {
    const { put, tilesWith, tileAt } = open();
    put('honey', x, y);
    put('oil', x, y);
    expect(tilesWith('goop', 'honey')).toEqual([tileAt(x, y)]);
    expect(tilesWith('film', 'oil')).toEqual([tileAt(x, y)]);
    expect([tilesWith('dust', 'honey'), tilesWith('goop', 'oil')]).toEqual([[], []]);
  });

  test('each of seventy materials that lie side by side is told from the rest', () => {
    const { put, tilesWith, tileAt } = open();
    for (const [n, id] of DUSTS.entries()) put(id, 100 + n, 50);
    expect(DUSTS.map((id) => tilesWith('dust', id))).toEqual(
      DUSTS.map((_, n) => [tileAt(100 + n, 50)]),
    );
  });

  test.each([0, 1])('what lands %d steps after a tile was asked about is found', (steps) => {
    const { page, put, tilesWith, tileAt } = open();
    put(DUSTS[0], 200, 100);
    expect(tilesWith('dust', 'flour')).toEqual([]);
    if (steps > 0) page.world.step();
    put('flour', 201, 101);
    expect(tilesWith('dust', 'flour')).toEqual([tileAt(201, 101)]);
  });

  test('honey is found in every tile that it creeps into', () => {
    const { page, api, sheet, tilesWith } = open();
    const load = createLoad();
    api.make(load, 'test', 'honey', 900);
    api.print(200, 104, 6, load, 1);
    expect(tilesWith('goop', 'honey')).toHaveLength(1);
    for (let step = 0; step < 120; step++) page.world.step();
    const reached = new Set();
    for (const [cell, depth] of sheet.goop.data.entries())
      if (depth > 0) reached.add(sheet.goop.tileOf(cell));
    expect(reached.size).toBeGreaterThan(4);
    expect(tilesWith('goop', 'honey')).toEqual(expect.arrayContaining([...reached]));
  });

  test('it follows an undo and a redo', () => {
    const { page, put, tilesWith, tileAt } = open();
    put('honey', 30, 300);
    const before = page.world.snapshot();
    put('honey', 400, 20);
    const after = page.world.snapshot();
    expect(tilesWith('goop', 'honey')).toHaveLength(2);
    page.world.restore(before);
    expect(tilesWith('goop', 'honey')).toEqual([tileAt(30, 300)]);
    page.world.restore(after);
    expect(tilesWith('goop', 'honey')).toEqual([tileAt(400, 20), tileAt(30, 300)]);
  });
});
