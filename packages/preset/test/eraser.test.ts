import { choosePlugins } from '@splodge/kernel';
import { createLoad, paper } from '@splodge/plugin-paper';
import { suds } from '@splodge/plugin-suds';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

const open = (...ids) => openPage(choosePlugins(plugins, ['paints', ...ids]));
const rub = (page, tool = 'eraser', seconds = 0.3) =>
  page.use(
    tool,
    [
      [200, 200],
      [300, 200],
      [200, 200],
    ],
    seconds,
    { size: 1 },
  );
const sum = ({ data }) => data.reduce((total, value) => total + value, 0);
const layer = (page, name) => page.world.layers.find((found) => found.id === name);
const stateOf = (page, id) => page.world.snapshot().parts[id].state;
const BARE = { water: 0, goop: 0, pigment: 0, dust: 0 };

test.each(['fresh', 'freezer', 'oven'])('the eraser takes every material: %s', (treat) => {
  const page = open('pantry', 'heat');
  const materials = page.api(paper).materials.list();
  for (const [at, { id }] of materials.entries())
    page.spread(id, [20 + (470 * at) / materials.length, 200], 4, 0.6);
  if (treat !== 'fresh') page.send({ do: treat }).wait(0.5);
  page.use(
    'eraser',
    [
      [0, 200],
      [512, 200],
      [0, 200],
    ],
    0.3,
    { size: 1 },
  );
  expect(page.look().paper).toEqual(BARE);
  expectLedgerToClose(page.world);
});

test('the eraser takes dents and scorch', () => {
  const page = open('heat', 'presses').tap('hammer', 240, 200).wait(0.5);
  const { sheet, scorch } = page.api(paper);
  scorch(200 * 512 + 270, 1);
  expect(sum(sheet.dent)).toBeGreaterThan(0);
  rub(page);
  expect([sum(sheet.dent), sum(sheet.scorch)]).toEqual([0, 0]);
});

test.each([
  ['confetti', 'bits', true],
  ['sticker', 'bits', false],
  ['string', 'strings', false],
  ['banana', 'lumps', false],
])('the eraser takes a %s that is under it, and no other', (kind, id, isLoose) => {
  const lay = () => open(id).place(kind, 250, 200).place(kind, 250, 290, { id: 'beside' });
  for (const seconds of [0.05, 2]) {
    const page = rub(lay(), 'eraser', seconds);
    expect(page.things).toMatchObject([{ id: 'beside', x: 250, y: 290 }]);
    expect(page.look().paper).toEqual(BARE);
    expectLedgerToClose(page.world);
  }
  expect(rub(lay(), 'sponge').things).toHaveLength(isLoose ? 1 : 2);
});

test('the eraser leaves no splash of a yolk, and no strings of honey', () => {
  const page = open('lumps', 'strings').place('egg-yolk', 230, 200);
  page.spread('honey', [270, 225], 10, 2);
  rub(page, 'eraser', 1).wait(0.1);
  expect(page.things).toEqual([]);
  expect(page.happened('snapped')).toEqual([]);
  expect(page.look([0, 0, 512, 220]).paper.goop).toBe(0);
});

test.each(['eraser', 'sponge'])('the %s takes foam, and pushes none aside', (tool) => {
  const page = open('suds', 'pantry');
  const load = createLoad();
  page.api(paper).make(load, 'test', 'foam-potion', 40);
  page.api(suds).froth(250, 200, 12, load, 1, 3000);
  expect(stateOf(page, 'suds').foam.length).toBeGreaterThan(0);
  expect(stateOf(rub(page, tool), 'suds').foam).toEqual([]);
  expectLedgerToClose(page.world);
});

test('the eraser takes cress, seeds and mould', () => {
  const page = open('living').spread('ketchup', [215, 200], 20, 1, { to: [285, 200] });
  page.place('cress', 220, 190).place('cress', 250, 300).spread('water', [220, 190], 4, 0.5);
  page.send({ do: 'skip', seconds: 3 * 86_400 }).place('cress', 280, 210);
  expect(sum(layer(page, 'living.fuzz'))).toBeGreaterThan(0);
  rub(page);
  expect(sum(layer(page, 'living.fuzz')) + sum(layer(page, 'living.smear'))).toBe(0);
  expect(stateOf(page, 'living').plants).toMatchObject([{ x: 250, y: 300 }]);
});
