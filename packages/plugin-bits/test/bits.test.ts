import { GRAVITY } from '@splodge/kernel';
import { air } from '@splodge/plugin-air';
import { heat } from '@splodge/plugin-heat';
import { paper } from '@splodge/plugin-paper';
import { tilt } from '@splodge/plugin-tilt';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { bits } from '../src';
import { BUILDS } from '../src/bit';

const open = (...more) => openPage([bits, tilt, ...more]);
const slope = (x) => ({ do: 'slope', x, y: 0 });

test('thrown confetti flutters down far more slowly than it would fall, and lands scattered', () => {
  const page = open().tap('confetti', 250, 200).wait(0.8);
  expect(page.things.length).toBeGreaterThan(10);
  expect(page.things.every(({ z }) => z > 0)).toBe(true);
  page.wait(3);
  expect(page.things.every(({ z, vx }) => z === 0 && vx === 0)).toBe(true);
  const across = page.things.map(({ x }) => x);
  expect(Math.max(...across) - Math.min(...across)).toBeGreaterThan(30);
});

test('confetti lies still under a slope of 0.12, and above it is pulled by the rest', () => {
  const after = (x) => open().place('confetti', 100, 100).send(slope(x)).wait(1).thing('confetti');
  expect(after(0.115).x).toBe(100);
  expect(after(0.3).vx).toBeCloseTo(GRAVITY * (0.3 - 0.12), 5);
});

test('a breeze carries confetti off the page, unless it lies in goop', () => {
  const page = open(air, paper).spread('honey', [100, 100], 8, 1);
  page.place('confetti', 100, 100, { id: 'stuck' }).place('confetti', 400, 200, { id: 'free' });
  page.send({ do: 'breeze', x: 50, y: 0 }).wait(6);
  expect(page.thing('stuck').x).toBe(100);
  expect(page.happened('left', 'free')).toHaveLength(1);
});

test('a rubbing foot sweeps confetti aside and a rolling one does not', () => {
  const moved = (slip) => {
    const page = open().place('confetti', 100, 100);
    for (let x = 80; x < 120; x += 2)
      page.press({ x, y: 98, sweptX: 2, vx: 120, radius: 8, pressure: 0.5, slip });
    return Math.hypot(page.thing('confetti').x - 100, page.thing('confetti').y - 100);
  };
  expect(moved(0)).toBe(0);
  expect(moved(1)).toBeGreaterThan(5);
});

test('confetti runs out in the middle of a handful, and none blows away', () => {
  const page = open();
  for (let n = 3; n < BUILDS.confetti.most; n++) page.place('confetti', 300, 200);
  page.tap('confetti', 250, 200).wait(3);
  expect(page.things).toHaveLength(BUILDS.confetti.most);
  expect([...page.happened('left'), ...page.happened('ran-out')]).toEqual([]);
  expect(() => page.place('confetti', 9, 9)).toThrow('at most 500 pieces');
});

test('a sticker holds on dry paper against a steep tilt, a shake, a gale and a rub', () => {
  const page = open(air, paper).place('sticker', 100, 100).send(slope(1.5)).send({ do: 'shake' });
  page.send({ do: 'breeze', x: 200, y: 0 }).wait(2);
  page.press({ x: 104, y: 100, sweptX: 8, vx: 400, radius: 10, pressure: 0.5, slip: 1 });
  expect(page.thing('sticker')).toMatchObject({ x: 100, y: 100, stuck: true });
});

test.each([
  ['water', (page) => page.spread('water', [100, 100], 25, 0.6).wait(4)],
  ['the hair dryer', (page) => page.use('hair-dryer', [[100, 100]], 5)],
  ['the oven', (page) => page.send({ do: 'oven' }).wait(4)],
])('%s loosens a sticker, and then it slides', (_what, loosen) => {
  const page = open(air, paper, heat).place('sticker', 100, 100);
  loosen(page);
  const { x, stuck } = page.thing('sticker');
  expect(stuck).toBe(false);
  expect(page.send(slope(0.6)).wait(0.6).thing('sticker').x).toBeGreaterThan(x + 5);
});

test('its own tool peels a sticker off and sticks it elsewhere, or puts it away beyond the edge', () => {
  const page = open()
    .tap('sticker', 100, 100)
    .use(
      'sticker',
      [
        [104, 100],
        [304, 200],
      ],
      0.3,
    );
  expect(page.things).toMatchObject([{ x: 300, y: 200, z: 0, stuck: true }]);
  expect(
    page.use(
      'sticker',
      [
        [300, 200],
        [-40, 200],
      ],
      0.3,
    ).things,
  ).toEqual([]);
});
