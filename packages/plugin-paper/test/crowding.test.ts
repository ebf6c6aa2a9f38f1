import { Dice } from '@splodge/math';
import { air } from '@splodge/plugin-air';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { createLoad, ONE, paper, SOLUTES } from '../src';
import { Workload } from '../src/flow/workload';
import { MOVING, SLUGGISH } from '../src/kernels/constants';
import { lab } from './lab';
import { BLUE, openSheet } from './sheet';

/** Fizzy water and honey over the lower half of the page. The upper half is left for the test. */
function crowd(page) {
  return page
    .spread('honey', [0, 300], 80, 2, { to: [512, 300] })
    .spread('pop', [0, 300], 80, 3, { to: [512, 300] });
}

function openCrowded() {
  const opened = openSheet(lab);
  crowd(opened.page).wait(0.2);
  return opened;
}

const upperHalf = ({ data }) => data.subarray(0, 512 * 192);
const totalOf = (layer) => upperHalf(layer).reduce((sum, amount) => sum + amount) / ONE;

test.each(trials())('on a crowded page the slow rules keep their pace (seed $seed)', ({ at }) => {
  const { page, sheet, read } = openCrowded();
  const [x, y] = at(0, 0).map((value) => 40 + (Math.round(value) % 60));
  page.spread('sour', [x, y], 30, 0.3).spread('limy', [x, y], 30, 0.3);
  page.spread('paste', [x + 120, y], 24, 1).spread('water', [x + 120, y], 30, 0.8);
  page.spread('putty', [x + 240, y], 30, 2);
  const acid = sheet.solutes[SOLUTES.indexOf('acid')];
  const before = totalOf(acid);
  // Acid and base fall e-fold in 1/1.6 s.
  page.wait(16 / 15);
  expect(totalOf(acid) / before).toBeCloseTo(Math.exp((-1.6 * 16) / 15), 1);
  page.wait(48 / 15);
  const seconds = 64 / 15;
  // Water half a cell deep, or a little more, dissolves at 0.7 to 0.8 of the full rate.
  expect((1 - read(sheet.goop, x + 120, y)) / (0.05 * seconds)).toBeGreaterThan(0.6);
  expect((1 - read(sheet.goop, x + 120, y)) / (0.05 * seconds)).toBeLessThan(0.9);
  expect(read(sheet.set, x + 240, y)).toBeCloseTo(seconds / 20, 2);
  expectLedgerToClose(page.world);
});

test('a wash on a crowded page dries as fast as on an empty one', () => {
  const [crowded, empty] = [openCrowded(), openSheet(lab)].map(({ page, sheet, read }) => {
    page.spread('water', [200, 90], 40, 0.5).wait(8);
    return 0.5 - read(sheet.water, 200, 90) - read(sheet.soaked, 200, 90);
  });
  expect(crowded / empty).toBeCloseTo(1, 1);
});

/** The beats, out of sixteen, in which any water moves. */
function flowingBeats({ page, sheet }, eachStep = () => {}) {
  const flux = page.world.layers.find(({ id }) => id === 'paper.flow-x');
  page.spread('water', [100, 60], 10, 5);
  let beats = 0;
  let { revision } = flux;
  page.wait(32 / 60, () => {
    eachStep();
    if (flux.revision !== revision) beats++;
    ({ revision } = flux);
  });
  expect(sheet.water.isAwake).toBe(true);
  return beats;
}

test('water in a crowd flows in one beat of four, or of two while she pours or tips', () => {
  expect(flowingBeats(openCrowded())).toBe(4);
  const pouring = openCrowded();
  pouring.page.down('a', 'feather', 100, 60);
  expect(flowingBeats(pouring)).toBe(8);
  const tipped = openCrowded();
  tipped.api.hooks.slope.tap('test', (slope) => Object.assign(slope, { slopeX: 0.3 }));
  tipped.page.wait(0.1);
  expect(flowingBeats(tipped)).toBe(8);
});

test('a clean wash over half the page is no crowd, and nor is one great pool', () => {
  const washed = openSheet(lab);
  washed.page.spread('water', [0, 300], 90, 1, { to: [512, 300], colour: BLUE }).wait(1);
  expect(flowingBeats(washed)).toBe(16);
  const pooled = openSheet(lab);
  pooled.page.spread('pop', [300, 260], 60, 3).wait(0.2);
  expect(flowingBeats(pooled)).toBe(16);
});

test('a puddle on a crowded page is as round as any', () => {
  const { page, sheet } = openCrowded();
  page.spread('water', [203, 90], 12, 8).wait(6);
  const reaches = Array.from({ length: 16 }, (_, n) => {
    const [dx, dy] = [Math.cos((n * Math.PI) / 8), Math.sin((n * Math.PI) / 8)];
    let far = 0;
    while (sheet.water.data[Math.floor(90 + far * dy) * 512 + Math.floor(203 + far * dx)]) far++;
    return far;
  });
  expect(Math.min(...reaches)).toBeGreaterThan(18);
  expect(Math.max(...reaches) / Math.min(...reaches)).toBeLessThan(1.2);
});

test('a crowded page comes to rest', () => {
  const { page, sheet } = openSheet(lab);
  page.spread('honey', [0, 300], 80, 2, { to: [512, 300] });
  page.spread('ketchup', [0, 200], 50, 3, { to: [512, 260] });
  page.until(() => !sheet.goop.awake.some((awake) => awake & 2), 45);
  expectLedgerToClose(page.world);
});

test('a crowded page is the same with the twins, and after a restore at any step', () => {
  const open = (wasm) => openPage([paper, air, lab], { wasm });
  const [straight, twin] = [true, false].map((wasm) =>
    crowd(open(wasm))
      .spread('flour', [200, 100], 60, 0.3)
      .send({ do: 'breeze', x: 50, y: 0 })
      .down('a', 'feather', 200, 250),
  );
  const restored = open(true);
  for (let step = 0; step < 18; step++) {
    restored.world.restore(straight.world.snapshot());
    for (const { world } of [straight, twin, restored]) world.step();
    expect(restored.world.hash(), `step ${step}`).toBe(straight.world.hash());
    // Whatever it has worked out for this page must be of no use to it.
    restored.world.restore({ parts: {} });
    restored.world.step();
  }
  expect(twin.world.hash()).toBe(straight.world.hash());
  const drawn = (page) => [...page.api(paper).sheet.goop.seenStamps];
  expect(drawn(twin).map(Boolean)).toEqual(drawn(straight).map(Boolean));
});

test('a skip on a crowded page gives the same after a restore', () => {
  const { page } = openCrowded();
  page.spread('oil', [200, 100], 60, 0.5).wait(2);
  const restored = openSheet(lab).page;
  restored.world.restore(page.world.snapshot());
  for (const one of [page, restored]) one.send({ do: 'skip', seconds: 0.1 });
  expect(restored.world.hash()).toBe(page.world.hash());
});

test.each([
  [5, 3, 4],
  [6, 1, 8],
  [6, 3, 2],
])(
  'under %i fingers that go %d cells a step, water flows in %i beats of 16',
  (count, pace, beats) => {
    const opened = openCrowded();
    const { page } = opened;
    const fingers = Array.from({ length: count }, (_, n) => `finger-${n}`);
    for (const finger of fingers) page.down(finger, 'feather', 10, 30);
    let x = 10;
    const moveOn = () => {
      x += pace;
      for (const finger of fingers) page.move(finger, x, 30);
    };
    page.wait(0.4, moveOn);
    expect(flowingBeats(opened, moveOn)).toBe(beats);
  },
);

test.each(trials())('a heap that lands on a crowded page soon spreads (seed $seed)', ({ at }) => {
  const { page, sheet, read } = openCrowded();
  const [x, y] = at(0, 0).map((value) => 40 + (Math.round(value) % 100));
  const [api, honey] = [page.api(paper), createLoad()];
  api.make(honey, 'test', 'honey', 600);
  api.print(x, y, 5, honey, 1);
  expect(read(sheet.goop, x + 5, y)).toBe(0);
  page.wait(2);
  expect(read(sheet.goop, x + 5, y)).toBeGreaterThan(1);
});

test.each([1, 2, 3])(
  'tiles are counted four at a time as they would be singly (seed %i)',
  (seed) => {
    const { sheet } = openSheet();
    const dice = new Dice(seed);
    const [water, goop, set, film, dust] = ['water', 'goop', 'set', 'film', 'dust'].map((name) => {
      const { awake } = sheet[name];
      awake.set(awake.map(() => (dice.chance(0.5) ? dice.below(256) : 0)));
      return awake;
    });
    const loadOf = (awake) => (awake & MOVING ? (awake & SLUGGISH ? 0.5 : 1) : 0);
    const wanted = { messy: 0, flowing: 0, creeping: 0 };
    for (let tile = 0; tile < water.length; tile++) {
      wanted.creeping += loadOf(goop[tile]) + loadOf(film[tile]);
      if (!dust[tile] && !(water[tile] && (goop[tile] || set[tile]))) continue;
      wanted.messy++;
      wanted.flowing += loadOf(water[tile]);
    }
    expect(new Workload(sheet).count()).toMatchObject(wanted);
  },
);
