import { cellAt } from '@splodge/kernel';
import { expect, test } from 'vitest';
import { spotAt } from '../src';
import { meddler, openSheet } from './sheet';

test('lines and a photo outlast the eraser and a save, and come off together', () => {
  const { page, api } = openSheet();
  const { marks } = api;
  const spot = spotAt(100.7, 50.2);
  marks.printLine(spot, 1);
  marks.printPhoto(spot, 0xff3366cc);
  api.clear(cellAt(100, 50), 1, 'eraser');
  const saved = page.world.snapshot();
  marks.unprint(spot);
  expect([marks.lineAt(spot), marks.photoAt(spot)]).toEqual([0, 0]);
  page.world.restore(saved);
  expect([marks.lineAt(spot), marks.photoAt(spot)]).toEqual([1, 0xff3366cc]);
  expect([marks.lineAt(spotAt(-1, 0)), marks.photoAt(spotAt(-1, 0))]).toEqual([0, 0]);
});

test("a plugin's own stock is saved by name, and keeps its colour without that plugin", () => {
  const foil = { id: 'foil', colour: '#c0c0c8', tooth: 0 };
  const { page, api } = openSheet(meddler(({ stocks }) => stocks.add(foil)));
  const before = page.world.snapshot();
  page.world.send({ do: 'paper', stock: 'foil' });
  expect(api.stock).toBe(foil);
  expect(api.grainAt(cellAt(31, 77))).toBe(0.5);

  const plain = openSheet();
  plain.page.world.restore(page.world.snapshot());
  expect(plain.api.stock).toEqual({ id: 'foil', colour: '#c0c0c8' });

  page.world.restore(before);
  expect(api.stock.id).toBe('watercolour');
  expect(api.grainAt(cellAt(31, 77))).toBe(plain.api.grainAt(cellAt(31, 77)));
  expect(() => page.world.send({ do: 'paper', stock: 'tin' })).toThrow(/tin/);
});
