import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { createWatch, senses } from '../src';

const JUMPY = { noise: 1, vibration: 0, motion: 1, threshold: 0.5, adaptSeconds: 1 };

/** Listens at (260, 196) while `make` is called with the time, and returns every step's alarm. */
function listen(seconds, make, sensitivity = JUMPY) {
  const page = openPage([senses]);
  const listener = { x: 260, y: 196, owner: 1, watch: createWatch() };
  const alarms = [];
  page.wait(seconds, () => {
    const at = page.world.seconds;
    make(page.probe, at);
    alarms.push({ at, ...page.api(senses).notice(listener, sensitivity) });
  });
  return { alarms, frights: alarms.filter(({ isStartled }) => isStartled) };
}

const hum = (loudnessAt) => (probe, at) => probe.sound('hum', 260, 196, loudnessAt(at));

test('a steady sound startles once, and fades from attention as exp(−t/τ)', () => {
  const { alarms, frights } = listen(
    6,
    hum(() => 1),
  );
  expect(frights).toHaveLength(1);
  expect(alarms[60].threat).toBeCloseTo(Math.exp(-1), 5);
  expect(alarms[120].threat).toBeCloseTo(Math.exp(-2), 5);
});

test('a sound that is sent only every few steps counts as steady', () => {
  const { frights } = listen(6, (probe, at) => {
    if (Math.round(at * 60) % 4 === 0) probe.sound('fan', 260, 196, 0.8);
  });
  expect(frights).toHaveLength(1);
});

test('something louder right after startles again', () => {
  const loudness = (at) => (at > 0.5 ? 1 : 0.4);
  const { frights } = listen(2, hum(loudness), { ...JUMPY, noise: 1.5 });
  expect(frights).toHaveLength(2);
  expect(frights[1].at).toBeCloseTo(0.5, 1);
});

test('a blast that builds over a few steps is one fright, and all of its growth counts', () => {
  const loudness = (at) => Math.min(1, 5 * at);
  const { alarms, frights } = listen(2, hum(loudness), { ...JUMPY, noise: 4 });
  const peak = Math.max(...alarms.map(({ threat }) => threat));
  expect(frights).toHaveLength(1);
  expect(peak).toBeGreaterThan(3);
  expect(alarms.reduce((sum, { excess }) => sum + excess, 0)).toBeCloseTo((peak - 0.5) / 0.5, 6);
});

test('what creeps up slowly levels off at slope × τ, and never startles', () => {
  const { alarms, frights } = listen(
    8,
    hum((at) => at / 8),
  );
  expect(frights).toEqual([]);
  expect(alarms.at(-1).threat).toBeCloseTo(1 / 8, 2);
});

test('separate bangs are separate frights', () => {
  const { frights } = listen(3, (probe, at) => {
    if (Math.round(at * 60) % 45 === 1) probe.sound('bang', 260, 196, 1);
  });
  expect(frights).toHaveLength(4);
});

test('a deaf listener feels the paper shake and hears nothing', () => {
  const deaf = { ...JUMPY, noise: 0, vibration: 3 };
  expect(listen(1, (probe) => probe.sound('bark', 260, 196, 1), deaf).frights).toEqual([]);
  expect(listen(1, (probe) => probe.jolt(260, 196, 22_000, 10), deaf).frights).toHaveLength(1);
});

test('a listener is not startled by what it made itself', () => {
  expect(listen(1, (probe) => probe.sound('clap', 260, 196, 1, 1)).frights).toEqual([]);
});

test.each([0, 0.7, 2, 3.5, 5.1])(
  'the alarm points straight away from a bang at %d rad',
  (angle) => {
    const [c, s] = [Math.cos(angle), Math.sin(angle)];
    const [fright] = listen(0.1, (probe) =>
      probe.sound('bang', 260 + 50 * c, 196 + 50 * s, 1),
    ).frights;
    expect(fright.awayX).toBeCloseTo(-c, 1);
    expect(fright.awayY).toBeCloseTo(-s, 1);
  },
);
