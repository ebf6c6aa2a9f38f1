import { definePlugin } from '@splodge/kernel';
import { bodies } from '@splodge/plugin-bodies';
import { paper } from '@splodge/plugin-paper';
import { tilt } from '@splodge/plugin-tilt';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { strings } from '../src';
import { rig } from './rig';

const build = {
  mass: 0.45,
  radius: 14,
  halfLength: 0,
  height: 30,
  bounce: 0.3,
  grip: 0.9,
  pull: 1,
};
const posts = definePlugin({
  id: 'posts',
  version: '1.0.0',
  requires: { bodies: '^1.0.0' },
  setup(context) {
    const { define } = context.require(bodies);
    define({ id: 'post', build, voice: 'knock', create: () => null });
    define({
      id: 'roller',
      build: { ...build, mass: 0.1, grip: 0.04, pull: 0.6 },
      voice: 'knock',
      create: () => null,
    });
  },
});

const open = () => openPage([paper, bodies, tilt, strings, rig, posts]);

function pointsOf(page) {
  const { count, x, y } = page.world.snapshot().parts.strings.state.ropes[0];
  return Array.from({ length: count }, (_, at) => [x[at], y[at]]);
}
const nearest = (page, x, y) =>
  Math.min(...pointsOf(page).map((point) => Math.hypot(point[0] - x, point[1] - y)));

test('a drag on bare paper lays a string along the path, and a tap lays a short piece', () => {
  const page = open().use(
    'string',
    [
      [50, 50],
      [200, 50],
      [200, 150],
    ],
    0.5,
  );
  const { startX, startY, endX, endY, length } = page.thing('string');
  expect([startX, startY]).toEqual([50, 50]);
  expect(Math.hypot(endX - 200, endY - 150)).toBeLessThan(3);
  expect(length).toBeGreaterThan(240);
  expect(length).toBeLessThanOrEqual(250);
  expect(page.tap('string', 300, 300).things[1].length).toBeCloseTo(96);
});

test('it follows its dragged end and never stretches, however hard the pull', () => {
  const page = open().place('string', 150, 100, { length: 150 });
  page.down('a', 'string', 225, 100);
  for (const [x, y] of [
    [300, 100],
    [480, 300],
    [20, 340],
    [400, 200],
    [490, 200],
  ]) {
    page.move('a', x, y).wait(0.2, () => expect(page.thing('string').length).toBeLessThan(150.001));
    expect(page.thing('string')).toMatchObject({ endX: x, endY: y, held: true });
  }
  expect(page.thing('string').length).toBeCloseTo(150, 0);
});

test('let go in a fast swing, it stops dead and falls asleep', () => {
  const page = open()
    .place('string', 150, 100)
    .use(
      'string',
      [
        [210, 100],
        [300, 200],
        [200, 300],
      ],
      0.3,
    );
  const left = pointsOf(page.wait(1 / 60));
  expect(pointsOf(page.wait(0.2))).toEqual(left);
  expect(page.thing('string').asleep).toBe(true);
});

test('two fingers cannot stretch it or part it', () => {
  const page = open().place('string', 250, 100, { length: 120 });
  page.down('a', 'string', 190, 100).down('b', 'string', 310, 100);
  page.move('a', 100, 100).move('b', 450, 100).wait(0.2);
  expect(page.things).toHaveLength(1);
  expect(page.thing('string').startX).toBe(100);
  expect(page.thing('string').endX).toBeCloseTo(220);
  expect(page.up('a').wait(0.2).thing('string').endX).toBe(450);
});

test('it wraps round a thing that stands, and catches one that rolls', () => {
  const [post, roller] = ['post', 'roller'].map((kind) => {
    const page = open().place(kind, 250, 117).place('string', 130, 100, { length: 240 });
    let closest = Number.POSITIVE_INFINITY;
    page.down('a', 'string', 250, 100);
    for (const [x, y] of [
      [268, 100],
      [268, 135],
      [100, 135],
    ]) {
      page.move('a', x, y).wait(0.1, () => {
        closest = Math.min(closest, nearest(page, 250, 117));
      });
    }
    const reach = Math.max(...pointsOf(page).map(([x]) => x));
    return { closest, reach, x: page.wait(0.5).thing(kind).x };
  });
  expect(post.closest).toBeGreaterThan(14);
  expect(post.reach).toBeGreaterThan(264);
  expect(roller.x).toBeLessThan(240);
});

test('a ball rolls over a string that lies slack', () => {
  const page = open().place('string', 250, 100).place('roller', 250, 60, { vy: 150 }).wait(0.6);
  expect(page.thing('roller').y).toBeGreaterThan(120);
  expect(page.thing('string')).toMatchObject({ x: expect.closeTo(250), y: 100 });
});

test('pulled straight at a thing, it finds a way round', () => {
  const page = open().place('post', 250, 100).place('string', 150, 100);
  page
    .use(
      'string',
      [
        [210, 100],
        [320, 100],
      ],
      1,
    )
    .wait(1 / 60);
  expect(page.thing('string').endX).toBeCloseTo(320);
  expect(nearest(page, 250, 100)).toBeGreaterThan(14);
});

test('a sleeping string wakes and makes way for a thing that is set on it or pushed into it', () => {
  const page = open().place('string', 250, 100).wait(0.2);
  expect(page.thing('string').asleep).toBe(true);
  page.place('post', 250, 105).wait(0.3);
  expect(nearest(page, 250, 105)).toBeGreaterThan(14);
  expect(page.thing('string').asleep).toBe(true);
  page
    .use(
      'post',
      [
        [250, 105],
        [250, 50],
      ],
      0.5,
    )
    .wait(0.1);
  expect(page.thing('string').y).toBeLessThan(page.thing('post').y - 14);
  expect(page.thing('string').length).toBeLessThan(120.001);
});

test.each(trials())('pinched between things, it lies still within a second', ({ at, angle }) => {
  // It is 2.8 cells thick, and the gaps between the posts are narrower.
  for (const gap of [0.2, 1, 2]) {
    const page = open().place('string', ...at(0), { angle });
    for (const side of [-1, 1]) page.place('post', ...at(side, side * (14 + gap / 2)));
    const left = pointsOf(page.wait(1));
    expect(page.thing('string').asleep).toBe(true);
    expect(pointsOf(page.wait(1))).toEqual(left);
  }
});

test('it lies still on a slope of 0.34, slides on 0.36, and comes to rest at the edge', () => {
  const page = open().place('string', 250, 300).send({ do: 'slope', x: 0, y: 0.34 }).wait(1);
  expect(page.thing('string')).toMatchObject({ y: 300, asleep: true });
  expect(page.send({ do: 'slope', x: 0, y: 0.36 }).wait(1).thing('string').y).toBeGreaterThan(
    300.5,
  );
  page.send({ do: 'slope', x: 0, y: 0.9 }).wait(3);
  expect(page.thing('string').y).toBeGreaterThan(380);
  expect(page.thing('string').asleep).toBe(true);
});

test('sliding downhill, it hangs on a thing in its way', () => {
  const page = open().place('post', 250, 130).place('string', 250, 100);
  const { y, startY, endY } = page.send({ do: 'slope', x: 0, y: 0.8 }).wait(3).thing('string');
  expect(y).toBeLessThan(130);
  expect(Math.min(startY, endY)).toBeGreaterThan(140);
});

test('it carries paint and prints it further on, fainter, and put away it takes its share along', () => {
  const page = open().spread('paint', [150, 100], 12, 2).place('string', 70, 100);
  page.use(
    'string',
    [
      [130, 100],
      [420, 100],
    ],
    1,
  );
  const [near, far] = [180, 260].map((x) => page.look([x, 90, 30, 20]).paper.goop);
  expect(far).toBeGreaterThan(1);
  expect(near).toBeGreaterThan(far);
  expectLedgerToClose(page.world);
  page.use(
    'string',
    [
      [420, 100],
      [560, 100],
    ],
    0.1,
  );
  expect(page.things).toEqual([]);
  expect(page.ledger.goop.removed).toBeGreaterThan(0);
  expectLedgerToClose(page.world);
});

test('a foot that rubs drags it along, and a light one does not', () => {
  const page = open().place('string', 250, 100);
  page.press({ x: 250, y: 105, sweptY: 10, radius: 8, pressure: 0.1, slip: 1 }).wait(0.1);
  expect(page.thing('string').y).toBe(100);
  expect(
    page
      .use(
        'foot',
        [
          [250, 80],
          [250, 160],
        ],
        0.5,
      )
      .thing('string').y,
  ).toBeGreaterThan(150);
});

test('when the ball runs out at 597 cells the finger drags what it has laid', () => {
  const page = open()
    .use(
      'string',
      [
        [20, 20],
        [490, 20],
        [490, 360],
      ],
      1,
    )
    .wait(1 / 60);
  const { length, startX, endY } = page.thing('string');
  expect(length).toBeCloseTo(597, 0);
  // The finger went 213 cells further, and the corner that it cuts gives some of that.
  expect(startX).toBeGreaterThan(20 + 213 / 2);
  expect(endY).toBeCloseTo(360);
});

test('a thirteenth string is refused, and the twelve can still be pulled', () => {
  const page = open();
  for (let at = 0; at < 12; at++) page.place('string', 100, 20 + 30 * at, { id: `s${at}` });
  page.down('a', 'string', 40, 20).tap('string', 300, 100);
  expect(page.things.map(({ held }) => held)).toEqual([true, ...Array(11).fill(false)]);
  expect(page.happened('ran-out')).toHaveLength(1);
  expect(() => page.place('string', 300, 100)).toThrow('at most 12 strings');
});

test('a string that is too long to place is refused by name', () => {
  expect(() => open().place('string', 100, 100, { length: 900 })).toThrow(/length/);
});
