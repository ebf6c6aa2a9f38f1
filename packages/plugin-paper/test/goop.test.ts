import { cellAt } from '@splodge/kernel';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { createLoad, paper } from '../src';
import { BLUE, meddler, openSheet, sloping, YELLOW } from './sheet';

function areaAfter(material, depth, seconds, ...more) {
  const { page, sheet, extent } = openSheet(...more);
  page.spread(material, [100, 100], 8, depth).wait(seconds);
  return extent(sheet.goop).cells;
}

test('honey spreads further than ketchup, and ketchup than paint', () => {
  const [honey, ketchup, paint] = ['honey', 'ketchup', 'paint'].map((id) => areaAfter(id, 8, 20));
  expect(honey).toBeGreaterThan(ketchup);
  expect(ketchup).toBeGreaterThan(paint);
});

test('thick goop spreads and a thin smear stays put', () => {
  const laid = areaAfter('honey', 0.2, 0);
  expect(areaAfter('honey', 0.2, 5)).toBe(laid);
  expect(areaAfter('honey', 8, 5)).toBeGreaterThan(2 * laid);
});

test('a puddle of honey grows round, not square', () => {
  const { page, sheet, read } = openSheet();
  page.spread('honey', [100, 100], 8, 20).wait(20);
  const reach = (dx, dy) => {
    let n = 0;
    while (read(sheet.goop, 100 + dx * n, 100 + dy * n) > 1) n++;
    return n * Math.hypot(dx, dy);
  };
  expect(Math.abs(reach(1, 1) / reach(1, 0) - 1)).toBeLessThan(0.1);
});

test('honey creeps down a slope', () => {
  const { page, sheet, extent } = openSheet(sloping(0.4));
  page.spread('honey', [100, 100], 12, 4).wait(10);
  expect(extent(sheet.goop).x).toBeGreaterThan(106);
});

test('on a tipped page honey goes its own width in five seconds, and ketchup stays behind', () => {
  const [honey, ketchup] = ['honey', 'ketchup'].map((material) => {
    const { page, sheet, extent } = openSheet(sloping(0.35));
    page.spread(material, [100, 100], 8, 6).wait(5);
    return extent(sheet.goop).x - 100;
  });
  expect(honey).toBeGreaterThan(2 * 8);
  expect(ketchup).toBeLessThan(honey / 3);
});

test('paint sets, and then no foot can plough it; honey never sets', () => {
  const { page, sheet, read } = openSheet();
  page.spread('paint', [100, 100], 12, 0.5).spread('honey', [200, 100], 12, 1).wait(30);
  expect(read(sheet.set, 100, 100)).toBe(read(sheet.goop, 100, 100));
  expect(read(sheet.set, 200, 100)).toBe(0);
  page.press({ x: 110, y: 100, sweptX: 20, radius: 5, plough: 1 });
  expect(read(sheet.goop, 100, 100)).toBe(0.5);
});

test('where two goops meet, amounts and pigments add, and the larger share names it', () => {
  const { page, api, sheet, read } = openSheet();
  const materialAt = (x) => api.materials.at(sheet.goopMaterial.data[100 * 512 + x]).id;
  page
    .spread('paint', [100, 100], 5, 1, { colour: BLUE })
    .spread('paint', [100, 100], 5, 1, { colour: YELLOW });
  expect(read(sheet.goop, 100, 100)).toBe(2);
  expect(Math.min(read(sheet.tint[0], 100, 100), read(sheet.tint[2], 100, 100))).toBeGreaterThan(
    0.7,
  );
  page.spread('honey', [100, 100], 5, 1);
  expect(materialAt(100)).toBe('paint');
  page.spread('ketchup', [100, 100], 5, 4);
  expect(materialAt(100)).toBe('ketchup');
});

test('a foot ploughs a flat trench, with a bow wave ahead and a ridge each side', () => {
  const { page, sheet, read } = openSheet();
  page.spread('paint', [60, 100], 30, 2, { to: [160, 100] });
  for (let x = 60; x <= 120; x += 2) page.press({ x, y: 100, sweptX: 2, radius: 8, plough: 1 });
  for (let y = 95; y <= 104; y++) expect(read(sheet.goop, 90, y)).toBeLessThan(0.25);
  const highest = (cells) => Math.max(...cells.map(([x, y]) => read(sheet.goop, x, y)));
  const steps = [8, 9, 10, 11, 12, 13, 14, 15, 16];
  expect(highest(steps.map((n) => [120 + n, 100]))).toBeGreaterThan(3);
  for (const side of [-1, 1])
    expect(highest(steps.map((n) => [90, 100 + side * n]))).toBeGreaterThan(3);
  expect(page.look().paper.goop).toBe(page.ledger.goop.added);
});

test.each([true, false])(
  'some flour rides on the goop that a foot ploughs, and some stays (WASM: %s)',
  (wasm) => {
    const page = openPage([paper], { wasm });
    page.spread('paint', [60, 100], 30, 2, { to: [160, 100] });
    // Too thin a dusting for the foot itself to move.
    page.spread('flour', [70, 100], 6, 0.01, { to: [100, 100] });
    const { sheet, materials } = page.api(paper);
    const inTrench = () => page.look([60, 95, 50, 10]).paper.dust;
    const before = inTrench();
    for (let x = 50; x <= 120; x += 2) page.press({ x, y: 100, sweptX: 2, radius: 8, plough: 1 });
    expect(inTrench()).toBeLessThan(0.8 * before);
    expect(inTrench()).toBeGreaterThan(0.2 * before);
    const dusted = [...sheet.dust.data.keys()].filter((cell) => sheet.dust.data[cell] > 0);
    expect([
      ...new Set(dusted.map((cell) => materials.at(sheet.dustMaterial.data[cell]).id)),
    ]).toEqual(['flour']);
    expectLedgerToClose(page.world);
  },
);

test('a light plough leaves more behind than a heavy one', () => {
  const left = (plough) => {
    const { page, sheet, read } = openSheet();
    page
      .spread('paint', [100, 100], 30, 2)
      .press({ x: 110, y: 100, sweptX: 20, radius: 8, plough });
    return read(sheet.goop, 100, 100);
  };
  expect(left(0)).toBe(2);
  expect(left(0.4)).toBeLessThan(1.5);
  expect(left(1)).toBeLessThan(left(0.4) / 2);
});

test('dust lies where it falls, even on a slope', () => {
  const { page, sheet, extent } = openSheet(sloping(0.4));
  page.spread('flour', [100, 100], 10, 1);
  const before = extent(sheet.dust);
  page.wait(3);
  expect(extent(sheet.dust)).toEqual(before);
});

test('oil floats: it spreads further on water, never mixes in, and is still there when the water has dried', () => {
  const oil = (water) => {
    const { page, sheet, extent } = openSheet();
    page.spread('water', [100, 100], 40, water).spread('oil', [100, 100], 6, 1).wait(8);
    const { cells } = extent(sheet.film);
    page.send({ do: 'skip', seconds: 3600 });
    expect(page.look().paper).toMatchObject({ water: 0, pigment: 0, goop: page.ledger.goop.added });
    return cells;
  };
  expect(oil(0.7)).toBeGreaterThan(1.5 * oil(0));
});

test('oil rides downhill on running water', () => {
  const { page, sheet, extent } = openSheet(sloping(0.1));
  page
    .spread('water', [60, 100], 25, 1.2, { to: [200, 100] })
    .spread('oil', [100, 100], 5, 0.05)
    .wait(2);
  expect(extent(sheet.film).x).toBeGreaterThan(110);
});

test('water takes the colour out of wet paint, and the books still close', () => {
  const { page, sheet, ring } = openSheet();
  page
    .spread('paint', [100, 100], 6, 0.3, { colour: BLUE })
    .spread('water', [100, 100], 20, 0.8)
    .wait(6);
  expect(ring(sheet.wash, 100, 100, 8, 11)).toBeGreaterThan(0.005);
  expect(page.ledger.pigment.removed).toBe(0);
  expectLedgerToClose(page.world);
});

const JAM = {
  id: 'jam',
  form: 'goop',
  colour: '#a01848',
  runniness: 0.6,
  stiffness: 0.1,
  bead: 2,
  tack: 0.6,
};
const withJam = meddler(({ materials }) => materials.add(JAM));

test('a new goop takes data alone', () => {
  expect(areaAfter('jam', 8, 5, withJam)).toBeGreaterThan(1.5 * areaAfter('jam', 8, 0, withJam));
});

test('a material with an impossible number is refused by name', () => {
  const runny = meddler(({ materials }) => materials.add({ ...JAM, runniness: 7 }));
  expect(() => openPage([paper, runny])).toThrow(
    "material 'jam'.runniness: expected a number from 0 to 1",
  );
});

test('a material whose plugin is missing lies inert, and is itself again when the plugin is back', () => {
  const first = openSheet(withJam);
  first.page.spread('jam', [100, 100], 8, 8);
  const without = openSheet();
  without.page.world.restore(first.page.world.snapshot());
  without.page.wait(2).spread('honey', [300, 100], 5, 1);
  expect(without.read(without.sheet.goop, 100, 100)).toBe(8);

  const again = openSheet(withJam);
  again.page.world.restore(without.page.world.snapshot());
  expect(again.api.materials.at(again.sheet.goopMaterial.data[100 * 512 + 100]).id).toBe('jam');
  expect(again.api.materials.at(again.sheet.goopMaterial.data[100 * 512 + 300]).id).toBe('honey');
});

test.each([
  [-1, 0],
  [16, 0],
  [0, -1],
  [0, 16],
])('goop that fills one tile exactly spreads to (%i, %i) from its corner', (dx, dy) => {
  const { page, api, sheet, read } = openSheet();
  const honey = createLoad();
  for (let n = 0; n < 256; n++) {
    api.make(honey, 'test', 'honey', 4);
    api.give(cellAt(96 + (n % 16), 96 + Math.floor(n / 16)), honey, 1);
  }
  page.wait(0.5);
  expect(read(sheet.goop, 96 + (dx || 8), 96 + (dy || 8))).toBeGreaterThan(0.3);
});
