import { air } from '@splodge/plugin-air';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { paper } from '../src';
import { BLUE, RED } from './sheet';

/** Everything lies in the second tile of the second row, or laps over it. */
const TILE = 33;

function openMess(wasm) {
  return openPage([paper, air], { wasm })
    .spread('water', [18, 18], 6, 0.5, { colour: BLUE })
    .spread('plastic', [29, 20], 4, 2, { colour: RED })
    .spread('honey', [27, 25], 4, 3)
    .spread('oil', [19, 28], 4, 0.5)
    .spread('flour', [28, 30], 5, 0.25)
    .spread('flour', [500, 200], 8, 0.5);
}

function channel(page, picture, x, y, plane, index) {
  const { buffer } = page.world.pictures.get(picture).pack(TILE).slice();
  const half = new Uint16Array(buffer)[1024 * plane + 4 * (16 * (y - 16) + x - 16) + index];
  return half === 0 ? 0 : 2 ** ((half >> 10) - 15) * (1 + (half & 1023) / 1024);
}

test('the pictures hold depths in cells, as half floats', () => {
  const page = openMess(true);
  expect(channel(page, 'paper.wash', 18, 18, 1, 1)).toBe(0.5);
  expect(channel(page, 'paper.goop', 26, 26, 1, 1)).toBe(3);
  expect(channel(page, 'paper.top', 19, 28, 0, 3)).toBe(0.5);
  expect(channel(page, 'paper.top', 28, 30, 1, 3)).toBe(0.25);
  expect(channel(page, 'paper.top', 18, 18, 1, 3)).toBe(0);
});

test('WASM and its twins blow dust alike, off the page too, and pack the same pictures', () => {
  const [fast, slow] = [true, false].map((wasm) =>
    openMess(wasm).send({ do: 'breeze', x: 90, y: 20 }).wait(0.3),
  );
  expect(fast.ledger.dust.removed).toBeGreaterThan(10);
  expectLedgerToClose(fast.world);
  expect(slow.world.hash()).toBe(fast.world.hash());
  for (const picture of fast.world.pictures.list())
    expect(slow.world.pictures.get(picture.id).pack(TILE), picture.id).toEqual(picture.pack(TILE));
});

test('WASM and its twins agree on which creep is worth drawing', () => {
  const [fast, slow] = [true, false].map((wasm) => {
    const page = openMess(wasm).spread('ketchup', [90, 90], 14, 6).spread('honey', [9, 90], 9, 90);
    const { goop } = page.api(paper).sheet;
    const drawn = [];
    page.wait(3, () => {
      const mark = page.world.mark();
      drawn.push(goop.seenStamps.filter((stamp) => stamp >= mark - 1).length);
    });
    return drawn;
  });
  expect(slow).toEqual(fast);
  expect(new Set(fast).size).toBeGreaterThan(2);
});
