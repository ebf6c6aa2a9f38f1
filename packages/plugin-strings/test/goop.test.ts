import { ONE, paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { strings } from '../src';
import { rig } from './rig';

const POOL = [100, 100];

function openPool(material) {
  return openPage([paper, strings, rig]).spread(material, POOL, 20, 3);
}

/** Comes down in the pool and slides right, without lifting. */
function pull(page, distance, perStep = 4) {
  const seen = { count: 0, longest: 0 };
  page.down('a', 'foot', ...POOL);
  for (let gone = perStep; gone <= distance; gone += perStep) {
    page.move('a', POOL[0] + gone, POOL[1]).wait(1 / 60);
    if (gone % 10 >= perStep) continue;
    const { count, longest } = page.look().goopStrings;
    seen.count = Math.max(seen.count, count);
    seen.longest = Math.max(seen.longest, longest);
  }
  return seen;
}

test('any foot that pulls out of stringy goop draws strings, and stringier goop gives longer ones', () => {
  const [long, short] = ['stretchy', 'short'].map((material) => pull(openPool(material), 200, 8));
  expect(long.longest).toBeGreaterThan(150);
  expect(short.count).toBeGreaterThan(0);
  expect(short.longest).toBeLessThan(60);
});

test('goop that has set, and goop with no stringiness, give none', () => {
  for (const material of ['frozen', 'paint']) expect(pull(openPool(material), 40).count).toBe(0);
});

test('a slow pull and a quick one stretch honey about as far', () => {
  const [slow, quick] = [2, 10].map((perStep) => pull(openPool('honey'), 140, perStep).longest);
  expect(slow / quick).toBeGreaterThan(0.6);
  expect(slow / quick).toBeLessThan(1.6);
});

test('strings hold while the foot rests, and fall as a thread and a blob when it lifts', () => {
  const page = openPool('stretchy');
  const before = page.look().paper.goop;
  pull(page, 100);
  const { count } = page.wait(0.5).look().goopStrings;
  expect(count).toBeGreaterThan(2);
  expect(page.look().paper.goop).toBeLessThan(before - 50);
  expect(page.look([135, 0, 300, 200]).paper.goop).toBe(0);
  expectLedgerToClose(page.world);

  page.up('a').wait(0.1);
  expect(page.look().goopStrings.count).toBe(0);
  expect(page.happened('snapped')).toHaveLength(count);
  expect(page.happened('snapped')[0].kind).toBe('goop-string');
  expect(page.sounds.filter(({ voice }) => voice === 'goop-snap')).toHaveLength(count);
  expect(page.look().paper.goop).toBe(before);
  expect(page.look([188, 88, 24, 24]).paper.goop).toBeGreaterThan(10);
  // Deep enough to show as goop, all the way across.
  const { data } = page.api(paper).sheet.goop;
  for (let x = 122; x < 142; x++) {
    const column = Array.from({ length: 60 }, (_, y) => data[(70 + y) * 512 + x] / ONE);
    expect(Math.max(...column)).toBeGreaterThan(0.2);
  }
});

test('another foot of the same owner, or a foot of another, takes no string with it', () => {
  const page = openPool('stretchy');
  pull(page, 40);
  const before = page.look().goopStrings;
  const [{ owner }] = page.world.gestures;
  const far = { x: 300, y: 100, radius: 8, pressure: 0.5 };
  page.press({ ...far, sweptX: 5, owner }).press({ ...far, sweptX: 160, owner: owner + 1 });
  expect(page.look().goopStrings).toEqual(before);
});

test('many feet share one pool of 64 strings', () => {
  const page = openPage([paper, strings, rig]).spread('stretchy', [40, 100], 20, 3, {
    to: [470, 100],
  });
  const fingers = Array.from({ length: 10 }, (_, at) => [`f${at}`, 50 + 45 * at]);
  for (const [finger, x] of fingers) page.down(finger, 'foot', x, 85);
  for (let y = 88; y < 125; y += 3) {
    for (const [finger, x] of fingers) page.move(finger, x, y);
    page.wait(1 / 60);
  }
  expect(page.look().goopStrings.count).toBe(64);
  expectLedgerToClose(page.world);
});

test('a jerk far off the page snaps every string, and the books close', () => {
  const page = openPool('stretchy');
  pull(page, 40);
  page.move('a', 4000, -4000).wait(2 / 60);
  expect(page.look().goopStrings.count).toBe(0);
  expectLedgerToClose(page.world);
});
