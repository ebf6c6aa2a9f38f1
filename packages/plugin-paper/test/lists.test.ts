import { Dice } from '@splodge/math';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import {
  CellIterator,
  CellList,
  createLoad,
  LOAD_SIZE,
  ONE,
  paper,
  SLOT,
  setTemperature,
  temperatureOf,
  volumeOf,
} from '../src';
import { BLUE, meddler, RED } from './sheet';

const HALF = { water: 0.5, goop: 0.5, dust: 0.5, colour: 0.5 };

/** A disc of wash, paint, oil and sand, and a list of its cells that goes to three parcels in turn. */
function openMess([x, y], wasm = true, parcels = 3) {
  const loads = createLoad(parcels);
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

test.each(trials())(
  'WASM and twins agree on lists with many parcels (seed $seed)',
  ({ at, seed }) => {
    const [fast, slow] = [true, false].map((wasm) => {
      const { page, api, loads, list } = openMess(at(0, 0), wasm, 40);
      const [dice, under] = [new Dice(seed), new CellIterator()];
      for (const [n, material] of ['honey', 'water', 'plastic', 'oil', 'flour'].entries())
        api.make(loads, 'test', material, 30, RED, 9 * n * LOAD_SIZE);
      api.makeColour(loads, 'test', BLUE, 20, LOAD_SIZE);
      for (let round = 0; round < 12; round++) {
        list.clear();
        for (under.disc(...at(dice.between(-15, 15), dice.between(-15, 15)), 9); under.next(); )
          list.add(under.cell, dice.roll() * dice.roll(), dice.below(40) * LOAD_SIZE, dice.roll());
        if (round % 2) api.giveAll(list, loads);
        else api.takeAll(list, loads, { ...HALF, dust: (round % 4) / 2, depth: 0.4 });
        if (round % 5 === 4) api.clearAll(list, 'test');
      }
      expectLedgerToClose(page.world);
      return [page.world.hash(), loads];
    });
    expect(slow).toEqual(fast);
  },
);

test('a hot load is cooled by all that a list gives it, however little each cell has', () => {
  const { page, api, loads, list } = openMess([100, 100]);
  page.spread('water', [300, 200], 30, 0.05);
  api.make(loads, 'test', 'water', 40);
  setTemperature(loads, 80);
  list.clear();
  const under = new CellIterator();
  for (under.disc(300, 200, 16); under.next(); ) list.add(under.cell, 1);
  api.takeAll(list, loads, { water: 1, goop: 0, dust: 0, colour: 0 });
  expect(Math.abs(temperatureOf(loads) - (20 + (60 * 40) / volumeOf(loads)))).toBeLessThan(2);
  expect(volumeOf(loads)).toBeGreaterThan(75);
});

test.each(trials())('a list is stained as its cells are, wet or dry (seed $seed)', ({ at }) => {
  const [all, single] = [openMess(at(0, 0)), openMess(at(0, 0))];
  const [list, under, afloat] = [new CellList(), new CellIterator(), []];
  for (under.disc(...at(0, 0), 25); under.next(); ) {
    list.add(under.cell, under.weight);
    afloat.push((under.cell % 5) / 4);
  }
  const changed = [all, single].map(({ page, api }) => {
    const mark = page.world.mark();
    if (api === all.api) api.stainAll(list, RED, afloat, 'test');
    else
      for (const [n, share] of afloat.entries())
        api.stain(list.cells[n], RED, list.weights[n], share, 'test');
    return page.world.layers.map(({ stamps }) => stamps.map((stamp) => stamp > mark).join(''));
  });
  expect(changed[0].join()).toContain('1');
  expect(changed[0]).toEqual(changed[1]);
  expect(all.page.world.hash()).toBe(single.page.world.hash());
  expectLedgerToClose(all.page.world);
});
