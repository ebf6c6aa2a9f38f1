import { definePlugin, PAGE_WIDTH, peakPressure } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { presses } from '../src';

const TURN = 2 * Math.PI * 8;
const roll = (page, from, to, seconds = 0.6) => page.use('rolling-pin', [from, to], seconds);
const goopAt = (page, x, y = 100) => page.look([x - 6, y - 6, 12, 12]).paper.goop;
const blows = (page) => page.contacts.filter(({ vz }) => vz < 0);
const dotted = () => openPage([paper, presses]).spread('paint', [100, 100], 4, 1);

describe('a rolled pin', () => {
  test('presses at 2.5 and lands no blow, with or without paper', () => {
    const page = roll(openPage([presses]), [50, 100], [250, 100]).wait(0.5);
    expect(new Set(page.contacts.map(peakPressure))).toEqual(new Set([2.5]));
  });

  test('lies across the way that it goes, round a corner too', () => {
    const page = openPage([presses]);
    // biome-ignore format: a path
    page.use('rolling-pin', [[50, 100], [200, 100], [200, 250]], 1);
    expect(Math.cos(page.contacts[0].angle)).toBeCloseTo(0, 1);
    expect(Math.sin(page.contacts.at(-1).angle)).toBeCloseTo(0, 1);
  });

  test.each([0.15, 1.5])(
    'prints a dot again at each turn, fainter, in a stroke of %s s',
    (seconds) => {
      const page = roll(dotted(), [60, 100], [280, 100], seconds);
      const [first, second, third] = [1, 2, 3].map((turns) => goopAt(page, 100 + turns * TURN));
      expect(first).toBeGreaterThan(second);
      expect(second).toBeGreaterThan(third);
      expect(third).toBeGreaterThan(1);
      expect(goopAt(page, 100 + 1.5 * TURN)).toBe(0);
      expectLedgerToClose(page.world);
    },
  );

  test('flattens a heap to an even sheet, and keeps most of it on the paper', () => {
    const page = openPage([paper, presses]).spread('paint', [100, 100], 14, 6);
    const before = page.look().paper.goop;
    roll(page, [60, 100], [260, 100], 1.5);
    const depths = [92, 100, 108, 116, 124].map((x) =>
      page.api(paper).depthAt(100 * PAGE_WIDTH + x),
    );
    expect(Math.min(...depths)).toBeGreaterThan(0.7);
    expect(Math.max(...depths) - Math.min(...depths)).toBeLessThan(0.35);
    expect(page.look().paper.goop).toBeGreaterThan(0.85 * before);
  });

  test('keeps its paint for the next stroke, and is clean after a rest', () => {
    const printedAfter = (seconds) => {
      const page = roll(dotted(), [60, 100], [120, 100]).send({ do: 'skip', seconds });
      expectLedgerToClose(roll(page, [60, 300], [200, 300]).world);
      return page.look([0, 250, 512, 100]).paper.goop;
    };
    expect(printedAfter(2)).toBeGreaterThan(5);
    expect(printedAfter(11)).toBe(0);
  });
});

describe('a tapped pin', () => {
  test('lands one blow that peaks at 5.05, with a thump and a jolt, and presses no other time', () => {
    const page = openPage([presses]).tap('rolling-pin', 200, 100).wait(1);
    expect(page.contacts).toHaveLength(1);
    expect(peakPressure(page.contacts[0])).toBeCloseTo(5.05, 2);
    expect(page.jolts).toHaveLength(1);
    expect(page.sounds.at(-1).voice).toBe('pin-thump');
  });

  test('waits in the air for as long as its blow is held back', () => {
    const guard = definePlugin({
      id: 'guard',
      version: '1.0.0',
      setup: (context) =>
        context.on(context.hooks.holdBlow, () => context.clock.step < 60 || undefined),
    });
    const page = openPage([presses, guard]).tap('rolling-pin', 200, 100).wait(0.9);
    expect(blows(page)).toEqual([]);
    expect(blows(page.wait(0.3))).toHaveLength(1);
  });
});
