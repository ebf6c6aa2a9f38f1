import { cellAt, NO_CELL, nearestCell, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { describe, expect, test } from 'vitest';
import { CellIterator, createLoad, ONE, SLOT, SOLUTES } from '../src';
import { meddler, openSheet } from './sheet';

const brine = meddler(({ materials }) => {
  materials.add({ id: 'juice', form: 'liquid', colour: '#ffaa00', solutes: { sugar: 0.25 } });
  materials.add({ id: 'sorbet', form: 'goop', colour: '#ffaa00', meltsAt: -5 });
});

/** One cell with these depths of these materials on it. */
function cellWith(depths, [x, y] = [300.5, 200.5]) {
  const { api } = openSheet(brine);
  const [cell, load] = [cellAt(x, y), createLoad()];
  for (const [id, depth] of Object.entries(depths)) api.make(load, 'test', id, depth);
  const copy = createLoad(2);
  copy.set(load, load.length);
  api.give(cell, load, 1);
  return {
    api,
    cell,
    mixtures: [() => api.mixtureAt(cell), () => api.mixtureIn(copy, load.length)],
  };
}

describe('asking about a cell', () => {
  test.each([[[0, 0]], [[PAGE_WIDTH - 0.01, PAGE_HEIGHT - 0.01]]])(
    'amounts are depths in cells, at %j',
    (point) => {
      const { api, cell } = cellWith({ juice: 2, honey: 3, oil: 0.5, flour: 0.25 }, point);
      api.melt(cell, -1);
      const names = ['water', 'goop', 'setGoop', 'softGoop', 'film', 'dust', 'depth'];
      expect(names.map((name) => api[`${name}At`](cell))).toEqual([2, 3, 1, 2, 0.5, 0.25, 5.5]);
      expect([api.soluteAt(cell, 'sugar'), api.soluteAt(cell, 'acid')]).toEqual([0.5, 0]);
    },
  );

  test('each solute is found by its own name', () => {
    const { api, cell } = cellWith({});
    const load = createLoad();
    for (const k of SOLUTES.keys()) load[SLOT.solutes + k] = k * ONE;
    api.give(cell, load, 1);
    expect(SOLUTES.map((name) => api.soluteAt(cell, name))).toEqual([...SOLUTES.keys()]);
  });

  test('the material is the uppermost that is deep enough, or that of the form asked for', () => {
    const { api, cell } = cellWith({ honey: 3, oil: 0.5, flour: 0.25 });
    const ids = [0, 0.25, 0.5, 3].map((depth) => api.materialAt(cell, undefined, depth)?.id);
    expect(ids).toEqual(['flour', 'oil', 'honey', undefined]);
    expect(api.materialAt(cell, 'goop').id).toBe('honey');
  });

  test('a material that has gone is no longer named', () => {
    const { api, cell } = cellWith({ honey: 3, flour: 1 });
    expect(api.isBareAt(cell)).toBe(false);
    api.clear(cell, 1, 'test');
    const isNamed = api.mixtureAt(cell).some(() => true);
    expect([api.materialAt(cell), isNamed, api.isBareAt(cell)]).toEqual([undefined, false, true]);
  });

  test('a point off the page holds nothing, even beside a cell that does', () => {
    const { api, cell } = cellWith({ juice: 1, honey: 1 }, [0, 0]);
    const off = [
      [-0.1, 0],
      [0, -0.1],
      [PAGE_WIDTH, 0],
      [0, PAGE_HEIGHT],
      [Number.NaN, 0],
    ];
    expect(off.map(([x, y]) => cellAt(x, y))).toEqual(off.map(() => NO_CELL));
    expect(nearestCell(-3, -9)).toBe(cell);
    const amounts = Object.keys(api).filter((name) =>
      /^(?!material|liquid|mixture|is).*At$/.test(name),
    );
    expect([...new Set(amounts.map((name) => api[name](NO_CELL, 'sugar')))]).toEqual([0]);
    expect(api.liquidAt(NO_CELL)).toBeUndefined();
    api.mixtureAt(cell);
    expect([api.materialAt(NO_CELL), api.mixtureAt(NO_CELL).most('food')]).toEqual([undefined, 0]);
  });
});

describe.each([
  ['on a cell', 0],
  ['in a load', 1],
])('a mixture %s', (_, which) => {
  const mixtureOf = (depths) => cellWith(depths).mixtures[which]();

  test('tells what lies beneath the top', () => {
    const mixture = mixtureOf({ honey: 1, oil: 1, flour: 1 });
    const has = (wanted) => mixture.some(({ id }) => id === wanted);
    expect(['flour', 'oil', 'honey', 'ketchup'].map(has)).toEqual([true, true, true, false]);
    expect([mixture.most('tack'), mixture.most('salt')]).toEqual([0.8, 0]);
    expect(mixtureOf({ sorbet: 1, flour: 1 }).most('meltsAt')).toBe(-5);
  });

  test('counts what is dissolved and what its goop would give up', () => {
    expect(mixtureOf({ juice: 2, honey: 3 }).solute('sugar')).toBeCloseTo(2 * 0.25 + 3 * 0.8);
  });
});

describe('the iterator', () => {
  const cells = new CellIterator();
  function collect(start, ...shape) {
    const found = [];
    for (cells[start](...shape); cells.next(); ) found.push({ ...cells });
    return found;
  }
  const area = (found) => found.reduce((sum, { weight }) => sum + weight, 0);

  test.each([
    [100.3, 50.8, 6],
    [400, 300, 19.5],
  ])('a disc at (%s, %s) of radius %s covers πr², and each cell once', (x, y, radius) => {
    const found = collect('disc', x, y, radius);
    expect(area(found) / (Math.PI * radius * radius)).toBeCloseTo(1, 1);
    expect(new Set(found.map(({ cell }) => cell)).size).toBe(found.length);
    expect(area(collect('disc', x, y, radius, 2)) / area(found)).toBeCloseTo(1 / 4, 1);
  });

  test('a disc on a corner of the page is a quarter on it, and one far off is empty', () => {
    const whole = collect('wholeDisc', PAGE_WIDTH, PAGE_HEIGHT, 8);
    const clipped = collect('disc', PAGE_WIDTH, PAGE_HEIGHT, 8).map(({ cell }) => cell);
    expect(whole.map(({ cell }) => cell).filter((cell) => cell !== NO_CELL)).toEqual(clipped);
    expect(whole).toHaveLength(4 * clipped.length);
    for (const x of [-50, 1e12, Number.NaN]) expect(collect('disc', x, 20, 8)).toEqual([]);
  });

  test('a disc of no size still finds a cell', () => {
    expect(collect('disc', 10, 10, 0)).toHaveLength(4);
  });

  test.each([
    [40, 30],
    [-30, 40],
    [0, -50],
  ])('a stroke along (%s, %s) covers 2rl + πr², and knows its sides', (dx, dy) => {
    const found = collect('stroke', 200, 200, 200 + dx, 200 + dy, 5);
    expect(area(found) / (2 * 5 * 50 + Math.PI * 25)).toBeCloseTo(1, 1);
    // Halfway along, and 3 cells to the right of the way that it goes, with y down.
    const wanted = cellAt(200 + dx / 2 - (3 * dy) / 50, 200 + dy / 2 + (3 * dx) / 50);
    const { ahead, aside } = found.find(({ cell }) => cell === wanted);
    expect(Math.hypot(ahead - 25, aside - 3)).toBeLessThan(0.75);
  });
});
