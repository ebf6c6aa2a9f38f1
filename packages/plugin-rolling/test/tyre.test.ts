import { PAGE_WIDTH, peakPressure } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { carried, open, RED } from './page';

/** Where its middle was in each step. */
const pathOf = (page) => page.motions.filter(({ size }) => size === 75);
const dentAt = (page, x, y) => page.api(paper).sheet.dent.data[y * PAGE_WIDTH + x];
const dentsAlong = (page, left, y) =>
  Array.from({ length: 60 }, (_, x) => dentAt(page, left + x, y));

describe('the monster tyre', () => {
  test('crosses the whole page through a tap, from the nearer side, and is gone', () => {
    const page = open().tap('monster-tyre', 400, 120).wait(4);
    const path = pathOf(page);
    expect(path[0].x).toBeGreaterThan(512 + 70);
    expect(path.at(-1).x).toBeLessThan(-75);
    for (const { y } of path) expect(y).toBeCloseTo(120);
    page.contacts.length = 0;
    expect(page.wait(0.2).contacts).toEqual([]);
  });

  test('goes along the line of a drag', () => {
    // biome-ignore format: a path
    const path = pathOf(open().use('monster-tyre', [[200, 300], [260, 220]], 0.3).wait(4));
    expect(path[0].y).toBeGreaterThan(384);
    expect(path.at(-1).y).toBeLessThan(0);
    for (const { x, y } of path) expect(4 * (x - 200) + 3 * (y - 300)).toBeCloseTo(0);
  });

  test('is slowed by nothing, and carries what it picked up off the page', () => {
    const bare = open().tap('monster-tyre', 100, 200).wait(4);
    const page = open().spread('honey', [200, 200], 30, 4).place('football', 300, 205);
    page.tap('monster-tyre', 100, 200).wait(4);
    expect(pathOf(page).map(({ x }) => x)).toEqual(pathOf(bare).map(({ x }) => x));
    expect(page.thing('football').x).not.toBe(300);
    expect(page.ledger.goop.removed).toBeGreaterThan(0);
    expectLedgerToClose(page.world);
  });

  test('dents the paper under lugs that press at 50, and more where it is wet', () => {
    const page = open().spread('water', [260, 215], 10, 0.6, { to: [340, 215] });
    page.tap('monster-tyre', 100, 200).wait(2.4);
    expect(Math.max(...page.contacts.map(peakPressure))).toBe(50);
    const dry = dentsAlong(page, 60, 215);
    expect(Math.min(...dry)).toBe(0);
    expect(Math.max(...dry)).toBeGreaterThan(100);
    expect(Math.max(...dentsAlong(page, 270, 215))).toBeGreaterThan(1.4 * Math.max(...dry));
    expect(Math.max(...dentsAlong(page, 60, 240))).toBe(0);
  });

  test('squeezes goop out past both of its sides, and prints it further on', () => {
    const page = open().spread('paint', [100, 200], 30, 3, RED);
    const before = page.look().paper.goop;
    page.tap('monster-tyre', 100, 200).wait(2);
    for (const top of [155, 233])
      expect(page.look([50, top, 150, 12]).paper.goop).toBeGreaterThan(0.05 * before);
    expect(page.look([240, 170, 40, 60]).paper.goop).toBeGreaterThan(20);
    expect(carried(page)).toBeGreaterThan(0);
  });

  test('lands a blow and shakes the sheet at a steady beat', () => {
    const page = open().tap('monster-tyre', 100, 200).wait(3);
    const gaps = page.jolts.slice(1).map(({ x }, at) => x - page.jolts[at].x);
    expect(gaps.length).toBeGreaterThan(5);
    for (const gap of gaps) expect(gap).toBeCloseTo(gaps[0]);
    expect(page.contacts.filter(({ vz }) => vz < 0)).toHaveLength(page.jolts.length);
  });

  test('crosses three at a time at most', () => {
    const page = open();
    for (let y = 40; y < 384; y += 60) page.tap('monster-tyre', 100, y);
    expect(new Set(pathOf(page.wait(0.1)).map(({ owner }) => owner)).size).toBe(3);
  });
});
