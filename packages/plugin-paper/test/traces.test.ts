import { cellAt } from '@splodge/kernel';
import { openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { createLoad, paper, transfer } from '../src';
import { BLUE, meddler } from './sheet';

const ALL = { water: 1, goop: 1, dust: 1, colour: 1 };
const SWEETS = meddler(({ materials }) => {
  const bad = { colour: '#553311', food: 1, badForPets: true };
  materials.add({ ...bad, id: 'fudge', form: 'goop', solubility: 1 });
  materials.add({ ...bad, id: 'mocha', form: 'liquid', strength: 1 });
  materials.add({ ...bad, id: 'nibs', form: 'dust' });
  materials.add({ id: 'loaf', form: 'goop', colour: '#cf8d3e', food: 1 });
});

function open() {
  const page = openPage([paper, SWEETS]);
  const api = page.api(paper);
  return { page, api, has: (trace, spot) => api.mixtureAt(cellAt(...spot)).has(trace) };
}

test.each([
  ['fudge', 'honey'],
  ['fudge', 'water'],
  ['mocha', 'water'],
  ['mocha', 'honey'],
  ['nibs', 'flour'],
])('a little %s is remembered in much %s, in either order, wet or dry', (little, much) => {
  const { page, has } = open();
  page.spread(little, [100, 100], 6, 0.05).spread(much, [100, 100], 6, 2);
  page.spread(much, [200, 100], 6, 2).spread(little, [200, 100], 6, 0.05);
  page.spread(much, [300, 100], 6, 2).wait(1);
  const found = () => [100, 200, 300].map((x) => has('badForPets', [x, 100]));
  expect(found()).toEqual([true, true, false]);
  if (much === 'water') return;
  page.send({ do: 'skip', seconds: 3600 });
  expect(found()).toEqual([true, true, false]);
});

test.each(trials())('traces go through a puddle, and not to the next one ($seed)', ({ at }) => {
  const { page, has } = open();
  page.spread('water', at(0), 8, 0.8, { to: at(40) }).spread('water', at(-40), 8, 0.8);
  page.spread('mocha', at(0), 2, 0.2).wait(2);
  expect([has('badForPets', at(40)), has('badForPets', at(-40))]).toEqual([true, false]);
});

test.each(trials())('a finger drags them along in the goop ($seed)', ({ at, along }) => {
  const { page, has } = open();
  page.spread('fudge', at(0), 4, 0.1).spread('loaf', at(0), 8, 3, { to: at(30) });
  expect(has('badForPets', at(20))).toBe(false);
  const { x: sweptX, y: sweptY } = along(1);
  for (let ahead = -5; ahead < 16; ahead++) {
    const [x, y] = at(ahead);
    page.press({ x, y, sweptX, sweptY, radius: 5, plough: 1, pressure: 0.3 });
  }
  expect(has('badForPets', at(20))).toBe(true);
});

test('they survive baking and being carried, and a load that is emptied forgets them', () => {
  const { page, api, has } = open();
  const [paw, cup] = [createLoad(), createLoad()];
  page.spread('paint', [100, 100], 6, 0.1).spread('honey', [100, 100], 6, 2);
  api.cook(cellAt(100, 100), 'loaf', 'cooking');
  api.take(cellAt(100, 100), paw, ALL);
  api.make(cup, 'test', 'honey', 500);
  transfer(paw, cup, 1);
  api.print(200, 100, 5, cup, 1);
  expect(has('inedible', [200, 100])).toBe(true);
  api.make(cup, 'test', 'honey', 500);
  expect(api.mixtureIn(cup).traces).toBe(0);
});

test('a wash spoils food while it is wet, and not once it is fast or rubbed out', () => {
  const { page, api, has } = open();
  for (const x of [100, 200, 300]) page.spread('water', [x, 100], 6, 0.3, { colour: BLUE });
  api.clear(cellAt(300, 100), 1, 'test');
  page.spread('loaf', [100, 100], 3, 1).spread('loaf', [300, 100], 3, 1);
  page.send({ do: 'skip', seconds: 600 }).wait(1).spread('loaf', [200, 100], 3, 1);
  expect([100, 200, 300].map((x) => has('inedible', [x, 100]))).toEqual([true, false, false]);
});

test('a dry smudge goes into the paper, and does not spoil the food on it', () => {
  const { page, api, has } = open();
  const smudge = createLoad();
  page.spread('loaf', [100, 100], 6, 1);
  api.makeColour(smudge, 'test', BLUE, 1);
  api.give(cellAt(100, 100), smudge, 1);
  expect(has('inedible', [100, 100])).toBe(false);
});

test('a page from before there were traces gets them from what it still names', () => {
  const { page, has } = open();
  page.spread('fudge', [100, 100], 6, 0.1).spread('mocha', [200, 100], 6, 0.5);
  const { parts } = page.world.snapshot();
  const { traces: _, ...layers } = parts.paper.layers;
  page.world.restore({ parts: { ...parts, paper: { ...parts.paper, schema: 1, layers } } });
  page.spread('honey', [100, 100], 6, 2);
  expect([has('badForPets', [100, 100]), has('inedible', [200, 100])]).toEqual([true, true]);
});
