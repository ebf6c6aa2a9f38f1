import { expectLedgerToClose, trials } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { BLUE, meddler, openSheet, RED, sloping, YELLOW } from './sheet';

test('water soaks in, then dries, and leaves all its pigment on the paper', () => {
  const { page, sheet, read } = openSheet();
  page.spread('water', [100, 100], 20, 0.35, { colour: BLUE }).wait(2);
  expect(read(sheet.soaked, 100, 100)).toBeGreaterThan(0.05);
  expect(read(sheet.water, 100, 100)).toBeLessThan(0.3);
  page.wait(40);
  expect(page.look().paper.water).toBe(0);
  expect(page.look().paper.pigment).toBe(page.ledger.pigment.added);
  expect(read([...sheet.wash, ...sheet.settled], 100, 100)).toBe(0);
  expectLedgerToClose(page.world);
});

test('a thin wash keeps its edge on dry paper, and a deep puddle spreads out round', () => {
  const thin = openSheet();
  thin.page.spread('water', [100, 100], 20, 0.35);
  const before = thin.extent(thin.sheet.water).cells;
  thin.page.wait(3);
  expect(thin.extent(thin.sheet.soaked).cells).toBe(before);

  const deep = openSheet();
  deep.page.spread('water', [100, 100], 12, 6).wait(4);
  const { cells, x, y } = deep.extent(deep.sheet.water);
  const radius = Math.sqrt(cells / Math.PI);
  expect(radius).toBeGreaterThan(22);
  expect(Math.hypot(x - 100, y - 100)).toBeLessThan(2);
  expect(deep.ring(deep.sheet.water, 100, 100, 1.25 * radius, 1.5 * radius)).toBe(0);
});

test('edge darkening: a wash dries darker at its rim', () => {
  const { page, onPaper, ring } = openSheet();
  page.spread('water', [100, 100], 20, 0.35, { colour: BLUE }).wait(40);
  expect(ring(onPaper, 100, 100, 18, 20)).toBeGreaterThan(1.3 * ring(onPaper, 100, 100, 0, 12));
});

test('granulation: more pigment ends in the hollows than on the peaks', () => {
  const { page, sheet, onPaper, read } = openSheet();
  page.spread('water', [100, 100], 40, 0.35, { colour: BLUE }).wait(40);
  const [hollows, peaks] = [[], []];
  for (let y = 80; y < 120; y++) {
    for (let x = 80; x < 120; x++) {
      const grain = sheet.grain.data[y * 512 + x];
      if (grain < 0.25) hollows.push(read(onPaper, x, y));
      if (grain > 0.75) peaks.push(read(onPaper, x, y));
    }
  }
  const mean = (values) => values.reduce((a, b) => a + b) / values.length;
  expect(mean(hollows)).toBeGreaterThan(1.08 * mean(peaks));
});

test('flow: colour bleeds into wet paper and not into dry', () => {
  const bled = (isWet) => {
    const { page, onPaper, ring } = openSheet();
    if (isWet) page.spread('water', [100, 100], 40, 0.3);
    page.spread('water', [100, 100], 8, 0.3, { colour: RED }).wait(5);
    return ring(onPaper, 100, 100, 11, 16);
  };
  expect(bled(false)).toBe(0);
  expect(bled(true)).toBeGreaterThan(0.02);
});

describe.each(trials())('calm water ($seed)', ({ at }) => {
  const middle = at(0).map(Math.round);
  // On any slope at all, water flows in every beat.
  const bothWays = (measure) => [openSheet(), openSheet(sloping(1e-9, 0))].map(measure);

  test('flows half as often, and its colour bleeds as far', () => {
    const [calm, always] = bothWays(({ page, sheet, onPaper, ring }) => {
      page
        .spread('water', middle, 40, 0.6)
        .spread('water', middle, 8, 0.05, { colour: RED })
        .wait(4);
      const flux = page.world.layers.find(({ id }) => id.endsWith('flow-x'));
      const tile = sheet.water.tileOf(sheet.water.indexAt(...middle));
      let beats = 0;
      for (let step = 0; step < 120; step++) {
        const before = page.world.mark();
        page.world.step();
        if (flux.stamps[tile] > before) beats++;
      }
      return { beats, bled: ring(onPaper, ...middle, 11, 16) };
    });
    expect([calm.beats, always.beats]).toEqual([30, 60]);
    expect(Math.abs(calm.bled / always.bled - 1)).toBeLessThan(0.1);
  });

  test('does not hold up water that runs into it', () => {
    const [calm, always] = bothWays(({ page, sheet, ring }) => {
      page.spread('water', middle, 70, 0.4).wait(2).spread('water', middle, 12, 8).wait(1);
      return ring(sheet.water, ...middle, 22, 34);
    });
    expect(always).toBeGreaterThan(0.4);
    expect(calm / always).toBeCloseTo(1, 1);
  });
});

test('backrun: water dropped in a damp wash pushes its pigment out to a dark front', () => {
  const { page, sheet, onPaper, read, ring } = openSheet();
  page.spread('water', [100, 100], 45, 0.3, { colour: BLUE });
  page.until(() => read(sheet.water, 100, 100) === 0, 30).wait(1);
  const even = ring(onPaper, 100, 100, 0, 30);
  page.spread('water', [100, 100], 6, 3).wait(40);
  expect(ring(onPaper, 100, 100, 0, 6)).toBeLessThan(0.6 * even);
  const rings = Array.from({ length: 12 }, (_, n) =>
    ring(onPaper, 100, 100, 10 + 2 * n, 12 + 2 * n),
  );
  expect(Math.max(...rings)).toBeGreaterThan(1.15 * even);
});

test('glazing: a wash over dried colour adds to it and does not move it', () => {
  const { page, sheet, read } = openSheet();
  page.spread('water', [100, 100], 10, 0.35, { colour: BLUE }).send({ do: 'skip', seconds: 600 });
  const blue = sheet.dried[0].data.slice();
  page.spread('water', [100, 100], 25, 0.35, { colour: YELLOW }).wait(40);
  // Yellow's own mix may have a trace of blue.
  const most = blue.reduce(
    (gap, was, cell) => Math.max(gap, Math.abs(sheet.dried[0].data[cell] - was)),
    0,
  );
  expect(most).toBeLessThan(0.02 * blue[100 * 512 + 100]);
  expect(read(sheet.dried[2], 100, 100)).toBeGreaterThan(0.2);
});

test('on a slope a puddle runs downhill, and drips off the edge of the page', () => {
  const { page, sheet, extent } = openSheet(sloping(0.3));
  page.spread('water', [440, 100], 14, 2, { colour: BLUE }).wait(1.5);
  expect(extent(sheet.water).x).toBeGreaterThan(455);
  page.wait(6);
  expect(page.ledger.pigment.removed).toBeGreaterThan(0);
  expectLedgerToClose(page.world);
});

test('an hour skipped dries a puddle, and a second skipped does not', () => {
  const { page } = openSheet();
  page.spread('water', [100, 100], 20, 1, { colour: BLUE }).send({ do: 'skip', seconds: 1 });
  expect(page.look().paper.water).toBeGreaterThan(0.9 * page.ledger.water.added);
  page.send({ do: 'skip', seconds: 3600 });
  expect(page.look().paper.water).toBe(0);
  expectLedgerToClose(page.world);
});

test('a page that has dried and come to rest changes no tile', () => {
  const { page } = openSheet();
  page.spread('water', [100, 100], 20, 0.4, { colour: BLUE }).spread('paint', [200, 100], 8, 0.5);
  page.spread('honey', [300, 100], 8, 3).spread('oil', [400, 100], 6, 0.6).wait(120);
  const settled = page.world.mark();
  page.wait(2);
  expect(page.world.layers.filter(({ newest }) => newest > settled).map(({ id }) => id)).toEqual(
    [],
  );
});

test('wind that blows out of every side of a cell never takes more than it holds', () => {
  const bursting = meddler(({ hooks }, context) =>
    context.on(hooks.weather, ({ pushX, pushY }) => {
      for (let at = 0; at < pushX.length; at++) {
        pushX[at] = at % 2 ? 0.5 : -0.5;
        pushY[at] = (at >> 6) % 2 ? 0.5 : -0.5;
      }
    }),
  );
  const { page, sheet } = openSheet(bursting);
  page.spread('water', [100, 100], 30, 0.2, { colour: BLUE });
  page.wait(0.2, () =>
    expect([sheet.water, sheet.wash[0]].some(({ data }) => data.some((amount) => amount < 0))).toBe(
      false,
    ),
  );
});
