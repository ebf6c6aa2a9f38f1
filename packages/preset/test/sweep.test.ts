import { choosePlugins, GRAVITY } from '@splodge/kernel';
import { openPage } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

const LOOSE = [
  'hand',
  'rolling',
  'containers',
  'lumps',
  'oddments',
  'bits',
  'suds',
  'sticks',
  'strings',
  'tilt',
];
const page = openPage(choosePlugins(plugins, LOOSE));
const blank = page.world.snapshot();

function startWith(kind, x, more = {}) {
  page.world.restore(blank);
  page.events.length = 0;
  return page.place(kind, x, 192, { id: 'it', ...more });
}

/** Sweeps the hand 20 cells past where the thing's middle was, and lifts it. */
function sweep(kind, size, speed) {
  startWith(kind, 120, { angle: Math.PI / 2 });
  const path = [
    [60, 192],
    [140, 192],
  ];
  page.use('hand', path, 80 / speed, { size });
  let furthest = 0;
  const follow = () => {
    const thing = page.things.find(({ id }) => id === 'it');
    furthest = Math.max(furthest, thing ? Math.hypot(thing.x - 120, thing.y - 192) : 400);
  };
  follow();
  page.wait(1.5, follow);
  const event = ['burst', 'popped', 'snapped', 'tipped'].find(
    (name) => page.happened(name, 'it').length > 0,
  );
  if (event) return { outcome: event, furthest };
  if (furthest > 5) return { outcome: 'moved', furthest };
  return { outcome: page.thing('it').lean > 0.1 ? 'leaned' : 'stayed', furthest };
}

/** What a slow sweep and a flick do. Each is tried with a fingertip and with a palm. */
const PUSHED = ['moved', 'moved'];
const TOPPLED = ['moved', 'tipped'];

// biome-ignore format: a table
const TABLE = [
  ['marble', 'rolls ahead of the hand, and shoots off at a flick', PUSHED],
  ['bouncy-ball', 'rolls ahead of the hand, and shoots off at a flick', PUSHED],
  ['tennis-ball', 'rolls ahead of the hand, and shoots off at a flick', PUSHED],
  ['football', 'is rolled along, and kicked by a flick', PUSHED],
  ['beach-ball', 'is rolled along, and kicked by a flick', PUSHED],
  ['toy-car', 'is shoved sideways, and skids further from a flick', PUSHED],
  ['mug', 'slides when pushed slowly, and is knocked flat by a flick', TOPPLED],
  ['teacup', 'slides when pushed slowly, and is knocked over by a flick', TOPPLED],
  ['paper-cup', 'slides when pushed slowly, and is knocked over by a flick', TOPPLED],
  ['cola-bottle', 'slides when pushed slowly, and is knocked over by a flick', TOPPLED],
  ['flask', 'slides when pushed slowly, and is knocked over by a flick', TOPPLED],
  ['lid', 'is pushed along, and skims away from a flick', PUSHED],
  ['egg-yolk', 'gives way to any hand, however slow', ['burst', 'burst']],
  ['egg', 'is pushed along whole, since a hand is soft', PUSHED],
  ['strawberry', 'is pushed along whole, since a hand is soft', PUSHED],
  ['tomato', 'is pushed along whole, since a hand is soft', PUSHED],
  ['banana', 'is pushed along whole, and slides on after a flick', PUSHED],
  ['passion-fruit', 'is pushed along whole, and slides on after a flick', PUSHED],
  ['orange', 'is pushed along whole, and slides on after a flick', PUSHED],
  ['apple', 'is pushed along whole, and soon stops after a flick', PUSHED],
  ['pen', 'is pushed along, and skims away from a flick', PUSHED],
  ['pebble', 'is pushed along, and skids on after a flick', PUSHED],
  ['card', 'is pushed along, and glides a long way after a flick', PUSHED],
  ['towel', 'is pushed along, and soon stops after a flick', PUSHED],
  ['bulb', 'is pushed along, and rolls on after a flick', PUSHED],
  ['battery', 'is pushed along, and rolls on after a flick', PUSHED],
  ['block', 'is pushed along, and skids on after a flick', PUSHED],
  ['domino', 'is pushed along, and skims away from a flick', PUSHED],
  ['spoon', 'is pushed along, and skims away from a flick', PUSHED],
  ['button', 'is pushed along, and skims away from a flick', PUSHED],
  ['confetti', 'is swept aside, and flicked into the air', PUSHED],
  ['string', 'is dragged along by its middle', ['moved', 'moved', 'no further']],
  ['sticker', 'stays stuck under a hand that came down beside it', ['stayed', 'stayed']],
  ['bubble', 'pops at the lightest touch', ['popped', 'popped']],
  ['toothpick', 'leans over for a slow hand, and snaps at a flick', ['leaned', 'snapped']],
  ['candle', 'leans a little and stays standing', ['leaned', 'leaned']],
];

describe.each([
  ['a fingertip', 0],
  ['a palm', 0.4],
])('swept by %s', (_hand, size) => {
  test.each(TABLE)('a %s %s', (kind, _sentence, [slowly, quickly, noFurther]) => {
    const [slow, flick] = [sweep(kind, size, 50), sweep(kind, size, 800)];
    expect([slow.outcome, flick.outcome]).toEqual([slowly, quickly]);
    if (quickly === 'moved' && !noFurther)
      expect(flick.furthest).toBeGreaterThan(1.5 * slow.furthest);
  });
});

test('under the same flick a card travels over twice as far as an apple', () => {
  const [card, apple] = ['card', 'apple'].map((kind) => sweep(kind, 0.4, 200).furthest);
  expect(card).toBeGreaterThan(2 * apple);
});

test('a thrown solid stops in v²/2μg', () => {
  startWith('block', 60).use(
    'hand',
    [
      [60, 192],
      [130, 192],
    ],
    0.25,
  );
  const { x, vx } = page.thing('it');
  expect(vx).toBeGreaterThan(100);
  const slid = page.wait(3).thing('it').x - x;
  expect(slid / (vx ** 2 / (2 * 0.45 * GRAVITY))).toBeCloseTo(1, 1);
});

test.each([
  ['marble', 2.3],
  ['tennis-ball', 2.3],
  ['toy-car', 2.9],
  ['confetti', 6.8],
  ['string', 19.3],
  ['mug', 21.8],
])('on a slowly rising slope a %s starts at %f°', (kind, degrees) => {
  startWith(kind, 200);
  let tilt = 0;
  while (Math.abs(page.thing('it').x - 200) < 1e-6 && tilt < 30) {
    tilt += 0.025;
    page.send({ do: 'slope', x: Math.tan((tilt * Math.PI) / 180), y: 0 }).wait(1 / 30);
  }
  expect(Math.abs(tilt - degrees)).toBeLessThan(0.1);
});
