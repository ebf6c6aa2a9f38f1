import { cellAt } from '@splodge/kernel';
import { bodies } from '@splodge/plugin-bodies';
import { paints } from '@splodge/plugin-paints';
import { CellIterator, CellList, paper, spotAt, spotInCell } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { cutOuts } from '../src';

const page = openPage([bodies, paints, paper, cutOuts]);
const blank = page.world.snapshot();
const [api, { onTop, marks, stock }] = [page.api(cutOuts), page.api(paper)];
const [BLUE, GREY] = ['#1f6fe0', 0xc0c0c0];

/** Lays a grey strip of 60 by 16 cells, and returns a way to read all its texels. */
function layStrip([x, y], angle) {
  const piece = api.allot(120, 32);
  const texels = Array.from({ length: 120 * 32 }, (_, n) => [n % 120, Math.floor(n / 120)]);
  for (const texel of texels) api.atlas.write(piece, ...texel, GREY, 1);
  api.lay(piece, { x, y, angle });
  return () => texels.map((texel) => api.atlas.colourAt(piece, ...texel));
}

function listOf([x, y], radius, weight, fineness = 1) {
  const [list, under] = [new CellList(), new CellIterator(fineness)];
  for (under.disc(fineness * x, fineness * y, fineness * radius); under.next(); )
    list.add(under.cell, weight);
  return list;
}

test.each(trials())(
  'lists mark turned pieces that overlap as their cells would (seed $seed)',
  ({ at, angle }) => {
    const [all, single] = [true, false].map((asLists) => {
      page.world.restore(blank);
      page.use('chalk', [at(-40, 8), at(40, 8)], 0.2, { size: 1 });
      layStrip(at(0, 0), angle + 0.3);
      layStrip(at(10, 0), angle + 1.2);
      const before = page.world.hash();
      for (let n = 0; n < 49; n++) {
        const point = at(12 * (n % 7) - 36, 12 * Math.floor(n / 7) - 36);
        const [cells, spots] = [listOf(point, 7, 0.5), listOf(point, 4, 0.5, 2)];
        const each = ({ cells, count }) => cells.slice(0, count);
        if (asLists) {
          onTop.marks.wipeAll(cells, 'test');
          onTop.stainAll(cells, BLUE, new Float64Array(cells.count), 'test');
          onTop.marks.eraseAll(spots, 'test');
          continue;
        }
        for (const cell of each(cells)) onTop.marks.wipe(cell, 0.5, 'test');
        for (const cell of each(cells)) onTop.stain(cell, BLUE, 0.5, 0, 'test');
        for (const spot of each(spots)) onTop.marks.erase(spot, 0.5, 'test');
      }
      expect(page.world.hash()).not.toBe(before);
      expectLedgerToClose(page.world);
      return page.world.hash();
    });
    expect(all).toBe(single);
  },
);

test('two half strengths of watercolour tint a piece as one whole does', () => {
  const [whole, halves] = [[1], [0.5, 0.5]].map((strengths) => {
    page.world.restore(blank);
    const read = layStrip([200, 200], 0);
    for (const strength of strengths) onTop.stain(cellAt(200, 200), BLUE, strength, 0, 'test');
    return Math.min(...read()) >> 16;
  });
  expect(whole).toBeLessThan(120);
  expect(Math.abs(halves - whole)).toBeLessThanOrEqual(1);
});

test('a cleared list rubs a piece to its edge, and spares only the marks beneath it', () => {
  page.world.restore(blank);
  const [beneath, beside] = [spotAt(200, 200), spotInCell(cellAt(200, 220), 3)];
  for (const spot of [beneath, beside]) marks.coat(spot, 'wax', 0xff0000, 1, 'test');
  // Its top edge runs through the middles of cells.
  const read = layStrip([200, 200.5], 0);
  onTop.clearAll(listOf([200, 200], 40, 1), 'test');
  expect(new Set(read())).toEqual(new Set([Number.parseInt(stock.colour.slice(1), 16)]));
  expect([marks.coatAt(beneath), marks.coatAt(beside)]).toEqual([0xffff0000, 0]);
});
