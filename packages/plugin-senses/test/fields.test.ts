import { openPage } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { senses } from '../src';
import { movementLevel } from '../src/levels';

// The middle of one of the fields' values, so that a reading there is the peak itself.
const [X, Y] = [260, 196];

function open() {
  const page = openPage([senses]);
  const level = (channel, dx = 0, owner = 0) => page.api(senses).level(channel, X + dx, Y, owner);
  const move = (size, more) =>
    page.probe.motion({ x: X, y: Y, z: 0, vx: 0, vy: 0, vz: 0, ...more }, size);
  return { page, probe: page.probe, level, move };
}

describe('how much movement shows', () => {
  test.each([
    // speed, then cat, hand, pigeon and tennis ball
    [0, 0, 0, 0, 0],
    [5, 0.0175, 0.006, 0.0045, 0.0035],
    [15, 0.1225, 0.042, 0.0315, 0.0245],
    [30, 0.3675, 0.126, 0.0945, 0.0735],
    [60, 0.98, 0.336, 0.252, 0.196],
    [80, 1.4255, 0.4887, 0.3665, 0.2851],
    [85, 1.5, 0.5277, 0.3958, 0.3078],
    [150, 1.5, 1.05, 0.7875, 0.6125],
    [200, 1.5, 1.4609, 1.0957, 0.8522],
    [265, 1.5, 1.5, 1.4997, 1.1664],
    [330, 1.5, 1.5, 1.5, 1.4823],
    [400, 1.5, 1.5, 1.5, 1.5],
  ])('at %d cells a second it goes by size, to a ceiling', (speed, ...levels) => {
    for (const [at, size] of [35, 12, 9, 7].entries()) {
      expect(Math.abs(movementLevel(size, speed) - levels[at])).toBeLessThan(6e-5);
    }
  });

  test('nothing is written below the floor, and all of it above', () => {
    const { level, move } = open();
    move(12, { vx: 45 });
    expect(level('motion')).toBe(0);
    move(12, { vy: 50 });
    expect(level('motion')).toBeCloseTo(0.2625, 5);
  });

  test('what is coming down looms larger as it nears, and what goes up does not', () => {
    const [rising, high, low] = [
      { z: 5, vz: 100 },
      { z: 80, vz: -100 },
      { z: 5, vz: -100 },
    ].map((flight) => {
      const { level, move } = open();
      move(7, flight);
      return level('motion');
    });
    expect(rising).toBeCloseTo(0.3769, 4);
    expect(high).toBeGreaterThan(1.1 * rising);
    expect(low).toBeGreaterThan(1.3 * high);
  });
});

describe('the fields', () => {
  test('a sound is strongest at its source and falls off smoothly to nothing', () => {
    const { page, probe, level } = open();
    probe.sound('bang', X, Y, 1);
    const levels = Array.from({ length: 63 }, (_, i) => level('noise', 4 * i));
    expect(levels[0]).toBe(1);
    expect(levels[62]).toBeCloseTo((1 - (248 / 280) ** 2) ** 2, 2);
    expect(page.api(senses).level('noise', 20, 20)).toBe(0);
    for (let i = 1; i < levels.length; i++) {
      expect(levels[i]).toBeLessThanOrEqual(levels[i - 1]);
      expect(levels[i - 1] - levels[i]).toBeLessThan(0.05);
    }
  });

  test('louder sounds reach further, even as a share of their own loudness', () => {
    const shares = [0.1, 0.6, 1].map((loudness) => {
      const { probe, level } = open();
      probe.sound('pat', X, Y, loudness);
      return level('noise', 100) / loudness;
    });
    expect(shares[0]).toBe(0);
    expect(shares[1]).toBeGreaterThan(0.1);
    expect(shares[2]).toBeGreaterThan(1.5 * shares[1]);
  });

  test('a hundred pecks never add up to a bang, nor wipe one out', () => {
    const { probe, level } = open();
    for (let i = 0; i < 100; i++) probe.sound('peck', X, Y, 0.05);
    expect(level('noise')).toBeCloseTo(0.05, 6);
    probe.sound('bang', X, Y, 1);
    probe.sound('peck', X, Y, 0.05);
    expect(level('noise')).toBe(1);
  });

  test('a jolt writes by its energy, and a bumped table shakes every corner', () => {
    const { page, probe, level } = open();
    probe.jolt(X, Y, 22_000, 10);
    const slap = level('vibration');
    probe.jolt(X, Y, 160_000, 7);
    expect(level('vibration')).toBeGreaterThan(2 * slap);
    expect(page.api(senses).level('vibration', 0, 0)).toBe(0);
    probe.jolt(X, Y, 2e6, 512);
    expect(page.api(senses).level('vibration', 0, 0)).toBeGreaterThan(2);
  });

  test('shaking fades more slowly than noise, and both within a second', () => {
    const { page, probe, level } = open();
    probe.sound('bang', X, Y, 1);
    probe.jolt(X, Y, 160_000, 7);
    page.wait(0.25);
    expect(level('noise')).toBeGreaterThan(0);
    expect(level('vibration')).toBeGreaterThan(1.5 * level('noise'));
    page.wait(0.75);
    expect([level('noise'), level('vibration')]).toEqual([0, 0]);
  });

  test('an empty field sleeps and changes no tile', () => {
    const { page, probe } = open();
    probe.sound('bang', 0, 0, 1, 7);
    expect(page.world.layers.some(({ awake }) => awake.includes(1))).toBe(true);
    const version = page.wait(1).world.mark();
    for (const layer of page.wait(1).world.layers) {
      expect(layer.awake).not.toContain(1);
      expect(layer.newest).toBeLessThanOrEqual(version);
    }
  });

  test('a maker reads nothing of its own trace as it fades, and reads what is louder', () => {
    const { page, probe, level } = open();
    probe.sound('flap', X, Y, 0.7, 5);
    expect(level('noise', 0, 6)).toBeCloseTo(0.7, 6);
    page.wait(0.7, () => expect(level('noise', 0, 5)).toBeLessThan(1e-6));
    probe.sound('flap', X, Y, 0.7, 5);
    probe.sound('bang', X, Y, 1, 6);
    expect(level('noise', 0, 5)).toBeCloseTo(0.3, 6);
  });

  test('a time skip leaves them empty', () => {
    const { page, probe, level } = open();
    probe.sound('bang', X, Y, 1);
    page.send({ do: 'skip', seconds: 86_400 });
    expect(level('noise')).toBe(0);
  });
});
