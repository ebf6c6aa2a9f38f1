import { cellAt } from '@splodge/kernel';
import { trials } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { createLoad, temperatureOf, transfer } from '../src';
import { meddler, openSheet } from './sheet';

/** How far a puddle reaches along a line through a point, and along the lines just beside that. */
function width(api, [x, y], angle) {
  let sum = 0;
  for (const way of [-0.1, 0, 0.1].flatMap((off) => [angle + off, angle + off + Math.PI])) {
    let out = 0;
    while (api.depthAt(cellAt(x + out * Math.cos(way), y + out * Math.sin(way))) > 0.02) out += 0.1;
    sum += out;
  }
  return sum / 3;
}

describe.each(['water', 'honey', 'oil'])('a puddle of %s', (material) => {
  test.each(trials())('reaches as far along each diagonal as along an axis ($seed)', ({ at }) => {
    const { page, api } = openSheet();
    const middle = at(30);
    page.spread(material, middle, 5, 20).wait(2);
    const [across, one, down, other] = [0, 1, 2, 3].map((n) =>
      width(api, middle, (n * Math.PI) / 4),
    );
    expect(across).toBeGreaterThan(15);
    for (const diagonal of [one, other])
      expect(Math.abs(diagonal / ((across + down) / 2) - 1)).toBeLessThan(0.1);
  });
});

test('a ring of honey closes its hole and levels', () => {
  const { page, api } = openSheet();
  for (let turn = 0; turn < 6.2; turn += Math.PI / 6)
    page.spread('honey', [100 + 12 * Math.cos(turn), 100 + 12 * Math.sin(turn)], 5, 3);
  const depths = () => [100, 112].map((x) => api.goopAt(cellAt(x, 100)));
  expect(depths()[0]).toBe(0);
  page.wait(30);
  const [middle, ring] = depths();
  expect(middle).toBeGreaterThan(0.9 * ring);
});

const BROTH = meddler(({ materials }) =>
  materials.add({ id: 'broth', form: 'liquid', colour: '#aa7733', strength: 1, servedAt: 80 }),
);

test.each(trials())('a liquid keeps its name as it spreads, until it dries ($seed)', ({ at }) => {
  const { page, api, sheet } = openSheet(BROTH);
  page.spread('broth', at(0), 4, 20).spread('water', at(60), 4, 20).wait(2);
  const nameAt = (point) => api.liquidAt(cellAt(...point))?.id;
  expect([at(0), at(12), at(-8, 8), at(60)].map(nameAt)).toEqual([
    'broth',
    'broth',
    'broth',
    undefined,
  ]);
  const load = createLoad();
  api.pickUp(...at(10), 3, load, { water: 1, goop: 0, dust: 0, colour: 0 });
  expect(api.liquidIn(load)?.id).toBe('broth');
  page.send({ do: 'skip', seconds: 3600 }).wait(0.1);
  expect(sheet.liquid.awake.includes(1)).toBe(false);
});

test('one part at 80 °C and two at 20 °C make 40 °C', () => {
  const { api } = openSheet(BROTH);
  const [jug, cup] = [createLoad(), createLoad()];
  api.make(jug, 'test', 'broth', 200);
  api.make(cup, 'test', 'water', 200);
  transfer(jug, cup, 0.5);
  expect([temperatureOf(jug), temperatureOf(cup)]).toEqual([80, 40]);
});
