import { Dice } from '@splodge/math';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { air } from '../src';

const STEP = 1 / 60;
/** The air is worked out once in this time. */
const TURN = 2 * STEP;

const windAt = (page, x, y) => page.api(air).windAt(x, y, { x: 0, y: 0 });
const windLayers = (page) => page.world.layers.filter(({ id }) => id.includes('wind'));

/** The root of the summed squares of what each inner square lets out. */
function divergence(page) {
  const [x, y] = windLayers(page).map(({ data }) => data);
  let sum = 0;
  for (let row = 1; row < 47; row++) {
    for (let at = row * 64 + 1; at < row * 64 + 63; at++) {
      sum += (x[at] - x[at - 1] + y[at] - y[at - 64]) ** 2;
    }
  }
  return Math.sqrt(sum);
}

/** Moves a thing along y = 192, and calls `watch` after each step with where it is. */
function pass(page, { size, speed, z = 0, to = 400 }, watch = (_x) => {}) {
  for (let x = 150; x < to; x += speed * STEP) {
    page.probe.motion({ x, y: 192, z, vx: speed, vy: 0, vz: 0 }, size);
    page.wait(STEP);
    watch(x);
  }
  return page;
}

function peakBeside(thing, gap) {
  const page = openPage([air]);
  let peak = 0;
  pass(page, thing, () => {
    peak = Math.max(peak, page.api(air).speedAt(300, 192 + thing.size + gap));
  });
  return peak;
}

test('a turn leaves under a ten-thousandth of the divergence of any wind', () => {
  const page = openPage([air]);
  const dice = new Dice(1);
  const any = (most) => dice.between(-most, most);
  for (let n = 0; n < 200; n++) {
    page.api(air).push(256 + any(256), 192 + any(192), 20 + any(15), any(300), any(300));
  }
  const before = divergence(page);
  expect(before).toBeGreaterThan(1000);
  expect(divergence(page.wait(TURN))).toBeLessThan(before / 10_000);
  expect(page.api(air).fastest).toBeGreaterThan(50);
});

test('a blow sends its air out all round, slowing as 1/distance', () => {
  const page = openPage([air]);
  for (let step = 0; step < 2; step++) {
    page.api(air).blow(256, 192, 24, 100);
    page.wait(STEP);
  }
  for (let angle = 0; angle < 6.2; angle += Math.PI / 4) {
    for (const far of [36, 72]) {
      const { x, y } = windAt(page, 256 + far * Math.cos(angle), 192 + far * Math.sin(angle));
      const outward = x * Math.cos(angle) + y * Math.sin(angle);
      expect(outward / ((100 * 24) / far)).toBeCloseTo(1, 1);
    }
  }
  expect(page.wait(TURN).api(air).speedAt(292, 192)).toBeLessThan(1);
});

test('a mover is a dipole: air goes on ahead of it, back along its sides, and after it', () => {
  const page = pass(openPage([air]), { size: 18, speed: 200, to: 256 });
  expect(windAt(page, 256 + 28, 192).x).toBeGreaterThan(20);
  expect(windAt(page, 256, 192 - 34).x).toBeLessThan(-10);
  expect(windAt(page, 256, 192 + 34).x).toBeLessThan(-10);
  expect(windAt(page, 256 - 28, 192).x).toBeGreaterThan(20);
});

test('the wind beside a mover grows with its speed and size, and falls with distance and height', () => {
  const football = { size: 18, speed: 300 };
  const near = peakBeside(football, 8);
  // Flow round a cylinder gives speed·(radius/distance)², which is 144 here.
  expect(near).toBeGreaterThan(144 / 2);
  expect(near).toBeLessThan(144 * 1.2);
  expect(peakBeside({ ...football, speed: 60 }, 8)).toBeLessThan(near / 3);
  expect(peakBeside({ ...football, size: 7 }, 8)).toBeLessThan(near / 3);
  expect(peakBeside(football, 54)).toBeLessThan(near / 3);
  expect(peakBeside({ ...football, z: 100 }, 8)).toBeLessThan(near * 0.6);
});

test('a rolling marble lets the air sleep', () => {
  expect(pass(openPage([air]), { size: 3.2, speed: 120 }).api(air).fastest).toBe(0);
});

test('a blow on the paper puffs air outward for a moment, and a steady press does not', () => {
  const slap = { x: 256, y: 192, radius: 12, pressure: 1 };
  const page = openPage([air]).press(slap).wait(STEP);
  expect(page.api(air).fastest).toBe(0);
  page.press({ ...slap, vz: -300 }).wait(STEP);
  expect(windAt(page, 286, 192).x).toBeGreaterThan(50);
  expect(windAt(page, 256, 162).y).toBeLessThan(-50);
  expect(page.wait(0.6).api(air).speedAt(286, 192)).toBeLessThan(3);
});

test('stirred air comes to rest, and then writes nothing', () => {
  const page = pass(openPage([air]), { size: 18, speed: 400 });
  page.until(() => page.api(air).fastest === 0, 4);
  const version = page.world.mark();
  page.wait(0.5);
  for (const layer of page.world.layers) {
    expect(layer.newest).toBeLessThanOrEqual(version);
    expect(layer.data.every((value) => value === 0)).toBe(true);
  }
});

test('a skip stills the air and keeps the breeze', () => {
  const page = pass(openPage([air]).send({ do: 'breeze', x: 16, y: -4 }), { size: 18, speed: 400 });
  expect(page.look([380, 182, 20, 20]).wind[0]).toBeGreaterThan(100);
  page.send({ do: 'skip', seconds: 3600 });
  expect(page.look([380, 182, 20, 20]).wind).toEqual([16, -4]);
  expect(page.api(air).breeze).toEqual({ x: 16, y: -4 });
});

test('a breeze that is too strong is refused by name', () => {
  expect(() => openPage([air]).send({ do: 'breeze', x: 5000, y: 0 })).toThrow(/x.*-600 to 600/);
});

test('the fan blows and hums while it is held still, and stops when it is let go', () => {
  const page = openPage([air]).down('a', 'fan', 256, 192).wait(3);
  expect(windAt(page, 316, 192).x).toBeGreaterThan(80);
  expect(windAt(page, 196, 192).x).toBeLessThan(-80);
  expect(windAt(page, 256, 252).y).toBeGreaterThan(80);
  expect(windAt(page, 316, 192).x).toBeCloseTo(-windAt(page, 196, 192).x, 0);
  const hums = page.sounds.length;
  expect(hums).toBeGreaterThan(30);
  page.up('a').wait(0.1);
  expect(page.api(air).speedAt(316, 192)).toBeLessThan(10);
  expect(page.sounds).toHaveLength(hums);
  page.until(() => page.api(air).fastest === 0, 3);
});

test('ten large fans, held together or swept over the edges, make no runaway wind', () => {
  const page = openPage([air]);
  for (let n = 0; n < 10; n++) page.down(`f${n}`, 'fan', 250, 190, { size: 1 });
  page.wait(1);
  for (let n = 0; n < 10; n++) page.move(`f${n}`, 60 * n - 20, n % 2 ? 0 : 384);
  page.wait(1);
  for (let n = 0; n < 10; n++) page.up(`f${n}`);
  page.until(() => page.api(air).fastest === 0, 5);
  expect(page.api(air).speedAt(250, 190)).toBe(0);
});

test('the wind in a square is the wind at its middle, along the edges too', () => {
  const page = openPage([air]);
  page.api(air).push(40, 40, 60, 200, 120);
  page.api(air).push(480, 350, 60, -150, 90);
  page.wait(3 * STEP);
  for (let square = 0; square < 64 * 48; square++) {
    const middle = windAt(page, (square % 64) * 8 + 4, (square >> 6) * 8 + 4);
    const { x, y } = page.api(air).windIn(square, { x: 0, y: 0 });
    expect(Math.hypot(x - middle.x, y - middle.y)).toBeLessThan(1e-3);
  }
  expect(page.api(air).speedAt(44, 44)).toBeGreaterThan(20);
});
