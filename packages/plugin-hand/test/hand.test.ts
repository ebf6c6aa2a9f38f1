import { blowEnergy, peakPressure } from '@splodge/kernel';
import { ONE, paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { hand } from '../src';
import { handView } from '../src/view';

const open = () => openPage([paper, hand]);
const blowsOf = (page) => page.contacts.filter(({ vz }) => vz < 0);
const depth = (page, x, y) => page.api(paper).sheet.goop.data[y * 512 + x] / ONE;
const BLUE = { colour: '#3583d8' };

/** A pool of paint, and a count of the steps in which drops have been in the air. */
function pool() {
  const page = open().spread('paint', [200, 200], 40, 3, BLUE);
  const drops = { seen: 0 };
  page.probe.on(page.api(paper).hooks.catchDrop, () => void drops.seen++);
  return { page, drops };
}

test('it presses at once, between a sponge and a dog’s paw, and only the palm is lumpy', () => {
  const [palm] = open().down('a', 'hand', 100, 100).contacts;
  expect(palm.radius).toBeCloseTo(10.12);
  expect(peakPressure(palm)).toBeGreaterThan(0.4);
  expect(peakPressure(palm)).toBeLessThan(0.6);
  expect(palm.lumps).toBeGreaterThan(0.05);
  expect(open().down('a', 'hand', 100, 100, { size: 0 }).contacts[0].lumps).toBe(0);
});

test('it ploughs a flat trench as wide as the palm, with a bow wave and ridges', () => {
  const { page } = pool();
  page.down('a', 'hand', 140, 200);
  for (let x = 142; x <= 214; x += 2) page.move('a', x, 200).wait(1 / 60);
  for (const y of [194, 197, 200, 203, 206]) expect(depth(page, 195, y)).toBeLessThan(1);
  const highest = (cells) => Math.max(...cells.map(([x, y]) => depth(page, x, y)));
  expect(highest([224, 226, 228].map((x) => [x, 200]))).toBeGreaterThan(3.5);
  expect(highest([210, 212, 214].map((y) => [195, y]))).toBeGreaterThan(3.5);
});

test.each([0, 1, 2, 3])('a slow hand ploughs among resting fingers, begun at step %i', (step) => {
  const page = open().spread('paint', [200, 200], 70, 1.5, BLUE);
  for (const n of [1, 2, 3]) page.down(`rest-${n}`, 'hand', 400, 80 * n);
  page.wait(step / 60).use(
    'hand',
    [
      [170, 200],
      [215, 200],
    ],
    3,
    { size: 1 },
  );
  expect(depth(page, 200, 200)).toBeLessThan(1.5 / 2);
});

test('a quick tap is a slap, and splashes', () => {
  const { page, drops } = pool();
  page.tap('hand', 200, 200).wait(1);
  const [slap, ...others] = blowsOf(page);
  expect(others).toEqual([]);
  expect(peakPressure(slap)).toBeCloseTo(1.9, 1);
  expect(page.jolts).toMatchObject([{ energy: blowEnergy(slap) }]);
  expect(drops.seen).toBeGreaterThan(0);
  expectLedgerToClose(page.world);
});

test('a slap of any size presses alike', () => {
  for (const size of [0, 0.2, 1])
    expect(peakPressure(blowsOf(open().tap('hand', 200, 200, { size }))[0])).toBeCloseTo(1.9, 1);
});

test.each([
  [
    'a slow drag',
    [
      [150, 200],
      [250, 200],
    ],
    1,
  ],
  [
    'a quick swipe',
    [
      [150, 200],
      [250, 200],
    ],
    0.08,
  ],
  ['a hand that stays', [[200, 200]], 0.6],
])('%s never sprays', (_, path, seconds) => {
  const { page, drops } = pool();
  page.use('hand', path, seconds).wait(0.3);
  expect(blowsOf(page)).toEqual([]);
  expect(drops.seen).toBe(0);
});

test("a slap is told by the events' own times, however slow the device", () => {
  const page = open().down('a', 'hand', 99, 99, { time: 7 }).wait(1).up('a', { time: 7.1 });
  expect(blowsOf(page)).toHaveLength(1);
  expect(blowsOf(page.down('a', 'hand', 99, 99, { time: 8 }).up('a', { time: 9 }))).toHaveLength(1);
});

test('a slap waits while anyone holds it, and is given up after two seconds', () => {
  const slapsWhenHeldFor = (seconds) => {
    const page = open();
    page.probe.on(page.world.hooks.holdBlow, () => page.world.seconds < seconds || undefined);
    expect(blowsOf(page.tap('hand', 200, 200).wait(0.5))).toEqual([]);
    return blowsOf(page.wait(3)).length;
  };
  expect(slapsWhenHeldFor(1.8)).toBe(1);
  expect(slapsWhenHeldFor(2.3)).toBe(0);
});

test('rubbing shakes the paper by its speed, and a still hand does not', () => {
  const rubbed = (speed) =>
    open().use(
      'hand',
      [
        [50, 100],
        [50 + speed / 2, 100],
      ],
      0.5,
    );
  expect(rubbed(300).jolts.at(-1).energy).toBeCloseTo(3000, -1);
  expect(rubbed(600).jolts.at(-1).energy).toBeCloseTo(6000, -1);
  expect(rubbed(300).motions.at(-1).size).toBe(12);
  expect(open().use('hand', [[50, 100]], 0.5).jolts).toEqual([]);
});

test('a drag from blue through yellow leaves streaks of both, and keeps no paint', () => {
  const page = open()
    .spread('paint', [100, 100], 20, 1, BLUE)
    .spread('paint', [150, 100], 24, 1, { colour: '#fcd03b' });
  const before = page.look().paper.goop;
  page.use(
    'hand',
    [
      [90, 100],
      [240, 100],
    ],
    1,
  );
  const [blue, , yellow] = page.api(paper).sheet.tint;
  const blueShares = [94, 96, 98, 100, 102, 104, 106].map((y) => {
    const cell = y * 512 + 185;
    return blue.data[cell] / (blue.data[cell] + yellow.data[cell]);
  });
  expect(Math.min(...blueShares)).toBeGreaterThan(0.01);
  expect(Math.max(...blueShares)).toBeLessThan(0.9);
  expect(Math.max(...blueShares) - Math.min(...blueShares)).toBeGreaterThan(0.03);
  expect(page.look().paper.goop).toBe(before);
});

test.each([0, 1])(
  'a drag across thick stripes of paint draws them out in threads (way %i)',
  (way) => {
    const page = open();
    const at = (along, across) => (way ? [across, 300 - along] : [along, across]);
    for (let n = 0; n < 8; n++) {
      const colour = n % 2 ? '#ffdf20' : '#1f6fe0';
      const [from, to] = [at(80 + 16 * n, 70), at(80 + 16 * n, 130)];
      page.send({ do: 'spread', material: 'paint', from, to, radius: 8, depth: 4, colour });
    }
    page.use('hand', [at(60, 100), at(240, 100)], 1);
    const [blue, , yellow] = page.api(paper).sheet.tint;
    const contrasts = [130, 150, 170, 190].map((along) => {
      const shares = Array.from({ length: 15 }, (_, n) => {
        const [x, y] = at(along, 93 + n);
        return blue.data[y * 512 + x] / (blue.data[y * 512 + x] + yellow.data[y * 512 + x]);
      });
      return Math.max(...shares) - Math.min(...shares);
    });
    // Stirred smooth, every cell across the track would have the same share of blue.
    expect(Math.max(...contrasts)).toBeGreaterThan(0.3);
  },
);

test('every sound that it makes has a voice', () => {
  const { page } = pool();
  page.tap('hand', 200, 200).use(
    'hand',
    [
      [50, 200],
      [200, 200],
    ],
    1,
  );
  expect(
    [...new Set(page.sounds.map(({ voice }) => voice))]
      .filter((voice) => voice in handView.voices)
      .sort(),
  ).toEqual(Object.keys(handView.voices).sort());
});
