import { expect, test } from 'vitest';
import { DAY, HOUR, openLiving } from './open';

function openBed() {
  const opened = openLiving();
  opened.page.spread('water', [100, 100], 5, 0.4).place('cress', 100, 100);
  return opened;
}

test('the packet sows along a stroke, and only what is on damp paper sprouts, within seconds', () => {
  const { page, life } = openLiving();
  page
    .spread('water', [100, 100], 16, 0.3)
    .use(
      'seeds',
      [
        [100, 100],
        [300, 100],
      ],
      1,
    )
    .wait(3);
  expect(life(100, 100).sprouts).toBeGreaterThan(2);
  expect(life(250, 100).seeds).toBeGreaterThan(10);
  expect(life(250, 100).sprouts).toBe(0);
});

test('a dry seed waits for three days, and sprouts when it is watered', () => {
  const { page, life, skip } = openLiving();
  page.place('cress', 100, 100);
  skip(3 * DAY);
  expect(life(100, 100)).toMatchObject({ seeds: 1, sprouts: 0 });
  page.spread('water', [100, 100], 5, 0.4).wait(3.5);
  expect(life(100, 100)).toMatchObject({ seeds: 0, sprouts: 1 });
});

test('each skip shows more growth, and three days are the same in one skip or in three', () => {
  const grown = (...skips) => {
    const { life, skip } = openBed();
    for (const seconds of skips) skip(seconds);
    return life(100, 100).growth;
  };
  const [minute, hour, day, days] = [60, HOUR, DAY, 3 * DAY].map((seconds) => grown(seconds));
  expect(Math.min(hour - minute, day - hour, days - day)).toBeGreaterThan(0.1);
  expect(grown(DAY, DAY, DAY)).toBeCloseTo(days, 9);
});

test('a harder press bends it further, and it stands up again', () => {
  const { page, life, skip } = openBed();
  skip(DAY);
  const bendAfter = (press) =>
    page.press({ x: 98, y: 100, radius: 5, ...press }) && life(100, 100).bend;
  expect(bendAfter({ pressure: 1, x: 130 })).toBe(0);
  expect(bendAfter({ pressure: 1, z: 30 })).toBe(0);
  expect(bendAfter({ pressure: 0.02 })).toBeLessThan(0.3);
  expect(bendAfter({ pressure: 1 })).toBeGreaterThan(0.9);
  expect(page.wait(6) && life(100, 100).bend).toBeLessThan(0.05);
});

test.each([
  ['the oven', (page) => page.send({ do: 'oven' })],
  ['fire', (page) => page.tap('match', 100, 100)],
])('%s withers it away', (_, act) => {
  const { page, life, skip } = openBed();
  expect(skip(DAY) && life(100, 100).sprouts).toBe(1);
  act(page).wait(3);
  expect(life(100, 100)).toMatchObject({ seeds: 0, sprouts: 0 });
});
