import { peakPressure } from '@splodge/kernel';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { presses } from '../src';
import { OUT_OF_SIGHT } from '../src/striker';

const open = () => openPage([presses]);

function poses(page) {
  const shown = [];
  page.world.hooks.show.call({ add: (_figure, pose) => shown.push({ ...pose }) });
  return shown;
}

/** A page on which something keeps blows in the air while `isHeld` says so. */
function openHeld(isHeld) {
  const page = open();
  page.probe.on(page.probe.hooks.holdBlow, (blow) => isHeld(page.world.seconds, blow) || undefined);
  return page;
}

test('a tap lands one blow of about 22, with a bang and a jolt', () => {
  const page = open().tap('hammer', 200, 100).wait(2);
  expect(page.contacts).toMatchObject([{ x: 200, y: 100, radius: 7, firmness: 1 }]);
  expect(peakPressure(page.contacts[0])).toBeCloseTo(22, 0);
  expect(page.sounds).toMatchObject([{ x: 200, y: 100, loudness: 1 }]);
  expect(page.jolts).toMatchObject([{ energy: 160_000, size: 7 }]);
});

test('a finger that lifts before any step has run still lands its blow', () => {
  expect(open().down('a', 'hammer', 9, 9).up('a').wait(1).contacts).toHaveLength(1);
});

test('a larger hammer has a wider face and presses just as hard', () => {
  const page = open().tap('hammer', 99, 99, { size: 0 }).tap('hammer', 99, 99, { size: 1 });
  const [small, large] = page.wait(1).contacts;
  expect(large.radius).toBeGreaterThan(1.5 * small.radius);
  expect(peakPressure(large)).toBeCloseTo(peakPressure(small), 6);
});

test('it is seen coming down, ever faster, before it lands', () => {
  const page = open().down('a', 'hammer', 200, 100);
  page.until(() => page.contacts.length > 0, 0.2);
  expect(page.motions.length).toBeGreaterThan(3);
  for (const [at, motion] of page.motions.slice(1).entries()) {
    expect(motion.z).toBeLessThan(page.motions[at].z);
    expect(motion.vz).toBeLessThan(page.motions[at].vz);
  }
  expect(page.motions.at(-1).vz / page.contacts[0].vz).toBeCloseTo(1, 0);
});

test('it is drawn raised, then on the paper, and then put away', () => {
  const page = open().down('a', 'hammer', 200, 100).up('a');
  expect(poses(page)).toMatchObject([{ lift: 1 }]);
  page.until(() => page.contacts.length > 0, 0.2);
  expect(poses(page)).toMatchObject([{ x: 200, y: 100, lift: 0 }]);
  expect(poses(page.wait(0.5))).toEqual([]);
});

test('a cancelled finger lands nothing', () => {
  const page = open().down('a', 'hammer', 200, 100).wait(0.1).cancel('a').wait(1);
  expect([page.contacts, page.sounds, page.jolts, poses(page)]).toEqual([[], [], [], []]);
});

test('dragged along, it keeps hammering where the finger is, until it lifts', () => {
  const page = open()
    .use(
      'hammer',
      [
        [50, 100],
        [450, 100],
      ],
      2,
    )
    .wait(0.5);
  const xs = page.contacts.map(({ x }) => x);
  expect(xs.length).toBeGreaterThanOrEqual(5);
  expect(xs.at(-1) - xs[0]).toBeGreaterThan(300);
  expect(page.wait(2).contacts).toHaveLength(xs.length);
});

test('ten fingers are ten hammers', () => {
  const page = open();
  for (let i = 0; i < 10; i++) page.down(`f${i}`, 'hammer', 40 * i + 20, 100);
  expect(new Set(page.wait(0.2).contacts.map(({ owner }) => owner)).size).toBe(10);
});

test('it strikes nothing beyond the page, and starts as the finger comes on', () => {
  const page = open().down('a', 'hammer', -30, 100).wait(1);
  expect(page.contacts).toEqual([]);
  expect(page.move('a', 30, 100).wait(0.2).contacts).toHaveLength(1);
});

test('a blow that is held back hangs in the air, and lands once the way is clear', () => {
  const page = openHeld((seconds) => seconds < 1.5).tap('hammer', 200, 100);
  expect(page.wait(1.4).contacts).toEqual([]);
  expect(poses(page)).toMatchObject([{ lift: OUT_OF_SIGHT }]);
  expect(page.wait(0.3).contacts).toHaveLength(1);
});

test('it stops for something that gets under it at the last moment', () => {
  expect(
    openHeld((seconds) => seconds >= 0.1)
      .tap('hammer', 9, 9)
      .wait(3).contacts,
  ).toEqual([]);
});

test('after two seconds the blow is given up, until the finger tries somewhere else', () => {
  const page = openHeld((seconds) => seconds < 2.1);
  page.down('a', 'hammer', 200, 100).tap('hammer', 50, 50).wait(4);
  expect(page.contacts).toEqual([]);
  expect(page.move('a', 300, 100).wait(0.2).contacts).toMatchObject([{ x: 300 }]);
});
