import { expect, test } from 'vitest';
import { DAY, HOUR, openLiving } from './open';

test('mould spreads over food as the days pass, and over nothing else', () => {
  const { page, life, skip } = openLiving();
  page.spread('porridge', [100, 100], 30, 2).spread('putty', [200, 100], 30, 2);
  const areas = [HOUR, DAY, 2 * DAY].map((seconds) => skip(seconds) && life(100, 100).mould);
  expect(areas[0]).toBe(0);
  expect(areas[1]).toBeGreaterThan(50);
  expect(areas[2]).toBeGreaterThan(2 * areas[1]);
  expect(page.look().living.mould).toBe(areas[2]);
});

test('fresh food on an old page is not mouldy', () => {
  const { life, skip } = openLiving();
  skip(3 * DAY).spread('porridge', [100, 100], 30, 2);
  expect(skip(HOUR) && life(100, 100).mould).toBe(0);
});

test('a rubbing foot smears it onto clean paper, and an insect leaves it standing', () => {
  const { page, life, skip } = openLiving();
  page.spread('porridge', [100, 100], 30, 2);
  const before = skip(3 * DAY) && life(100, 100).mould;
  const rub = (pressure) => {
    for (let x = 80; x < 170; x += 3)
      page.press({ x, y: 100, sweptX: 3, radius: 12, pressure, slip: 1 });
  };
  rub(0.02);
  expect(life(100, 100)).toMatchObject({ mould: before, smear: 0 });
  rub(0.5);
  expect(life(100, 100).mould).toBeLessThan(0.8 * before);
  expect(page.look([135, 0, 100, 200]).living.smear).toBeGreaterThan(50);
});
