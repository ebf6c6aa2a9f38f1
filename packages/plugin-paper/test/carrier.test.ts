import { GRAVITY } from '@splodge/kernel';
import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { createLoad, isEmpty, ONE, pigmentOf, SLOT, transfer, volumeOf } from '../src';
import { BLUE, meddler, openSheet, RED } from './sheet';

const PAW = { water: 0.5, goop: 0.5, dust: 0.5, colour: 0.5 };

function withPaw(more = () => {}) {
  const load = createLoad();
  const holder = meddler((api, context) => {
    context.on(api.hooks.census, (count) => count(load));
    more(api, context, load);
  });
  return { load, ...openSheet(holder) };
}

test('one load holds goop with its colour and set, water, pigment, oil and dust, and prints them all', () => {
  const { page, api, sheet, load, read } = withPaw();
  page
    .spread('paint', [100, 100], 9, 1, { colour: RED })
    .spread('water', [130, 100], 9, 0.5, { colour: BLUE });
  page.spread('oil', [160, 100], 9, 0.3).spread('flour', [190, 100], 9, 0.3);
  for (const x of [100, 130, 160, 190]) api.pickUp(x, 100, 4, load, PAW);
  expectLedgerToClose(page.world);
  load[SLOT.set] = load[SLOT.goop] >> 1;

  api.print(300, 200, 4, load, 1);
  expect(isEmpty(load)).toBe(true);
  for (const layer of [
    sheet.goop,
    sheet.tint[1],
    sheet.water,
    sheet.wash[0],
    sheet.film,
    sheet.dust,
  ]) {
    expect(read(layer, 300, 200), layer.id).toBeGreaterThan(0.1);
  }
  expect(read(sheet.set, 300, 200) / read(sheet.goop, 300, 200)).toBeCloseTo(0.5, 2);
  expect(api.materials.at(sheet.dustMaterial.data[200 * 512 + 300]).id).toBe('flour');
  expectLedgerToClose(page.world);
});

test('colour lifts from wet paper and from damp, but not from dry', () => {
  const { page, api, sheet, load, read } = withPaw();
  const lifted = (x) => {
    const before = pigmentOf(load);
    api.pickUp(x, 100, 3, load, PAW);
    return pigmentOf(load) - before;
  };
  page.spread('water', [100, 100], 25, 0.3, { colour: BLUE }).wait(1);
  expect(lifted(90)).toBeGreaterThan(1);
  page.until(() => read(sheet.water, 100, 100) === 0, 30).wait(2);
  expect(lifted(100)).toBeGreaterThan(1);
  page.wait(30);
  expect(lifted(110)).toBe(0);
});

test('flour on goop lessens what a foot picks up', () => {
  const { page, api, load } = withPaw();
  page.spread('honey', [100, 100], 9, 1, { to: [200, 100] }).spread('flour', [200, 100], 9, 0.2);
  api.pickUp(100, 100, 4, load, PAW);
  const plain = load[SLOT.goop];
  api.pickUp(200, 100, 4, load, PAW);
  expect(load[SLOT.goop] - plain).toBeLessThan(plain / 4);
});

test('flour on water lessens it too', () => {
  const { page, api, load } = withPaw();
  page.spread('water', [100, 100], 9, 0.5, { to: [200, 100] }).spread('flour', [200, 100], 9, 0.2);
  api.pickUp(100, 100, 4, load, PAW);
  const plain = load[SLOT.water];
  api.pickUp(200, 100, 4, load, PAW);
  expect(load[SLOT.water] - plain).toBeLessThan(plain / 4);
});

test('each print spends its share, so a track fades geometrically', () => {
  const { api, load } = withPaw();
  api.make(load, 'test', 'paint', 100);
  for (let n = 1; n <= 13; n++) {
    api.print(20 * n, 100, 4, load, 0.22);
    expect(volumeOf(load)).toBeCloseTo(100 * 0.78 ** n, 3);
  }
});

test('what is printed over the edge of the page leaves by that door', () => {
  const { page, api, load } = withPaw();
  api.make(load, 'test', 'paint', 100);
  api.print(0, 100, 6, load, 1);
  expect(page.ledger.goop.removed).toBeCloseTo(50, 1);
  expectLedgerToClose(page.world);
});

test('honey is stickier than paint, deep than thin, and set paint not at all', () => {
  const { page, api } = withPaw();
  page.spread('paint', [50, 100], 9, 0.5).send({ do: 'skip', seconds: 600 });
  page
    .spread('honey', [100, 100], 9, 1)
    .spread('paint', [150, 100], 9, 1)
    .spread('honey', [200, 100], 9, 0.1);
  const [set, honey, paint, thin] = [50, 100, 150, 200].map(
    (x) => api.underfoot(x, 100, 3).stickiness,
  );
  expect(set).toBe(0);
  expect(honey).toBeGreaterThan(paint);
  expect(honey).toBeGreaterThan(2 * thin);
});

test('a drop lands where its parabola does', () => {
  const { page, api, sheet, load, extent } = withPaw();
  api.make(load, 'test', 'paint', 10);
  api.throwDrop({ x: 100, y: 100, z: 0, vx: 60, vy: 0, vz: 130, owner: 0 }, load, 1);
  page.wait(0.5);
  expect(page.look().paper.goop).toBe(0);
  expectLedgerToClose(page.world);
  page.wait(0.6);
  expect(Math.abs(extent(sheet.goop).x - (100 + (60 * 2 * 130) / GRAVITY))).toBeLessThan(1.5);
});

test('another plugin can catch a drop before it lands', () => {
  const { page, api, load } = withPaw((paper, context, cup) =>
    context.on(paper.hooks.catchDrop, (drop) => {
      if (drop.z > 10) return undefined;
      transfer(drop.load, cup, 1);
      return true;
    }),
  );
  const thrown = createLoad();
  api.make(thrown, 'test', 'water', 5);
  api.throwDrop({ x: 100, y: 100, z: 30, vx: 0, vy: 0, vz: 0, owner: 0 }, thrown, 1);
  page.wait(1);
  expect(load[SLOT.water]).toBe(5 * ONE);
  expect(page.look().paper.water).toBe(0);
});

test('more drops than can fly at once are not lost', () => {
  const { page, api, load } = withPaw();
  api.make(load, 'test', 'paint', 700);
  for (let n = 700; n > 0; n--)
    api.throwDrop({ x: n / 2, y: 100, z: 30, vx: 0, vy: 0, vz: 0, owner: 0 }, load, 1 / n);
  page.wait(1);
  expect(page.look().paper.goop + page.ledger.goop.removed).toBe(700);
});

test('a blow splashes paint beyond the foot, and a steady press does not', () => {
  const splashed = (vz) => {
    const { page, sheet, ring } = withPaw();
    page
      .spread('paint', [200, 200], 14, 1.5)
      .press({ x: 200, y: 200, radius: 10, mass: 0.4, plough: 0.8, vz });
    page.wait(1.5);
    expectLedgerToClose(page.world);
    return ring(sheet.goop, 200, 200, 26, 120);
  };
  expect(splashed(0)).toBe(0);
  expect(splashed(-330)).toBeGreaterThan(0);
});

test('a hard blow dents the paper, more when it is wet, and a soft face does not', () => {
  const { page, sheet } = withPaw();
  const dent = (x, firmness) =>
    page.press({ x, y: 100, radius: 7, pressure: 22, firmness }) && sheet.dent.data[100 * 512 + x];
  page.spread('water', [200, 100], 15, 0.3).wait(2);
  const dry = dent(100, 1);
  expect(dry).toBeGreaterThan(0);
  expect(dent(200, 1)).toBeGreaterThan(1.3 * dry);
  expect(dent(300, 0.1)).toBe(0);
});
