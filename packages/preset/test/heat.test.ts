import { choosePlugins } from '@splodge/kernel';
import { heat } from '@splodge/plugin-heat';
import { paper } from '@splodge/plugin-paper';
import { smells } from '@splodge/plugin-smells';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

function open(...ids) {
  const page = openPage(choosePlugins(plugins, ['heat', ...ids]));
  const { sheet, materials } = page.api(paper);
  const cell = (x) => 100 * 512 + x;
  return {
    page,
    melted: (x) => 1 - sheet.set.data[cell(x)] / sheet.goop.data[cell(x)],
    material: (x) => materials.at(sheet.goopMaterial.data[cell(x)]).id,
    scorch: (x) => sheet.scorch.data[cell(x)],
  };
}

test('a hair dryer melts cheese, which sets again, while ice cream melts by itself', () => {
  const { page, melted } = open('pantry');
  page.spread('cheese', [100, 100], 8, 3).spread('ice-cream', [400, 100], 8, 3);
  expect([melted(100), melted(400)]).toEqual([0, 0]);
  page.use('hair-dryer', [[100, 100]], 4);
  expect(melted(100)).toBe(1);
  page.until(() => melted(100) === 0, 30);
  expect(melted(400)).toBeGreaterThan(0.2);
});

test('the oven bakes dough, toasts cheese, and melts chocolate and plastic', () => {
  const { page, melted, material } = open('pantry');
  for (const [at, id] of ['dough', 'cheese', 'chocolate', 'plastic'].entries())
    page.spread(id, [100 + 100 * at, 100], 6, 3);
  page.send({ do: 'oven' }).wait(2.5);
  expect([material(100), material(200)]).toEqual(['bread', 'toasted-cheese']);
  expect([melted(300), melted(400)]).toEqual([1, 1]);
  expectLedgerToClose(page.world);
});

test('the iron scorches if it stays, and presses out a fire', () => {
  const { page, scorch } = open('presses');
  page
    .use(
      'iron',
      [
        [40, 100],
        [200, 100],
      ],
      1,
    )
    .use('iron', [[300, 100]], 3);
  expect(scorch(120)).toBeLessThan(10);
  expect(scorch(300)).toBeGreaterThan(100);
  page.tap('match', 420, 100).wait(0.5).tap('iron', 420, 100);
  expect(page.look().heat.burning).toBe(0);
});

test('a pigeon in a ring of fire, with a match held to it, never has a flame under it', () => {
  const { page } = open('creatures');
  const api = page.api(heat);
  const ring = Array.from({ length: 13 }, (_, n) => [
    256 + 90 * Math.cos(n / 1.9),
    192 + 90 * Math.sin(n / 1.9),
  ]);
  let hasBurnt = false;
  page.place('pigeon', 256, 192).use('match', ring, 1).down('a', 'match', 256, 192);
  page.wait(5, () => {
    const { x, y, radius } = page.thing('pigeon');
    expect(api.isBurning(x, y, radius)).toBe(false);
    hasBurnt ||= api.isBurning(256, 192, 110);
    page.move('a', x, y);
  });
  expect(hasBurnt).toBe(true);
});

test.each(['oven', 'freezer'])(
  'animals are off the table for the %s, and come back after it',
  (chamber) => {
    const { page } = open('creatures');
    page.place('pigeon', 200, 200).send({ do: chamber });
    expect(page.things).toEqual([]);
    expect(
      page
        .wait(1)
        .place('pigeon', 300, 200)
        .wait(1 / 60).things,
    ).toEqual([]);
    page.until(() => page.things.length === 2, 6);
    expect(Math.abs(page.api(heat).temperatureAt(200, 200) - 20)).toBeLessThan(10);
  },
);

test.each(['match', 'iron'])('every nose turns away from the air over a held %s', (tool) => {
  const { page } = open('smells', 'presses');
  page.use(tool, [[200, 200]], 1.5);
  const { x, disliked } = page.api(smells).sniff({ likes: {}, floor: 0.001 }, 218, 200);
  expect(disliked).toBeGreaterThan(0);
  expect(x).toBeGreaterThan(0);
});
