import { definePlugin } from '@splodge/kernel';
import { createLoad, ONE, paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { PAW_PRINT, paws } from '../src';
import { BIRD_PRINT, DOT_PRINT } from './prints';

const PAW = {
  feet: 4,
  shape: PAW_PRINT,
  radius: 8,
  pressure: 0.6,
  mass: 5,
  spends: 0.22,
  coat: 3000,
};
const BIRD = {
  feet: 2,
  shape: BIRD_PRINT,
  radius: 7,
  pressure: 0.15,
  mass: 0.3,
  spends: 0.12,
  plough: 0.95,
};
const FLY = { feet: 1, shape: DOT_PRINT, radius: 1, pressure: 0.01, mass: 0, spends: 0.3 };

function walker(spec) {
  const held = [];
  const keeper = definePlugin({
    id: 'keeper',
    version: '1.0.0',
    requires: { paper: '^1.0.0' },
    setup: (context) =>
      context.on(context.require(paper).hooks.census, (count) => count(held[0].loads)),
  });
  const page = openPage([paper, paws, keeper]);
  const api = page.api(paws);
  const feet = api.create(spec);
  held.push(feet);
  const step = (x, y, more) => api.step(feet, 0, { x, y, angle: 0, owner: 1, ...more });
  const { sheet } = page.api(paper);
  const goopAt = (x, y) => sheet.goop.data[Math.floor(y) * 512 + Math.floor(x)] / ONE;
  return { page, api, feet, step, goopAt, sheet };
}

test.each([
  ["a fly's foot", FLY, 9],
  ['a paw', PAW, 13],
  ["a pigeon's foot", BIRD, 24],
])('%s is down to 5 %% after the number of prints that its share gives', (_name, spec, wanted) => {
  const { page, api, feet, step } = walker(spec);
  page.spread('paint', [20, 20], 15, 2);
  step(20, 20);
  const full = api.mess(feet);
  let prints = 0;
  while (api.mess(feet) > 0.05 * full) step(30 + 19 * prints++, 100);
  expect(prints).toBe(wanted);
  expectLedgerToClose(page.world);
});

test('a print has toes apart from its heel, and four claw dots only when the claws are out', () => {
  const blobs = (claws) => {
    const { page, step, goopAt } = walker({ ...PAW, radius: 14 });
    page.spread('paint', [30, 30], 25, 2);
    step(30, 30, { claws });
    step(200, 200, { claws });
    const seen = new Set();
    const flood = (x, y) => {
      if (seen.has(`${x} ${y}`) || goopAt(x, y) < 0.1) return false;
      seen.add(`${x} ${y}`);
      for (const [dx, dy] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ])
        flood(x + dx, y + dy);
      return true;
    };
    let count = 0;
    for (let y = 175; y < 225; y++) for (let x = 175; x < 225; x++) if (flood(x, y)) count++;
    return count;
  };
  expect([blobs(false), blobs(true)]).toEqual([5, 9]);
});

test("a bird's toes push wet paint up into ridges", () => {
  const { page, step, goopAt } = walker(BIRD);
  page.spread('paint', [100, 100], 25, 1.5);
  step(100, 100);
  expect(goopAt(104, 100)).toBeLessThan(1);
  expect(Math.max(...[1, 2, 3, 4].map((out) => goopAt(96, 100 - out)))).toBeGreaterThan(1.5);
});

test('a fly carries oil off', () => {
  const { page, step } = walker(FLY);
  page.spread('oil', [20, 20], 8, 0.4);
  step(20, 20);
  step(100, 100);
  expect(page.look([95, 95, 10, 10]).paper.goop).toBeGreaterThan(0);
});

test('a clean paw leaves the faintest mark, through a door, and it never builds up', () => {
  const { page, step } = walker(PAW);
  step(100, 100);
  const { pigment } = page.look().paper;
  expect(pigment).toBeGreaterThan(0);
  expect(pigment / (Math.PI * 8 * 8)).toBeLessThan(0.1);
  for (let n = 0; n < 20; n++) step(100, 100);
  expect(page.look().paper.pigment).toBeLessThan(1.5 * pigment);
  expectLedgerToClose(page.world);
});

test('a skid scratches the paper and a footfall does not', () => {
  const { api, feet, step, sheet } = walker(PAW);
  step(100, 100);
  expect(sheet.dent.data.some(Boolean)).toBe(false);
  api.skid(feet, 0, { x: 120, y: 100, angle: 0, owner: 1 }, 20, 0);
  expect(sheet.dent.data.filter(Boolean).length).toBeGreaterThan(60);
});

test('a coat catches drops until it is sodden, and a shake throws them all off as real drops', () => {
  const { page, api, feet } = walker(PAW);
  const drop = { load: createLoad() };
  page.api(paper).make(drop.load, 'test', 'paint', 1000);
  api.catchDrop(feet, drop, 2);
  const held = api.mess(feet);
  expect(held).toBeGreaterThan(100);
  expect(held).toBeLessThan(1000);
  expect(api.colourOf(feet, 4 + 2) >>> 24).toBeGreaterThan(200);
  expect(api.colourOf(feet, 4 + 3)).toBe(0);

  api.shake(feet, { x: 256, y: 192, z: 20, radius: 25, owner: 1 }, 1);
  expect(page.look().paper.goop).toBe(0);
  expect(page.wait(1.5).look().paper.goop).toBe(held);
});

test('honey slows a walker and oil takes its grip', () => {
  const { page, api } = walker(PAW);
  page.spread('honey', [100, 100], 20, 2).spread('oil', [200, 100], 20, 0.3);
  expect([api.pace(300, 100, 5), api.gripAt(300, 100, 5)]).toEqual([1, 1]);
  expect(api.pace(100, 100, 5)).toBeLessThan(0.4);
  expect(api.gripAt(200, 100, 5)).toBeLessThan(0.6);
});

test('a scratch that slants is smooth, and not a staircase', () => {
  const { api, feet, sheet } = walker(PAW);
  api.skid(feet, 0, { x: 160, y: 106, angle: 0, owner: 1 }, 60, 6);
  const { data } = sheet.dent;
  // It falls a tenth of a cell in each, so along a row it fades in and out.
  const cells = Array.from(
    { length: 60 * 30 },
    (_, n) => (70 + (n % 60)) * 512 + 120 + ((n / 60) | 0),
  );
  const steepest = Math.max(...cells.map((cell) => Math.abs(data[cell + 1] - data[cell])));
  expect(steepest / Math.max(...cells.map((cell) => data[cell]))).toBeLessThan(0.5);
});
