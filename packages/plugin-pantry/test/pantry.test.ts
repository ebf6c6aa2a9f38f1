import { definePlugin } from '@splodge/kernel';
import { createLoad, paper, SLOT } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { pantry } from '../src';
import { pantryView } from '../src/view';

const meter = definePlugin({
  id: 'meter',
  version: '1.0.0',
  requires: { paper: '^1.0.0' },
  setup(context) {
    const gases = [];
    context.on(context.require(paper).hooks.gas, (gas) => gases.push({ ...gas }));
    return (x, y) =>
      gases
        .filter((gas) => Math.hypot(gas.x - x, gas.y - y) < 20)
        .reduce((sum, gas) => sum + gas.volume, 0);
  },
});
const open = () => openPage([paper, pantry, meter]);
const { materials } = open().api(paper);
const rows = materials.list();
const holding = (solute) => rows.filter(({ solutes }) => solutes?.[solute]).map(({ id }) => id);

test('it brings more than thirty materials, and every one can be laid on the page', () => {
  expect(rows.length - openPage([paper]).api(paper).materials.list().length).toBeGreaterThan(30);
  const page = open();
  for (const [at, { id }] of rows.entries()) {
    const [x, y] = [24 + 32 * (at % 15), 24 + 32 * Math.floor(at / 15)];
    const { water, goop, dust } = page.spread(id, [x, y], 4, 1).look([x - 8, y - 8, 16, 16]).paper;
    expect((water + goop + dust) / (Math.PI * 16), id).toBeCloseTo(1, 1);
  }
  expectLedgerToClose(page.wait(0.2).world);
});

test('whatever cooks turns into a material of the same form', () => {
  const cooking = rows.filter(({ cooks }) => cooks);
  expect(cooking.map(({ id }) => id)).toContain('dough');
  for (const { form, cooks } of cooking) expect(materials.get(cooks.into).form).toBe(form);
});

test('every jar holds a real material, brings a tool that suits it, and has a picture of its own', () => {
  const suits = { goop: ['squeeze', 'pour', 'slice'], liquid: ['pour'], dust: ['sift'] };
  for (const item of pantryView.shelf)
    expect(suits[materials.get(item.with).form]).toContain(item.tool);
  const pictures = new Set(pantryView.shelf.map((item) => item.icon('#000000').body));
  expect(pictures.size).toBe(pantryView.shelf.length);
});

test.each(holding('base'))('every acid makes gas with %s', (base) => {
  // What brings its own base needs no other.
  const acids = holding('acid').filter((id) => !holding('base').includes(id));
  expect(acids).toEqual(expect.arrayContaining(['vinegar', 'lemon-juice', 'ketchup', 'mustard']));
  const placeOf = (at) => [24 + 48 * at, 24];
  // Each acid lies in a puddle: alone on one page, and beside the base on the other.
  const [alone, together] = [0, 0.5].map((depth) => {
    const page = open();
    for (const [at, acid] of acids.entries()) {
      const [x, y] = placeOf(at);
      page
        .spread(acid, [x - 2, y], 2, 0.5)
        .spread(base, [x + 2, y], 2, depth)
        .spread('water', [x, y], 6, 0.7);
    }
    expectLedgerToClose(page.wait(2).world);
    return acids.map((_, at) => page.api(meter)(...placeOf(at)));
  });
  for (const [at, acid] of acids.entries()) {
    if (!materials.get(acid).fizz) expect(alone[at], acid).toBe(0);
    expect(together[at], acid).toBeGreaterThan(alone[at]);
  }
});

test('mints bring the gas out of cola, and yeast out of the foam potion; sand does neither', () => {
  for (const [drink, spark] of [
    ['cola', 'mints'],
    ['foam-potion', 'yeast'],
  ]) {
    const [sanded, sparked] = ['sand', spark].map((dust) =>
      open().spread(drink, [40, 40], 5, 0.3).spread(dust, [40, 40], 8, 0.1).wait(1).api(meter)(
        40,
        40,
      ),
    );
    expect(sparked, drink).toBeGreaterThan(4 * sanded);
  }
});

test('by the one stickiness rule, glue holds a foot more than honey, and honey more than slime', () => {
  const [glue, honey, slime] = ['glue', 'honey', 'slime'].map(
    (id) => open().spread(id, [40, 40], 10, 2).wait(0.5).api(paper).underfoot(40, 40, 3).stickiness,
  );
  expect(glue).toBeGreaterThan(honey);
  expect(honey).toBeGreaterThan(slime);
  expect(slime).toBeGreaterThan(0.2);
});

test('flour lessens the pick-up of every goop that can be picked up', () => {
  const page = open();
  const soft = rows.filter(({ form, meltsAt }) => form === 'goop' && meltsAt === undefined);
  for (const [at, { id }] of soft.entries()) {
    const [plain, floured] = [0, 0.2].map((flour, row) => {
      const place = [12 + 20 * at, 20 + 20 * row];
      const load = createLoad();
      page.spread(id, place, 5, 2).spread('flour', place, 5, flour);
      page.api(paper).pickUp(...place, 3, load, { water: 0, goop: 0.5, dust: 0, colour: 0 });
      return load[SLOT.goop];
    });
    expect(floured, id).toBeLessThan(plain / 4);
  }
});
