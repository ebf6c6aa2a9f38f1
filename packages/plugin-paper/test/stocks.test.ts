import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { paper, SPOTS_ACROSS } from '../src';
import { BLUE, openSheet, sloping } from './sheet';

function dropOn(stock, colour = BLUE) {
  const sheet = openSheet();
  sheet.page.send({ do: 'paper', stock }).spread('water', [100, 100], 8, 0.8, { colour });
  return sheet;
}

test('a drop spreads far on blotting paper, and nothing of it soaks into shiny card', () => {
  const [usual, blotting, shiny] = ['watercolour', 'blotting-paper', 'shiny-card'].map((stock) => {
    const { page, sheet, extent } = dropOn(stock);
    page.wait(3);
    return { damp: extent(sheet.soaked).cells, wet: extent(sheet.water).cells };
  });
  expect(blotting.damp).toBeGreaterThan(2 * usual.damp);
  expect(shiny.damp).toBe(0);
  expect(shiny.wet).toBeGreaterThan(150);
});

test('on blotting paper, a green drop leaves its yellow in the middle and carries its blue out', () => {
  const { page, sheet, ring } = dropOn('blotting-paper', '#22aa44');
  page.wait(20);
  const blueness = (from, to) => {
    const amount = (k) =>
      ring([sheet.wash[k], sheet.settled[k], sheet.dried[k]], 100, 100, from, to);
    return amount(0) / amount(2);
  };
  expect(blueness(11, 16)).toBeGreaterThan(1.5 * blueness(0, 5));
});

/** A ring of radius 12 cells and two cells wide, round a deep puddle. */
function ringed(page, medium) {
  const { marks } = page.api(paper);
  for (let y = 160; y < 240; y++) {
    for (let x = 160; x < 240; x++) {
      const isRing = Math.abs(Math.hypot(x - 200, y - 200) - 24) < 2;
      if (isRing) marks.coat(y * SPOTS_ACROSS + x, medium, 0xffffff, 0.8, 'test');
    }
  }
  return page.spread('water', [100, 100], 9, 3, { colour: BLUE });
}

test.each([
  ['wax', false],
  ['pencil', true],
])('a puddle on a slope inside a ring of %s gets out: %s', (medium, getsOut) => {
  const { page, sheet, ring } = openSheet(sloping(0.03));
  ringed(page, medium).wait(2);
  expect(ring([sheet.water, sheet.soaked], 100, 100, 14, 20) > 0).toBe(getsOut);
});

test('wax that has been rubbed out holds nothing back', () => {
  const { page, api, sheet, ring } = openSheet();
  ringed(page, 'wax');
  for (let y = 80; y < 120; y++) for (let x = 80; x < 120; x++) api.erase(512 * y + x, 1, 'test');
  page.wait(2);
  expect(ring([sheet.water, sheet.soaked], 100, 100, 13, 20)).toBeGreaterThan(0);
});

test.each(['blotting-paper', 'shiny-card'])('WASM and its twins agree on wax and %s', (stock) => {
  const [fast, slow] = [true, false].map((wasm) =>
    ringed(openPage([paper], { wasm }).send({ do: 'paper', stock }), 'wax')
      .spread('water', [130, 100], 6, 2, { colour: '#553366' })
      .wait(1),
  );
  expectLedgerToClose(fast.world);
  expect(slow.world.hash()).toBe(fast.world.hash());
});
