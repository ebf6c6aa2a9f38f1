import { creatures } from '@splodge/plugin-creatures';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { beforeEach, describe, expect, test } from 'vitest';
import { doodles, MOST_AWAKE } from '../src';
import { doodlesView } from '../src/view';
import { OTHERS, oval, SHAPES, strokesOf } from './drawings';

const page = openPage([...OTHERS, doodles]);
const blank = page.world.snapshot();
const sheet = page.api(paper);
beforeEach(() => page.forget().world.restore(blank));

const draw = (...drawing) => page.play(0.25, strokesOf(...drawing));
const wake = (x, y) => page.tap('googly-eyes', x, y).wait(0.25);
const all = (kind) => page.things.filter((thing) => thing.kind === kind);
const pigmentIn = (rect) => page.look(rect).paper.pigment;
const PAGE = [0, 0, 512, 384];

/** The meshes that the view paints, without their shadows. */
function meshes() {
  const found = [];
  const painter = {
    sprite() {},
    shadedMesh: (_, mesh, { values }) => values[0] || found.push(structuredClone(mesh)),
  };
  const add = (figure, pose, extra) =>
    figure.id === 'doodle' && doodlesView.figures[0].draw(painter, pose, Float32Array.from(extra));
  page.world.hooks.show.call({ add });
  return found;
}

describe.each(Object.keys(SHAPES))('a drawing that should %s', (gait) => {
  test('stops where it falls asleep', () => {
    const [[[dx, dy]]] = SHAPES[gait];
    draw(SHAPES[gait], 250, 190);
    wake(250 + dx, 190 + dy).until(() => page.thing('doodle').doing === 'roaming', 5);
    const { x, y } = page.wait(0.6).send({ do: 'skip', seconds: 600 }).wait(1.5).thing('doodle');
    expect(page.wait(3).thing('doodle')).toMatchObject({ doing: 'sleeping', x, y, z: 0 });
  });

  test.each(['felt-pen', 'crayon'])('wakes whole from the %s, and bends as it goes', (tool) => {
    const [[[dx, dy]]] = SHAPES[gait];
    draw(SHAPES[gait], 170, 160, { tool });
    wake(170 + dx, 160 + dy);
    expect(page.things).toMatchObject([{ kind: 'doodle', gait }]);
    expect(pigmentIn(PAGE)).toBe(0);
    const start = page.thing('doodle');
    page.until(
      () => Math.hypot(page.thing('doodle').x - start.x, page.thing('doodle').y - start.y) > 30,
      5,
    );

    // In a drawing that only slid, every two vertices would stay as far apart.
    const spans = Array.from({ length: 8 }, () => {
      page.wait(0.1);
      const [{ positions: at }] = meshes();
      return Math.hypot(at[0] - at.at(-2), at[1] - at.at(-1));
    });
    expect(Math.max(...spans) - Math.min(...spans)).toBeGreaterThan(2);
    expectLedgerToClose(page.world);
  });
});

test.each(trials())(
  'loose parts and what it encloses come, and a neighbour 20 cells off stays',
  ({ at }) => {
    const [x, y] = at(0, 0);
    // The pen's line is about 4 cells wide.
    draw(
      [
        [
          [-70, -40],
          [-70, 40],
        ],
      ],
      x,
      y,
    );
    const neighbour = pigmentIn(PAGE);
    draw(
      [
        oval(0, 0, 45, 45),
        oval(0, 0, 3, 3),
        [
          [58, 0],
          [72, 0],
        ],
        [
          [0, -58],
          [0, -72],
        ],
      ],
      x,
      y,
    );
    wake(x + 3, y);
    expect(all('doodle')).toHaveLength(1);
    expect(pigmentIn(PAGE)).toBe(neighbour);
  },
);

test.each([
  ['the whole page', { from: [0, 192], to: [512, 192], radius: 200 }],
  ['a pond', { from: [256, 200], radius: 110 }],
])('a wash over %s stays where it was', (_, band) => {
  page
    .send({ do: 'spread', material: 'water', colour: '#3583d8', depth: 0.3, ...band })
    .send({ do: 'skip', seconds: 300 });
  const wash = pigmentIn(PAGE);
  draw(SHAPES.walk, 256, 180);
  wake(256, 170);
  expect(page.thing('doodle').gait).toBe('walk');
  expect(pigmentIn(PAGE)).toBe(wash);
});

test('the ground that it stands on stays', () => {
  page.use(
    'crayon',
    [
      [0, 243],
      [512, 243],
    ],
    0.5,
    { colour: '#22a549' },
  );
  draw(SHAPES.walk, 256, 180, { tool: 'crayon' });
  const ground = pigmentIn([0, 230, 215, 26]);
  expect(wake(256, 170).thing('doodle').gait).toBe('walk');
  expect(pigmentIn([0, 230, 215, 26])).toBe(ground);
});

test('a figure that is joined to its scenery in the same pen comes alone', () => {
  const scenery = [
    [
      [-256, 110],
      [256, 110],
    ],
    [
      [-200, 110],
      [-200, -170],
    ],
    [
      [230, 110],
      [230, -170],
    ],
  ];
  draw([oval(0, 60, 60, 50), ...scenery], 256, 190);
  const left = pigmentIn([0, 0, 180, 384]);
  expect(wake(256, 240).happened('woke')).toHaveLength(1);
  expect(pigmentIn([0, 0, 180, 384])).toBe(left);
  expect(pigmentIn([180, 180, 160, 100])).toBe(0);
});

test('a fill closes over the place where it was', () => {
  draw(SHAPES.walk, 256, 180).tap('bucket', 20, 20, { colour: '#ffd9a0' }).wait(1);
  expect(wake(256, 170).thing('doodle').gait).toBe('walk');
  const colours = new Set(sheet.appearanceOf([200, 140, 120, 90]));
  expect([...colours]).toEqual([...new Set(sheet.appearanceOf([20, 20, 1, 1]))]);
});

test('bare paper, and a page that is all scribble, each give a stray and lose nothing', () => {
  wake(100, 100);
  expect(all('doodle')).toHaveLength(1);
  page.world.restore(blank);
  const zigzag = Array.from({ length: 40 }, (_, n) => [n % 2 ? 512 : 0, 10 * n]);
  page.use('felt-pen', zigzag, 2).use(
    'felt-pen',
    zigzag.map(([x, y]) => [1.3 * y, 0.75 * x]),
    2,
    { colour: '#e02020' },
  );
  const scribble = pigmentIn(PAGE);
  wake(250, 200);
  expect(all('doodle')).toHaveLength(1);
  expect(pigmentIn(PAGE)).toBe(scribble);
});

test('a double tap wakes one, a later tap lays it down, and the next wakes it again', () => {
  draw(SHAPES.hop, 200, 200);
  page.tap('googly-eyes', 200, 200).wait(0.1).tap('googly-eyes', 203, 201).wait(1.5);
  expect(page.things.map(({ kind }) => kind)).toEqual(['doodle']);
  page.tap('googly-eyes', page.thing('doodle').x, page.thing('doodle').y).wait(1);
  expect(page.things.map(({ kind }) => kind)).toEqual(['cut-out']);
  wake(page.thing('cut-out').x, page.thing('cut-out').y);
  expect(page.things).toMatchObject([{ kind: 'doodle', gait: 'hop' }]);
});

test('a thirteenth is refused, and her drawing stays on the page', () => {
  draw(SHAPES.hop, 256, 280);
  for (let n = 0; n < MOST_AWAKE; n++) page.place('doodle', 40 + 35 * n, 60, { asleep: true });
  expect(() => page.place('doodle', 50, 50)).toThrow('at most 12 doodles');
  page.tap('googly-eyes', 256, 280).wait(1);
  expect([all('doodle').length, all('cut-out').length]).toEqual([12, 0]);
  expect(page.happened('ran-out')).toHaveLength(1);
  // A tap on one that is awake still lays it down, which makes room.
  const [{ x, y }] = all('doodle');
  page.wait(0.5).tap('googly-eyes', x, y).wait(1);
  expect(page.world.tools.get('googly-eyes').isSpent()).toBe(false);
});

test('a small one is quicker and shriller than a big one', () => {
  const [small, big] = [0.5, 1.6].map((size) => {
    page.forget().world.restore(blank);
    draw(SHAPES.hop, 256, 200, {}, size);
    wake(256, 200).wait(1).tap('doodle', 500, 200).forget().wait(3);
    return page.sounds.filter(({ voice }) => voice === 'doodle-boing');
  });
  expect(small.length).toBeGreaterThan(big.length);
  expect(small[0].pitch).toBeGreaterThan(1.4 * big[0].pitch);
});

test('on a turned page, what was drawn standing on the screen walks', () => {
  page.send({ do: 'turn' });
  draw(
    SHAPES.walk.map((stroke) => stroke.map(([x, y]) => [y, -x])),
    256,
    200,
  );
  expect(wake(246, 200).thing('doodle').gait).toBe('walk');
});

test('it comes when called, prints the paint that it walks through, and goes to sleep', () => {
  draw(SHAPES.walk, 80, 180);
  wake(80, 170)
    .spread('paint', [180, 200], 16, 1, { to: [180, 280] })
    .wait(1);
  page.tap('doodle', 440, 180).until(() => page.thing('doodle').x > 400, 10);
  expect(page.look([240, 0, 272, 384]).paper.goop).toBeGreaterThan(0.5);
  expect(page.send({ do: 'skip', seconds: 3600 }).wait(1).thing('doodle').asleep).toBe(true);
  expectLedgerToClose(page.world);
});

test('it eats honey, shakes off a splash, and bolts from a bang', () => {
  const start = page.place('doodle', 200, 200).wait(3).thing('doodle');
  page.spread('honey', [start.x + 70, start.y], 8, 1);
  page.until(() => page.happened('ate').length > 0, 6).wait(4);
  const { x, y } = page.thing('doodle');
  page
    .use('spray', [[x, y]], 0.3)
    .until(() => page.happened('shook').length > 0, 8)
    .wait(1);
  expect(page.api(creatures).isSplashed(page.api(creatures).animals[0])).toBe(false);
  page.probe.sound('', page.thing('doodle').x + 20, page.thing('doodle').y, 1);
  expect(page.wait(0.1).thing('doodle').doing).toBe('fleeing');
  expectLedgerToClose(page.world);
});

test('its creation brings it to another page, and a damaged one is refused', () => {
  draw(SHAPES.swim, 200, 200);
  wake(240, 200);
  const { kind, fields } = JSON.parse(
    JSON.stringify(page.world.hooks.creation.call(page.happened('created')[0].id)),
  );
  page.world.restore(blank);
  expect(page.place(kind, 300, 100, fields).thing('doodle').gait).toBe('swim');
  for (const damage of [{ texels: 'not a picture' }, { width: 7 }])
    expect(() => page.place(kind, 300, 100, { picture: { ...fields.picture, ...damage } })).toThrow(
      /picture: expected its texels/,
    );
});

test.each([
  [
    [10, 330],
    [500, 150],
  ],
  [
    [5, 380],
    [440, 96],
  ],
  [
    [500, 20],
    [12, 90],
  ],
])('a painted line from %j right across to %j comes up whole', (from, to) => {
  page.use('brush', [from, to], 3, { colour: '#3583d8', size: 0.6 }).wait(1);
  const painted = pigmentIn(PAGE);
  wake((from[0] + to[0]) / 2, (from[1] + to[1]) / 2).wait(1);
  expect(all('doodle')).toHaveLength(1);
  expect(pigmentIn(PAGE)).toBeLessThan(0.05 * painted);
  expectLedgerToClose(page.world);
});
