import { Hazards } from '@splodge/kernel';
import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { openHeat } from './open';

const burning = (page) => page.look().heat.burning;

test('a match lights dry paper, and the fire creeps, chars, smokes and dies down by itself', () => {
  const { page, charred } = openHeat();
  page.tap('match', 256, 192).wait(3);
  const early = charred();
  expect(early.right - early.left).toBeGreaterThan(12);
  // A child has time: in three seconds it is no wider than a palm.
  expect(early.right - early.left).toBeLessThan(50);
  expect(page.look().heat.smoke).toBeGreaterThan(1);
  expect(page.sounds.map(({ voice }) => voice)).toContain('crackle');
  page.send({ do: 'skip', seconds: 20 });
  expect(burning(page)).toBe(0);
  expect(charred().cells).toBeGreaterThan(4 * early.cells);
  expect(charred().cells).toBeLessThan(0.1 * 512 * 384);
  expect(burning(page.tap('match', 256, 192)), 'char does not burn twice').toBe(0);
});

test('fire runs further downwind than upwind, and so does its smoke', () => {
  const { page, charred } = openHeat();
  page.send({ do: 'breeze', x: 30, y: 0 }).wait(1).tap('match', 200, 192).wait(3);
  const { left, right } = charred();
  expect(right - 200).toBeGreaterThan(2 * (200 - left));
  const smoke = (x) => page.look([x, 0, 60, 384]).heat.smoke;
  expect(smoke(230)).toBeGreaterThan(10 * smoke(110));
});

test('wet paper does not catch, and a wet stripe stops a fire', () => {
  const { page, charred } = openHeat();
  page.spread('water', [270, 120], 4, 0.5, { to: [270, 260] }).wait(0.1);
  expect(burning(page.use('match', [[270, 192]], 0.5))).toBe(0);
  page.tap('match', 259, 192).wait(3);
  expect(charred().right).toBeGreaterThan(262);
  expect(charred().right).toBeLessThan(268);
});

test.each([
  ['water', (page) => page.spread('water', [256, 192], 25, 0.5)],
  ['a press', (page) => page.press({ x: 256, y: 192, radius: 25, pressure: 0.4 })],
  ['fast air', (page) => page.send({ do: 'breeze', x: 120, y: 0 })],
  [
    'the fan',
    (page) =>
      page.use(
        'fan',
        [
          [225, 192],
          [290, 192],
        ],
        1,
      ),
  ],
  ['goop that does not burn', (page) => page.spread('clay', [256, 192], 25, 1)],
  ['the freezer', (page) => page.send({ do: 'freezer' })],
  ['an hour', (page) => page.send({ do: 'skip', seconds: 3600 })],
])('%s puts a fire out', (_, act) => {
  const { page } = openHeat();
  expect(burning(page.tap('match', 256, 192).wait(0.7))).toBeGreaterThan(50);
  act(page);
  expect(burning(page.wait(0.3))).toBe(0);
});

test('a foot that passes overhead leaves a fire alone', () => {
  const { page } = openHeat();
  page.tap('match', 256, 192).press({ x: 256, y: 192, z: 20, radius: 25, pressure: 1 });
  expect(burning(page)).toBeGreaterThan(0);
});

test('a trail of oil burns like a fuse, further than paper would, and is used up', () => {
  const { page, charred, depth, sheet } = openHeat();
  page.spread('oil', [100, 192], 3, 0.3, { to: [260, 192] }).tap('match', 100, 192);
  page.send({ do: 'skip', seconds: 20 });
  expect(charred().right).toBeGreaterThan(260);
  expect(charred().left).toBeGreaterThan(20);
  expect(depth(sheet.film, 180, 192)).toBeLessThan(0.03);
  expectLedgerToClose(page.world);
});

test('no flame is ever in a shelter, even one that moves onto the fire', () => {
  const { page, api, scorch } = openHeat();
  let x = 280;
  api.hooks.shelter.tap('test', (shelter) => shelter(x, 192, 15));
  expect([api.mayBurn(280, 192), api.mayBurn(256, 192)]).toEqual([false, true]);
  const watch = () => expect(api.isBurning(x, 192, 15 - 1e-9)).toBe(false);
  page.tap('match', 280, 192).tap('match', 258, 192).wait(3, watch);
  expect(scorch(280, 192)).toBe(0);
  expect(api.isBurning(245, 192, 15)).toBe(true);
  x = 245;
  page.wait(0.2, watch);
});

test('a match tells others where its flame is, unless it has been blown out', () => {
  const { page, api } = openHeat();
  const places = [];
  api.hooks.kindle.tap('test', (x, y) => places.push([x, y]));
  page.tap('match', 100, 100);
  expect(places).toContainEqual([100, 100]);
  places.length = 0;
  page.send({ do: 'breeze', x: 120, y: 0 }).wait(0.5).tap('match', 300, 100);
  expect(places).toEqual([]);
});

test('a shelter that is given only where it may matter keeps flames and tongues out as well as any', () => {
  const [always, ifAsked] = [false, true].map((isSparing) => {
    const { page, api } = openHeat();
    const given = new Set();
    api.hooks.shelter.tap('test', (shelter, mayMatter) => {
      for (const x of [60, 221, 274]) {
        if (isSparing && !mayMatter(x, 192, 2)) continue;
        shelter(x, 192, 2);
        given.add(x);
      }
    });
    const tongues = [];
    page.tap('match', 252, 192);
    page.wait(5, () => {
      const hazards = new Hazards();
      page.world.hooks.hazards.call(hazards);
      tongues.push(hazards.all.map(({ berth }) => berth).join());
    });
    return { tongues, hash: page.world.hash(), given: [...given].sort() };
  });
  expect(ifAsked).toEqual({ ...always, given: [221, 274] });
});
