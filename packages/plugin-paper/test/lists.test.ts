import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { CellIterator, CellList, createLoad, LOAD_SIZE, ONE, paper, SLOT, volumeOf } from '../src';
import { BLUE, meddler, RED } from './sheet';

const HALF = { water: 0.5, goop: 0.5, dust: 0.5, colour: 0.5 };

/** A disc of wash, paint, oil and sand, and a list of its cells that goes to three parcels in turn. */
function openMess([x, y], wasm = true) {
  const loads = createLoad(3);
  const holder = meddler((api, context) => context.on(api.hooks.census, (count) => count(loads)));
  const page = openPage([paper, holder], { wasm })
    .spread('water', [x - 4, y], 12, 0.5, { colour: BLUE })
    .wait(0.5)
    .spread('paint', [x + 5, y], 8, 1, { colour: RED })
    .spread('oil', [x, y + 5], 5, 0.3)
    .spread('flour', [x, y - 6], 5, 0.1);
  const [list, under] = [new CellList(), new CellIterator()];
  for (under.disc(x, y, 14); under.next(); )
    for (const parcel of [under.column % 2, 2])
      list.add(under.cell, 0.6 * under.weight, parcel * LOAD_SIZE);
  const each = (visit) => {
    for (let n = 0; n < list.count; n++) visit(list.cells[n], list.weights[n], list.ats[n]);
  };
  return { page, api: page.api(paper), loads, list, each };
}

test.each(trials())('a list is taken from and cleared as its cells are (seed $seed)', ({ at }) => {
  const [all, single] = [openMess(at(0, 0)), openMess(at(0, 0), false)];
  all.api.takeAll(all.list, all.loads, HALF);
  single.each((cell, weight, parcel) => {
    const share = 0.5 * weight;
    const uptake = { water: share, goop: share, dust: share, colour: share };
    single.api.take(cell, single.loads, uptake, parcel);
  });
  for (const slot of [SLOT.water, SLOT.wash, SLOT.goop, SLOT.tint + 1, SLOT.film, SLOT.dust])
    expect(all.loads[slot]).toBeGreaterThan(0);
  expect(all.loads).toEqual(single.loads);
  expect(all.api.mixtureIn(all.loads).has('inedible')).toBe(true);

  all.api.clearAll(all.list, 'test');
  single.each((cell, weight) => single.api.clear(cell, weight, 'test'));
  for (const [name, amount] of Object.entries(single.page.look().paper))
    expect(all.page.look().paper[name], name).toBeCloseTo(amount, 2);
  expectLedgerToClose(all.page.world);
});

test('a list is given its shares in turn, but no specks', () => {
  const { page, api, loads, list } = openMess([100, 100]);
  api.make(loads, 'test', 'paint', 8, RED);
  api.make(loads, 'test', 'flour', 0.0003);
  const dust = loads[SLOT.dust];
  list.clear();
  for (const cell of [5, 6]) list.add(cell, 0.5);
  api.giveAll(list, loads);
  expect([api.goopAt(5), api.goopAt(6), loads[SLOT.goop] / ONE]).toEqual([4, 2, 2]);
  expect(loads[SLOT.dust]).toBe(dust);

  list.add(7, 1);
  api.giveAll(list, loads);
  expect(volumeOf(loads)).toBe(0);
  expectLedgerToClose(page.world);
});

test('a deep pool is consumed whole, though no load could hold it', () => {
  const page = openPage([paper]).spread('water', [200, 200], 30, 50, { colour: BLUE });
  const [list, under] = [new CellList(), new CellIterator()];
  for (under.disc(200, 200, 32); under.next(); ) list.add(under.cell, 1);
  page.api(paper).consumeAll(list, { water: 1, goop: 0, dust: 0, colour: 0 }, 'test');
  expect(page.look().paper).toMatchObject({ water: 0, pigment: 0 });
  expectLedgerToClose(page.world);
});
