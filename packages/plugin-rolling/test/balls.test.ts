import { definePlugin, peakPressure } from '@splodge/kernel';
import { bodies } from '@splodge/plugin-bodies';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { ploughOf } from '../src/balls';
import { rollingView } from '../src/view';
import { BALLS, open, RED } from './page';

const blowsOf = (page) => page.contacts.filter(({ vz }) => vz < 0);

function highestBefore(page, kind, blows) {
  let highest = 0;
  page.until(() => {
    highest = Math.max(highest, page.thing(kind).z);
    return blowsOf(page).length === blows;
  }, 3);
  return highest;
}

test.each(BALLS)(
  'a %s has its real numbers, and rebounds to e² of its height',
  (kind, mass, radius, bounce) => {
    const page = open().place(kind, 256, 192, { z: 60 });
    const pull = kind === 'marble' || kind === 'bouncy-ball' ? 5 / 7 : 3 / 5;
    expect(page.api(bodies).all()).toMatchObject([{ mass, radius, bounce, grip: 0.04, pull }]);
    highestBefore(page, kind, 1);
    expect(highestBefore(page, kind, 2) / 60).toBeCloseTo(bounce ** 2, 3);
    expect(highestBefore(page, kind, 3) / 60).toBeCloseTo(bounce ** 4, 3);
  },
);

test('balls that are dropped together land together', () => {
  const page = open();
  for (const [at, [kind]] of BALLS.entries()) page.place(kind, 60 + 80 * at, 192, { z: 50 });
  page.until(() => blowsOf(page).length > 0, 2);
  expect(blowsOf(page)).toHaveLength(5);
  expect(page.world.seconds).toBeCloseTo(Math.sqrt((2 * 50) / 260), 1);
});

test('a slammed ball splats paint, squashes, and rebounds a little sideways', () => {
  const page = open().spread('paint', [256, 192], 14, 2, RED).tap('football', 256, 192);
  page.until(() => blowsOf(page).length > 0, 1);
  const { vx, vy, vz } = page.thing('football');
  expect(Math.hypot(vx, vy) / vz).toBeGreaterThan(0.02);
  expect(Math.hypot(vx, vy) / vz).toBeLessThan(0.2);

  const squash = () => {
    const poses = [];
    page.world.hooks.show.call({
      add: ({ id }, pose) => id === 'rolling.ball' && poses.push(pose.squash),
    });
    return poses[0];
  };
  expect(squash()).toBeGreaterThan(0.1);
  page.wait(0.8);
  expect(squash()).toBe(0);
  expect(page.look().paper.goop - page.look([232, 168, 48, 48]).paper.goop).toBeGreaterThan(1);
  expectLedgerToClose(page.world);
});

test('a football presses at 1 as it rolls and over 1.5 as it lands, and a marble at 0.4 and under it', () => {
  const hardest = (page) => Math.max(...page.wait(0.5).contacts.map(peakPressure));
  expect(hardest(open().place('football', 100, 100, { vx: 300 }))).toBe(1);
  expect(hardest(open().place('marble', 100, 100, { vx: 300 }))).toBe(0.4);
  expect(hardest(open().tap('football', 100, 100))).toBeGreaterThan(1.5);
  expect(hardest(open().tap('marble', 100, 100))).toBeLessThan(1.5);
});

test('a ball ploughs by its weight for its size, up to a cap', () => {
  expect(ploughOf(0.058, 7)).toBeGreaterThan(ploughOf(0.1, 22));
  expect(ploughOf(0.02, 5)).toBeCloseTo(2 * ploughOf(0.01, 5));
  expect(ploughOf(40, 18)).toBe(ploughOf(0.43, 18));

  const leftInTrack = (kind) => {
    const page = open().spread('paint', [150, 100], 30, 3, RED);
    return page
      .use(
        kind,
        [
          [90, 100],
          [210, 100],
        ],
        0.8,
      )
      .look([140, 97, 20, 6]).paper.goop;
  };
  expect(leftInTrack('football')).toBeLessThan(0.8 * leftInTrack('beach-ball'));
});

test('paint slows a ball, honey stops it, and soap lets it roll further than water does', () => {
  const soap = definePlugin({
    id: 'soap',
    version: '1.0.0',
    requires: { paper: '^1.0.0' },
    setup: (context) =>
      context
        .require(paper)
        .materials.add({ id: 'suds', form: 'liquid', colour: '#ffffff', solutes: { soap: 1 } }),
  });
  const rolled = (material) => {
    const page = open(soap);
    if (material) page.spread(material, [30, 100], 14, 1.5, { to: [400, 100] });
    return page.place('tennis-ball', 30, 100, { vx: 150 }).wait(2).thing('tennis-ball').x - 30;
  };
  const [dry, paint, honey, water, suds] = ['', 'paint', 'honey', 'water', 'suds'].map(rolled);
  expect(paint).toBeLessThan(0.7 * dry);
  expect(honey).toBeLessThan(paint);
  expect(suds).toBeGreaterThan(1.2 * water);
});

test("a ball's own press does not shove another a second time", () => {
  const page = open()
    .place('football', 100, 100, { vx: 600 })
    .place('football', 150, 100, { id: 'hit' });
  const [first, second] = page.wait(0.1).things;
  expect(first.vx + second.vx).toBeCloseTo(600, -1);
});

test('a rolling tennis ball is seen to move at size 7, and one at rest presses on nothing', () => {
  const page = open()
    .place('tennis-ball', 100, 100, { vx: 200 })
    .place('marble', 100, 300)
    .wait(0.1);
  expect(new Set(page.motions.map(({ size }) => size))).toEqual(new Set([7]));
  expect(new Set(page.contacts.map(({ maker }) => maker))).toEqual(new Set(['tennis-ball']));
});

test.each(BALLS)('the %s is on the toys shelf, with its tool and its voice', (kind) => {
  expect(rollingView.shelf).toContainEqual(
    expect.objectContaining({ shelf: 'toys', tool: kind, draggable: true }),
  );
  const page = open().tap(kind, 100, 100).wait(0.3);
  expect(rollingView.voices).toHaveProperty([page.sounds.at(-1).voice]);
});

test('in a crowd, a ball is still seen to turn by distance over radius in every step', () => {
  const page = open().place('tennis-ball', 60, 40, { vx: 40 });
  for (let n = 0; n < 30; n++) page.place('marble', 40, 80 + 10 * n, { vx: 40 });
  const poses = [];
  page.wait(0.5, () =>
    page.world.hooks.show.call({ add: (_figure, pose) => pose.y < 60 && poses.push(pose) }),
  );
  expect(poses).toHaveLength(30);
  for (const [n, now] of poses.slice(1).entries()) {
    const alike = ['qx', 'qy', 'qz', 'qw'].reduce((sum, q) => sum + now[q] * poses[n][q], 0);
    expect(2 * Math.acos(alike)).toBeCloseTo((now.x - poses[n].x) / now.radius, 4);
  }
});
