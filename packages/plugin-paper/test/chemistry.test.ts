import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { createLoad, ONE, pigmentOf, SLOT, SOLUTES } from '../src';
import { BLUE, meddler, openSheet } from './sheet';

const colour = '#ffffff';
const ROWS = [
  { id: 'sour', form: 'liquid', colour, solutes: { acid: 0.5 } },
  { id: 'chalk', form: 'dust', colour, solutes: { base: 1 }, solubility: 0.5 },
  { id: 'powder', form: 'dust', colour, solutes: { acid: 0.5, base: 0.5 }, solubility: 0.5 },
  { id: 'pop', form: 'liquid', colour, fizz: 1 },
  { id: 'grit', form: 'dust', colour, sparksFizz: 1 },
  { id: 'fader', form: 'liquid', colour, solutes: { bleach: 1 } },
  { id: 'suds', form: 'liquid', colour, solutes: { soap: 0.5 } },
];
const HERE = [104, 104];
const DISC = Math.PI * 6 * 6;

function openLab() {
  const gases = [];
  const lab = openSheet(
    meddler(({ materials, hooks }, context) => {
      for (const row of ROWS) materials.add(row);
      context.on(hooks.gas, (gas) => gases.push({ ...gas }));
    }),
  );
  const total = (name) =>
    lab.sheet.solutes[SOLUTES.indexOf(name)].data.reduce((sum, amount) => sum + amount) / ONE;
  const gas = () => gases.reduce((sum, { volume }) => sum + volume, 0);
  return { ...lab, gases, gas, total };
}

test('acid and base use each other up one for one, and each unit gives 20 cells³ of gas', () => {
  const { page, gas, gases, total } = openLab();
  page.spread('chalk', HERE, 6, 0.1).spread('sour', HERE, 6, 0.8);
  const [acid, base] = [total('acid'), page.look().paper.dust];
  page.wait(5);
  expect(gas() / (20 * base)).toBeCloseTo(1, 1);
  expect(total('acid') / (acid - base)).toBeCloseTo(1, 1);
  expect(gases.every(({ x, y }) => Math.hypot(x - 104, y - 104) < 12)).toBe(true);
  // The puddle lies on one tile.
  expect(gases.length).toBeLessThanOrEqual(5 * 15);
  expect(page.sounds.some(({ voice }) => voice === 'fizz')).toBe(true);
  expectLedgerToClose(page.world);
});

test('a powder of acid and base lies quiet until it is wetted', () => {
  const { page, gas } = openLab();
  page.spread('powder', HERE, 6, 0.2).wait(1);
  expect(gas()).toBe(0);
  page.spread('water', HERE, 7, 0.6).wait(4);
  expect(gas() / (20 * 0.5 * 0.2 * DISC)).toBeCloseTo(1, 1);
});

test('a base fizzes on an acid goop and on paper that is only damp with acid, and then all rests', () => {
  for (const [material, depth] of [
    ['ketchup', 1],
    ['sour', 0.09],
  ]) {
    const { page, gas, sheet } = openLab();
    page.spread(material, HERE, 8, depth).wait(2);
    expect(sheet.water.data[104 * 512 + 104]).toBe(0);
    page.spread('chalk', HERE, 6, 0.01).wait(3);
    expect(gas() / (20 * 0.01 * DISC), material).toBeCloseTo(1, 1);
    page.wait(15);
    expect(sheet.dust.awake.some(Boolean), material).toBe(false);
    expectLedgerToClose(page.world);
  }
});

test('fizz comes out slowly by itself, and in a rush with a spark', () => {
  const [calm, sparked] = [0, 0.2].map((depth) => {
    const { page, gas } = openLab();
    page.spread('pop', HERE, 6, 0.8).spread('grit', HERE, 6, depth).wait(1.5);
    return gas() / (5 * 0.8 * DISC);
  });
  expect(calm).toBeGreaterThan(0.05);
  expect(calm).toBeLessThan(0.25);
  expect(sparked).toBeGreaterThan(0.9);
  expect(sparked).toBeLessThan(1.02);
});

test('gas says how soapy the liquid was', () => {
  const soapOf = (depth) => {
    const { page, gases } = openLab();
    page.spread('pop', HERE, 6, 0.5).spread('suds', HERE, 6, depth).wait(0.2);
    return gases[0].soap;
  };
  expect(soapOf(0)).toBe(0);
  expect(soapOf(0.2)).toBeGreaterThan(0.8);
});

test('bleach fades dried colour where water leaves it, and the books close', () => {
  const [watered, bleached] = ['water', 'fader'].map((material) => {
    const { page, read, onPaper } = openLab();
    page.spread('water', HERE, 12, 0.4, { colour: BLUE }).send({ do: 'skip', seconds: 600 });
    const before = read(onPaper, ...HERE);
    page.spread(material, HERE, 6, 0.6).wait(3);
    expectLedgerToClose(page.world);
    return read(onPaper, ...HERE) / before;
  });
  expect(watered).toBe(1);
  expect(bleached).toBeLessThan(0.1);
});

test('a thick crust of bleach is gone, and the sheet asleep, in a minute and a half', () => {
  const { page, api, sheet, read } = openLab();
  const bleach = sheet.solutes[SOLUTES.indexOf('bleach')];
  const load = createLoad();
  load[SLOT.solutes + SOLUTES.indexOf('bleach')] = 10 * ONE;
  api.give(HERE[1] * 512 + HERE[0], load, 1);
  expect(read(bleach, ...HERE)).toBe(10);
  page.until(() => !sheet.dust.isAwake, 90);
  expect(read(bleach, ...HERE)).toBe(0);
});

test('acid is gone soon after the paper dries, step by step or in a skip, and soap stays', () => {
  for (const pass of [
    (page) => page.wait(20),
    (page) => page.send({ do: 'skip', seconds: 3600 }),
  ]) {
    const { page, total } = openLab();
    page.spread('sour', HERE, 5, 0.1).spread('suds', [200, 104], 5, 0.1);
    const soap = total('soap');
    expect(total('acid')).toBeGreaterThan(3);
    pass(page);
    expect(total('acid')).toBe(0);
    expect(total('soap')).toBe(soap);
  }
});

test('soapy water runs onto dry paper where plain water keeps its edge', () => {
  const [plain, soapy] = ['water', 'suds'].map((material) => {
    const { page, extent, sheet } = openLab();
    page.spread(material, HERE, 8, 0.8).wait(1);
    return extent(sheet.water).cells;
  });
  expect(soapy).toBeGreaterThan(1.3 * plain);
});

test('a load reacts by the same rules, wherever it lies in its array', () => {
  const { api } = openLab();
  const brew = (seconds, ...parts) => {
    const loads = createLoad(2);
    const at = loads.length / 2;
    for (const [id, volume, tint] of parts) api.make(loads, 'test', id, volume, tint, at);
    let gas = 0;
    for (let step = 0; step < 60 * seconds; step++) gas += api.react(loads, 1 / 60, at).volume;
    return { gas, load: loads.subarray(at) };
  };
  const soda = brew(10, ['sour', 1000], ['chalk', 50]);
  expect(soda.gas).toBeCloseTo(20 * 50, 0);
  expect(soda.load[SLOT.dust]).toBe(0);
  expect(brew(1, ['powder', 50]).gas).toBe(0);
  expect(brew(2, ['pop', 2000]).gas).toBeLessThan(0.02 * 5 * 2000);
  expect(brew(2, ['pop', 2000], ['grit', 20]).gas).toBeGreaterThan(0.8 * 5 * 2000);

  const dye = ['water', 100, BLUE];
  expect(pigmentOf(brew(5, dye, ['fader', 100]).load)).toBeLessThan(
    0.05 * pigmentOf(brew(5, dye).load),
  );
  const sweet = brew(5, ['water', 100], ['honey', 10]).load;
  expect(
    sweet[SLOT.solutes + SOLUTES.indexOf('sugar')] / (10 * ONE - sweet[SLOT.goop]),
  ).toBeCloseTo(0.8, 2);
});
