import { choosePlugins } from '@splodge/kernel';
import { paws } from '@splodge/plugin-paws';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

const USED = 'air containers hand heat lumps oddments paints pantry paws rolling strings tilt';
const page = openPage(choosePlugins(plugins, USED.split(' ')));
const blank = page.world.snapshot();
const TRIALS = trials({ reach: 170 });
const DAY = 86_400;

function fresh() {
  page.forget().world.restore(blank);
  return page;
}
const from = ([x, y], id = 'it') => Math.hypot(page.thing(id).x - x, page.thing(id).y - y);
const thrown = ({ x, y }) => ({ vx: x, vy: y });
const goopNear = ([x, y], half) => page.look([x - half, y - half, 2 * half, 2 * half]).paper.goop;
const skip = (seconds) => page.send({ do: 'skip', seconds });

describe.each(TRIALS)('in trial $seed', ({ at, along, angle }) => {
  const put = (kind, ahead, more = {}) => page.place(kind, ...at(ahead), { id: 'it', ...more });
  const carry = (kind) => {
    page.down('a', kind, ...at(-90));
    for (let ahead = -90; ahead <= 0; ahead += 3) page.move('a', ...at(ahead)).wait(1 / 60);
    return page.wait(0.2).up('a');
  };
  const tip = (slope) => page.send({ do: 'slope', ...along(slope) });

  test.each(['apple', 'orange', 'tomato', 'strawberry', 'passion-fruit'])(
    'the %s rolls and wobbles down a slope that holds a mug and a banana',
    (kind) => {
      fresh()
        .place('mug', ...at(-100, 60))
        .place('banana', ...at(-100, -70));
      put(kind, -100);
      tip(0.35);
      const headings = [];
      page.wait(2.5, () => {
        const { vx, vy } = page.thing('it');
        const way = along(1);
        headings.push(Math.atan2(vy * way.x - vx * way.y, vx * way.x + vy * way.y));
      });
      expect(from(at(-100))).toBeGreaterThan(45);
      expect(Math.max(...headings) - Math.min(...headings)).toBeGreaterThan(0.15);
      expect(from(at(-100, 60), 'mug') + from(at(-100, -70), 'banana')).toBe(0);
    },
  );

  test('a rolling orange prints a stripe again one turn later, and not between', () => {
    fresh().spread('paint', at(-100, -30), 6, 1.2, { to: at(-100, 30) });
    put('orange', -130);
    tip(0.4).wait(3);
    const turn = 2 * Math.PI * 14.5;
    expect(goopNear(at(-100 + turn), 20)).toBeGreaterThan(10);
    expect(goopNear(at(-100 + turn / 2), 12)).toBeLessThan(1);
    expectLedgerToClose(page.world);
  });

  test.each(['block', 'pen', 'mug'])('a %s that slides through paint draws a streak', (kind) => {
    fresh().spread('paint', at(-80, -50), 8, 1.2, { to: at(-80, 50) });
    put(kind, -115, { angle: angle + Math.PI / 2 });
    page.use('hand', [at(-115), at(80)], 2.5);
    expect(goopNear(at(-20), 14)).toBeGreaterThan(5);
    expect(goopNear(at(-20), 14)).toBeGreaterThan(goopNear(at(30), 14));
    expectLedgerToClose(page.world);
  });

  test.each([
    ['football', 150, false],
    ['football', 500, true],
    ['football', 900, true],
    ['beach-ball', 900, false],
    ['marble', 900, false],
  ])('a %s at %i cells/s bursts a tomato: %s', (ball, speed, bursts) => {
    fresh();
    put('tomato', 0)
      .place(ball, ...at(-60), thrown(along(speed)))
      .wait(50 / speed);
    expect(page.happened('burst')).toHaveLength(bursts ? 1 : 0);
  });

  test.each(['water', 'oil', 'dish-soap'])(
    'a block slides further on %s than on paper',
    (material) => {
      const slid = () => {
        put('block', -140, thrown(along(110))).wait(2.5);
        return from(at(-140));
      };
      fresh();
      const onPaper = slid();
      fresh().spread(material, at(-140), 26, material === 'water' ? 1 : 0.4, { to: at(140) });
      if (material === 'water') page.send({ do: 'freezer' }).wait(2.6);
      if (material === 'water') expect(page.api(paws).gripAt(...at(0), 5)).toBeLessThan(0.3);
      expect(slid()).toBeGreaterThan(1.5 * onPaper);
    },
  );

  describe('glue', () => {
    const glued = (kind, more) => {
      fresh().spread('glue', at(0), 16, 1.5);
      put(kind, 0, more).wait(0.2);
      return skip(DAY);
    };

    test.each(['button', 'marble', 'card', 'apple', 'cola-bottle', 'pen'])(
      'that has dried holds a %s against a slope, the fan, a hand and a football',
      (kind) => {
        glued(kind)
          .use('fan', [at(-45)], 0.5)
          .use('hand', [at(0), at(60)], 0.3);
        page.use('hand', [at(0, -60), at(0, 60)], 0.2);
        page.place('football', ...at(-80), thrown(along(190)));
        tip(0.8).wait(1);
        expect(from(at(0))).toBe(0);
        expect(page.happened('tipped')).toEqual([]);
      },
    );

    test('does not catch what is put on it once it is dry', () => {
      fresh().spread('glue', at(0), 16, 1.5);
      skip(DAY);
      put('button', 0).wait(0.5);
      tip(0.6).wait(1);
      expect(from(at(0))).toBeGreaterThan(20);
    });

    test.each([
      ['water', () => page.use('pour', [at(0)], 2, { with: 'water' }).wait(3)],
      ['the hair dryer', () => page.use('hair-dryer', [at(0)], 3)],
      ['the eraser', () => page.use('eraser', [at(-20), at(20)], 0.4, { size: 1 }).wait(0.2)],
    ])('lets go under %s', (_, undo) => {
      expect(glued('button').thing('it').stuck).toBe(true);
      undo();
      tip(0.6).wait(1);
      expect(from(at(0))).toBeGreaterThan(20);
    });

    test('holds a string by the part that lies in it', () => {
      glued('string', { angle });
      page.use('string', [at(58), at(0, 120)], 0.6);
      const { startX, startY, endX, endY } = page.thing('it');
      expect(from(at(0))).toBeLessThan(1e-6);
      expect([startX, startY]).toEqual(at(-60).map((each) => expect.closeTo(each, 3)));
      expect(Math.hypot(endX - at(60)[0], endY - at(60)[1])).toBeGreaterThan(30);
    });
  });

  test.each([
    ['beach-ball', {}, true],
    ['paper-cup', { fill: 0 }, true],
    ['card', {}, true],
    ['paper-cup', { fill: 1 }, false],
    ['pebble', {}, false],
    ['mug', {}, false],
  ])('the fan moves a %s with %j: %s', (kind, more, moves) => {
    fresh();
    put(kind, -60, more).use('fan', [at(-100)], 1.5);
    if (moves) expect(from(at(-100))).toBeGreaterThan(60);
    else expect(from(at(-60))).toBe(0);
  });

  test.each([
    ['string', 'beach-ball'],
    ['hand', 'beach-ball'],
    ['string', 'mug'],
    ['hand', 'tennis-ball'],
  ])('the %s tool on both ends of a string pulls the %s that it is round', (tool, kind) => {
    fresh();
    put(kind, -100).use('string', [at(-20, -28), at(-130, -28), at(-130, 28), at(-20, 28)], 0.6);
    const pull = (aside) => ({
      at: 0,
      do: 'use',
      tool,
      path: [at(-22, aside), at(130, aside)],
      seconds: 1.5,
    });
    page.play(1.5, [pull(-28), pull(28)]);
    expect(from(at(-100))).toBeGreaterThan(90);
    // It keeps behind the fingers, in the bend of the string.
    expect(from(at(-100))).toBeLessThan(160);
  });

  test.each([
    ['tennis-ball', true],
    ['mug', false],
  ])('one end of a string pulls the %s that it is round: %s', (kind, moves) => {
    fresh();
    put(kind, -100).use('string', [at(-20, -18), at(-120, -18), at(-120, 18), at(-80, 18)], 0.6);
    page.use('string', [at(-20, -18), at(130, -18)], 1.5);
    if (moves) expect(from(at(-100))).toBeGreaterThan(40);
    else expect(from(at(-100))).toBe(0);
  });

  test.each([
    ['a marble that falls', () => put('marble', 0, { z: 60 })],
    ['a marble that is tapped in', () => page.tap('marble', ...at(0))],
    ['a pebble that is tapped in', () => page.tap('pebble', ...at(0))],
    ['a strawberry that is carried there', () => carry('strawberry')],
  ])('%s goes into a mug with a splash, and comes out when it is knocked over', (_, drop) => {
    fresh().place('mug', ...at(0), { id: 'mug' });
    drop().wait(1.6);
    const small = () => page.things.find(({ kind }) => kind !== 'mug' && kind !== 'football');
    expect(small().inside).toBe('mug');
    expect(from(at(0), 'mug')).toBe(0);
    expect(page.look().paper.water).toBeGreaterThan(10);
    expect(page.thing('mug').fill).toBeLessThan(1);
    page.place('football', ...at(-45), thrown(along(150))).wait(1.5);
    expect(small().inside).toBeUndefined();
    expectLedgerToClose(page.world);
  });

  test.each([300, 900, 4000])('two marbles whose paths cross at %i cells/s meet', (speed) => {
    for (const lead of [30, 33, 37, 41]) {
      const { x, y } = along(speed);
      fresh();
      put('marble', -lead, { vx: x, vy: y }).place('marble', ...at(0, -lead), { vx: -y, vy: x });
      page.wait(Math.ceil((60 * lead) / speed + 1) / 60);
      // Equal masses swap their speeds along the line between them, here at a bounciness of 0.9.
      const { vx, vy } = page.thing('it');
      expect((vy * x - vx * y) / speed ** 2).toBeCloseTo(0.95, 1);
    }
  });
});

test('a football is too big for a mug, and what is in a mug is put away with it', () => {
  fresh().place('mug', 40, 100).place('marble', 40, 100, { z: 40 });
  page.place('mug', 300, 100).place('football', 300, 100, { z: 40 }).wait(1);
  expect(page.things.filter(({ inside }) => inside).map(({ kind }) => kind)).toEqual(['marble']);
  page
    .use(
      'mug',
      [
        [40, 100],
        [-30, 100],
      ],
      1,
    )
    .wait(0.1);
  expect(page.things.map(({ kind }) => kind)).toEqual(['mug', 'football']);
});

test('a collage keeps all its buttons, and glue dries under them by itself', () => {
  fresh().spread('glue', [40, 100], 8, 0.8, { to: [400, 100] });
  for (let n = 0; n < 13; n++) page.tap('button', 50 + 28 * n, 100).wait(0.15);
  page.wait(20);
  expect(page.things.filter(({ stuck }) => stuck)).toHaveLength(13);
});

test.each([
  ['glue', true],
  ['paint', false],
])('glitter on dried %s stays in a gale and under the sponge: %s', (material, stays) => {
  for (const trouble of [
    () => page.send({ do: 'breeze', x: 200, y: 0 }).wait(3),
    () =>
      page.use(
        'sponge',
        [
          [150, 100],
          [250, 100],
        ],
        0.3,
      ),
  ]) {
    fresh().spread(material, [200, 100], 14, 0.6).spread('glitter', [200, 100], 8, 0.1);
    const glitter = () => page.look([186, 86, 28, 28]).paper.dust;
    skip(3600);
    const before = glitter();
    trouble();
    expect(glitter() > 0.9 * before).toBe(stays);
  }
});

test('all of this goes on the same after a save at any moment', () => {
  const play = (between) => {
    fresh().spread('glue', [60, 60], 14, 0.2).spread('paint', [150, 300], 20, 1);
    page.place('button', 60, 60).place('string', 60, 66).place('orange', 110, 300, { vx: 250 });
    page.place('block', 110, 270, { vx: 200, vy: 90 }).place('card', 330, 300);
    page.place('mug', 400, 80).down('a', 'pebble', 400, 80).down('b', 'fan', 300, 300);
    page.wait(0.5, between).up('a').up('b');
    skip(60).wait(0.5, between);
    return page.world.hash();
  };
  expect(play(() => page.world.restore(page.world.snapshot()))).toBe(play());
  expect(page.thing('button').stuck).toBe(true);
  expect(page.thing('pebble').inside).toBeDefined();
});
