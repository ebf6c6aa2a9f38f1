import { air } from '@splodge/plugin-air';
import { heat } from '@splodge/plugin-heat';
import { createLoad, paper, volumeOf } from '@splodge/plugin-paper';
import { smells } from '@splodge/plugin-smells';
import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { foot, open } from './page';

test('a banana smells sweet, more so once it is burst, and a pebble does not', () => {
  const { page } = open(air, smells);
  const sweet = (x, y) => page.api(smells).gases.sweet.at(x, y);
  page.place('banana', 100, 100).place('pebble', 420, 300).wait(1.5);
  const whole = sweet(100, 140);
  expect(whole).toBeGreaterThan(0.02);
  expect(sweet(420, 300)).toBeLessThan(whole / 100);
  page.press(foot(100, 100, 3)).wait(1.5);
  expect(sweet(100, 140)).toBeGreaterThan(1.3 * whole);
});

test('an animal finds the nearest food that it wants by its properties, and never a pebble', () => {
  const { page, api, body } = open();
  page.place('pebble', 110, 100).place('egg-yolk', 150, 100).place('apple', 220, 100);
  expect(api.nearestFood(100, 100, 200)).toMatchObject({
    x: 150,
    gap: 50 - body('egg-yolk').radius,
  });
  const sweet = api.nearestFood(100, 100, 200, ({ smell }) => smell?.sweet > 0);
  expect(sweet).toMatchObject({ owner: body('apple').owner, x: 220, y: 100 });
  expect(api.nearestFood(100, 100, 20)).toBeUndefined();
  expect(api.nearestFood(220, 100, 0).gap).toBeLessThan(0);
  expect(api.heightAt(220, 100)).toBeCloseTo(body('apple').height, 0);
  expect(api.heightAt(300, 100)).toBe(0);
});

test('a nibbled strawberry shrinks by exactly what was bitten, until its scraps fall apart', () => {
  const { page, api, body, inCells } = open();
  const mouth = createLoad();
  page.probe.on(page.api(paper).hooks.census, (count) => count(mouth));
  page.place('strawberry', 200, 200);
  const { owner, mass } = body('strawberry');
  const { volume, radius } = page.thing('strawberry');

  const bitten = api.nibble(owner, volume / 2, mouth);
  page.wait(1 / 60);
  expect(bitten).toBeCloseTo(volume / 2, 2);
  expect(volumeOf(mouth)).toBe(bitten);
  expect(inCells().volume).toBe(volume - bitten);
  expect(body('strawberry').mass).toBeCloseTo(mass / 2, 6);
  expect(page.thing('strawberry').radius).toBeCloseTo(radius * Math.cbrt(0.5), 3);

  api.nibble(owner, 0.45 * volume, mouth);
  expect(api.nibble(owner, 10, mouth)).toBe(0);
  page.wait(0.1);
  expect(page.things).toEqual([]);
  expect(page.look().paper.goop).toBeGreaterThan(0);
  expectLedgerToClose(page.world);
});

test('a fruit that is swallowed whole leaves nothing', () => {
  const { page, api, body, inCells } = open();
  page.place('tomato', 200, 200, { eaten: 0.5 });
  const { volume } = page.thing('tomato');
  expect(api.nibble(body('tomato').owner, 1e6, createLoad())).toBe(volume);
  expect(page.wait(0.1).things).toEqual([]);
  expect(inCells().cells).toBe(0);
  expect(page.look().paper.goop).toBe(0);
});

test('the oven cooks an egg and stews a tomato, and an apple comes through', () => {
  const { page, sheet } = open(air, heat);
  const goopAt = (x, y) => page.api(paper).materials.at(sheet.goopMaterial.data[y * 512 + x]).id;
  page.place('egg-yolk', 100, 100).place('tomato', 250, 100).place('apple', 400, 100);
  page.send({ do: 'oven' }).wait(2.5);
  expect([goopAt(100, 100), goopAt(250, 100)]).toEqual(['cooked-yolk', 'stewed-fruit']);
  expect(page.things.map(({ kind }) => kind)).toEqual(['apple']);
  expectLedgerToClose(page.world);
});
