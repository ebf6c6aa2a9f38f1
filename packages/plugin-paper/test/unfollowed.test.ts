// A packed sheet that nobody is following: in a lull, and under a frenzy of fingers.
import { cellAt } from '@splodge/kernel';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { createLoad, ONE, paper, SLOT, SOLUTES } from '../src';
import { lab } from './lab';
import { openSheet } from './sheet';

function pour(page, material, from, radius, depth, to = from) {
  page.spread(material, from, radius, depth, { to });
}

function crowd(page) {
  pour(page, 'honey', [0, 300], 80, 2, [512, 300]);
  pour(page, 'pop', [0, 300], 80, 3, [512, 300]);
  page.wait(0.4);
}

function openInLull(isCrowded = true) {
  const opened = openSheet(lab);
  opened.page.tap('feather', 5, 5).wait(10);
  if (isCrowded) crowd(opened.page);
  return opened;
}

/** The beats, out of thirty-two, in which any water moves. */
function flowingBeats(page) {
  const flux = page.world.layers.find(({ id }) => id === 'paper.flow-x');
  pour(page, 'water', [100, 60], 10, 5);
  const revisions = new Set([flux.revision]);
  page.wait(64 / 60, () => revisions.add(flux.revision));
  return revisions.size - 1;
}

describe('in a lull', () => {
  test('crowded water flows at half its crowded pace, until she touches the page', () => {
    const { page } = openInLull();
    expect(flowingBeats(page)).toBe(4);
    expect(flowingBeats(page.tap('feather', 5, 5))).toBe(8);
  });

  test('a page that is not crowded, or that is tipped, goes on as before', () => {
    expect(flowingBeats(openInLull(false).page)).toBe(32);
    const { page, api } = openInLull(false);
    api.hooks.slope.tap('test', (slope) => Object.assign(slope, { slopeX: 0.3 }));
    crowd(page);
    expect(flowingBeats(page)).toBe(16);
  });

  test('a wide stripe of honey is a crowd, but too small a one to be slowed any more', () => {
    const [left, played] = [true, false].map((isLeft) => {
      const { page, extent, sheet } = openInLull(false);
      pour(page, 'honey', [30, 40], 26, 4, [480, 40]);
      if (!isLeft) page.down('a', 'feather', 256, 190);
      page.wait(4);
      return extent(sheet.goop).cells;
    });
    expect(left).toBe(played);
  });

  test('a small crowd does pack a page that is mostly under goop which is still setting', () => {
    const beats = [true, false].map((isGoopy) => {
      const { page } = openInLull(false);
      if (isGoopy) pour(page, 'clay', [0, 290], 110, 1, [512, 290]);
      page.wait(3);
      for (const y of [16, 112, 144]) pour(page, 'honey', [30, y], 8, 6, [480, y]);
      return flowingBeats(page.wait(0.4));
    });
    expect(beats).toEqual([8, 32]);
  });

  test.each([
    [400, 8],
    [4, 4],
  ])('after %i cells³ land, water flows in %i beats, and in 4 six seconds on', (volume, beats) => {
    const { page, api } = openInLull();
    const load = createLoad();
    api.make(load, 'test', 'water', volume);
    api.print(300, 80, 8, load, 1);
    expect(flowingBeats(page)).toBe(beats);
    page.wait(5);
    crowd(page);
    expect(flowingBeats(page)).toBe(4);
  });

  test('a page whose table is cleared, as it is for the oven, goes on as before', () => {
    const { page } = openInLull();
    page.world.hooks.clearTable.call();
    expect(flowingBeats(page)).toBe(8);
  });

  test.each(trials())('what reacts, sets and dries keeps its pace (seed $seed)', ({ at }) => {
    const [x, y] = at(0, 0).map((value) => 40 + (Math.round(value) % 60));
    const [crowded, empty] = [true, false].map((isCrowded) => {
      const { page, sheet, read } = openInLull(isCrowded);
      pour(page, 'sour', [x, y], 30, 0.3);
      pour(page, 'limy', [x, y], 30, 0.3);
      pour(page, 'putty', [x + 120, y], 30, 2);
      pour(page, 'water', [x + 240, y], 40, 0.5);
      const acid = () => sheet.solutes[SOLUTES.indexOf('acid')].data[cellAt(x, y)] / ONE;
      const before = acid();
      // Acid and base fall e-fold in 1/1.6 s.
      page.wait(16 / 15);
      expect(acid() / before).toBeCloseTo(Math.exp((-1.6 * 16) / 15), 1);
      page.wait(112 / 15);
      expect(read(sheet.set, x + 120, y)).toBeCloseTo(128 / 15 / 20, 2);
      expectLedgerToClose(page.world);
      return 0.5 - read(sheet.water, x + 240, y) - read(sheet.soaked, x + 240, y);
    });
    // It has had only eight turns to dry in, and may be waiting for one.
    expect(Math.abs(crowded / empty - 1)).toBeLessThan(1 / 8);
  });

  test('goop that is slow to set keeps its pace too', () => {
    const { page, sheet, read } = openInLull();
    pour(page, 'clay', [200, 60], 30, 2);
    page.wait(10);
    const before = read(sheet.set, 200, 60);
    for (let turn = 0; turn < 4; turn++) {
      crowd(page);
      page.wait(512 / 60 - 0.4);
    }
    expect(read(sheet.set, 200, 60) - before).toBeCloseTo((4 * 512) / 60 / 100, 2);
  });

  test('goop is still at rest within forty seconds or so', () => {
    const { page, sheet } = openInLull(false);
    for (let y = 20; y < 384; y += 48) pour(page, 'honey', [0, y], 10, 6, [512, y + 9]);
    page.wait(1).until(() => !sheet.goop.awake.some((awake) => awake & 2), 45);
    expectLedgerToClose(page.world);
  });

  test('the page is the same with the twins, and after a restore at any step', () => {
    const [straight, twin] = [true, false].map((wasm) => {
      const page = openPage([paper, lab], { wasm }).tap('feather', 5, 5).wait(10);
      crowd(page);
      return page.world;
    });
    const restored = openPage([paper, lab]).world;
    for (let step = 0; step < 18; step++) {
      restored.restore(straight.snapshot());
      for (const world of [straight, twin, restored]) world.step();
      expect(restored.hash(), `step ${step}`).toBe(straight.hash());
      restored.restore({ parts: {} });
      restored.step();
    }
    expect(twin.hash()).toBe(straight.hash());
  });
});

test('a crust of bleach airs sixteen times as fast once she has been gone for seventy seconds', () => {
  const [soon, later] = [10, 70].map((seconds) => {
    const { page, api, sheet, read } = openSheet(lab);
    const load = createLoad();
    load[SLOT.solutes + SOLUTES.indexOf('bleach')] = 0.6 * ONE;
    page.tap('feather', 5, 5).wait(seconds);
    api.give(cellAt(100, 100), load, 1);
    page.wait(32 / 60);
    return 0.6 - read(sheet.solutes[SOLUTES.indexOf('bleach')], 100, 100);
  });
  expect(later / soon).toBeCloseTo(16, 0);
});

/** Whether a block that goes through paste, by itself or under a finger, ploughs it and smears it. */
function marksOf({ fingers, isCrowded, isHeld, foot }, y) {
  const { page, api } = openSheet(lab);
  if (isCrowded) crowd(page);
  pour(page, 'paste', [200, y], 30, 1);
  for (let n = 0; n < fingers; n++) page.down(`${n}`, 'feather', 0, 5);
  const block = { x: 0, y, radius: 10, halfLength: 0, angle: 0, smear: null };
  for (; block.x < 260; block.x += 4) {
    for (let n = 0; n < fingers; n++) page.move(`${n}`, block.x, isHeld && n === 0 ? y + 6 : 5);
    page
      .press({ x: block.x, y, sweptX: 4, radius: 10, plough: 1, isUnpowered: true, ...foot })
      .world.step();
    api.slide(block, 4, 0);
  }
  return { ploughs: api.goopAt(cellAt(200, y)) < 0.5, smears: block.smear !== null };
}

test.each([
  { fingers: 6, isCrowded: true, isHeld: false, marks: false },
  { fingers: 6, isCrowded: true, isHeld: true, marks: true },
  { fingers: 5, isCrowded: true, isHeld: false, marks: true },
  { fingers: 6, isCrowded: false, isHeld: false, marks: true },
])(
  'under $fingers quick fingers (crowded: $isCrowded, held: $isHeld) a thing marks goop: $marks',
  (setting) => {
    for (const y of [70, 133])
      expect(marksOf(setting, y)).toEqual({ ploughs: setting.marks, smears: setting.marks });
  },
);

test.each([{ mass: 2 }, { vz: -1 }, { isUnpowered: false }])(
  'a frenzy stops nothing heavy or driven, and no blow: %o',
  (foot) => {
    expect(marksOf({ fingers: 6, isCrowded: true, foot }, 90).ploughs).toBe(true);
  },
);
