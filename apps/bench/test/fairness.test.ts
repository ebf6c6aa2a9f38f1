import { expect, test } from 'vitest';
import { createFloor, insistOnBumps } from '../src/discs/floor';
import { ours } from '../src/discs/ours';
import { placeOf, StamAir } from '../src/stam';
import { withFigures } from '../src/table';
import { Samples } from '../src/timing';
import { Yardstick } from '../src/yardstick';

const sum = (values) => values.reduce((total, value) => total + value, 0);

test('the yardstick levels the water, moves each pigment with it, and loses none', () => {
  const yardstick = new Yardstick();
  const before = yardstick.page.map((layer) => layer.slice());
  for (let step = 0; step < 4; step++) yardstick.step();
  const deepest = (layer) => layer.reduce((a, b) => Math.max(a, b));
  expect(deepest(yardstick.page[0])).toBeLessThan(deepest(before[0]));
  for (const [at, layer] of yardstick.page.entries()) {
    expect(sum(layer) / sum(before[at])).toBeCloseTo(1, 6);
    expect(layer.filter((value, i) => value !== before[at][i]).length).toBeGreaterThan(190_000);
  }
});

test("Stam's solver carries a whiff at the speed of the wind", () => {
  const stam = new StamAir(1);
  const [gas] = stam.gases;
  // An even wind has no divergence away from the side walls.
  for (let column = 0; column < 64; column++) {
    for (let row = 0; row < 48; row++) stam.windX[placeOf(column, row)] = 30;
  }
  gas[placeOf(30, 24)] = 1;
  for (let step = 0; step < 4; step++) stam.step();
  const middle = sum(gas.map((level, at) => level * ((at % 66) - 1))) / sum(gas);
  expect(middle).toBeCloseTo(30 + (30 * 4) / 60, 1);
});

test('the discs cover a fifth of the floor, and an engine that lets them overlap is caught', () => {
  const floor = createFloor(350);
  expect((350 * Math.PI) / floor.width / floor.height).toBeCloseTo(0.2);
  const engine = ours(floor);
  for (let step = 0; step < 60; step++) engine.step();
  expect(() => insistOnBumps('ours', engine, floor)).not.toThrow();
  const fold = (place, length) => length - Math.abs(length - Math.abs(place));
  const read = (index) => {
    const { x, y, vx, vy } = floor.discs[index];
    return { x: fold(x + vx, floor.width), y: fold(y + vy, floor.height), vx, vy };
  };
  expect(() => insistOnBumps('ghosts', { read }, floor)).toThrow(/pass through/);
});

test('the median and the p99 of 1 to 200 are 100 and 198', () => {
  const samples = new Samples(Array.from({ length: 200 }, (_, at) => 200 - at));
  expect([samples.median, samples.p99, samples.worst]).toEqual([100, 198, 200]);
});

test('new figures replace the old ones, and leave the rest of the page', () => {
  const row = { id: 'tea', work: 'Tea', target: 'hot' };
  const write = (page, figure, isMet) =>
    withFigures(page, [{ row, result: { figure, isMet, details: [] } }]);
  const first = write('Top\n<!-- figures -->\n<!-- /figures -->\nEnd', '80 °C', true);
  const second = write(first, '20 °C', false);
  expect(second).toMatch(/^Top\n[\s\S]*\| Tea \| hot \| 20 °C \| \*\*missed\*\* \|[\s\S]*\nEnd$/);
  expect(second).not.toContain('80 °C');
  expect(() => write('No marks', '', true)).toThrow(/needs the marks/);
});
