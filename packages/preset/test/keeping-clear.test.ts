import { creatures } from '@splodge/plugin-creatures';
import { HarmWatcher, openPage } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

const NEEDED = 'senses air paper bodies heat presses rolling paws hand creatures pets ants sticks';
const few = plugins.filter(({ id }) => NEEDED.split(' ').includes(id));

/** Where the animal is, the way that it faces, and the way that the trouble goes. */
const TRIALS = [
  { seed: 1, x: 256, y: 192, angle: 0, way: 0 },
  { seed: 2, x: 190, y: 150, angle: 2.2, way: 3.6 },
  { seed: 3, x: 340, y: 230, angle: -1.5, way: 0.1 },
];
const SPECIES = [
  ['cat', {}],
  ['cat', { asleep: true }],
  ['dog', {}],
  ['dog', { asleep: true }],
  ['pigeon', {}],
  ['snail', {}],
  ['fly', {}],
  ['ant', {}],
];
const PETS = SPECIES.slice(0, 4);

/** Plays steps round one animal. `at` gives points along the trouble's way, and to its right. */
function play(kind, fields, { seed, x, y, angle, way }, seconds, stepsOf) {
  const watcher = new HarmWatcher();
  const page = openPage([...few, watcher.plugin], { seed });
  const [c, s] = [Math.cos(way), Math.sin(way)];
  const at = (ahead, aside = 0) => [x + ahead * c - aside * s, y + ahead * s + aside * c];
  const steps = [put(kind, [x, y], { angle, ...fields }), ...stepsOf(at)];
  watcher.watch(page.world);
  const api = page.api(creatures);
  const seen = { ahead: 0, aside: 0, pushed: 0, overEdge: 0, stride: 0, sounds: new Set() };
  let last = { x, y };
  page.world.hooks.sound.tap('test', ({ voice }) => seen.sounds.add(voice));
  page.world.hooks.step.tap({ name: 'test', stage: 1e6 }, () => {
    const [animal] = api.animals;
    if (!animal) return;
    const { left, top, right, bottom } = api.outlineOf(animal);
    seen.ahead = (animal.x - x) * c + (animal.y - y) * s;
    seen.aside = Math.abs((animal.y - y) * c - (animal.x - x) * s);
    seen.overEdge = Math.max(seen.overEdge, -left, -top, right - 512, bottom - 384);
    seen.stride = Math.max(seen.stride, Math.hypot(animal.x - last.x, animal.y - last.y));
    if (animal.dodging > 0) seen.pushed += (animal.x - last.x) * c + (animal.y - last.y) * s;
    last = { x: animal.x, y: animal.y };
  });
  page.play(seconds, steps);
  return { ...seen, page, far: Math.hypot(seen.ahead, seen.aside), harms: [...watcher.harms] };
}

const use = (tool, path, seconds, more) => ({ do: 'use', tool, path, seconds, ...more });
const put = (kind, [x, y], more) => ({ do: 'place', kind, x, y, ...more });

/** Cells in a step. More than this looks like a cut in a film, and not like a leap. */
const A_LEAP = 22;

describe.each(SPECIES)('a %s %j', (kind, fields) => {
  test('leaves a match that is drawn just beside it', () => {
    for (const trial of TRIALS) {
      const { harms, far } = play(kind, fields, trial, 1.5, (at) => [
        use('match', [at(-50, 42), at(50, 42)], 1),
      ]);
      expect(harms).toEqual([]);
      expect(far).toBeGreaterThan(20);
    }
  });

  test('gets out of a ring of fire', () => {
    const trial = TRIALS[kind.length % 3];
    const ring = (at) =>
      Array.from({ length: 10 }, (_, n) =>
        use(
          'match',
          [0, 1].map((end) =>
            at(85 * Math.cos(0.628 * (n + end)), 85 * Math.sin(0.628 * (n + end))),
          ),
          0.9,
        ),
      );
    const { harms, far, stride, page } = play(kind, { ...fields, at: 1 }, trial, 4, ring);
    expect(page.look().heat.burning).toBeGreaterThan(500);
    expect(harms).toEqual([]);
    expect(far).toBeGreaterThan(85);
    expect(stride).toBeLessThan(A_LEAP);
  });

  test.each([
    ['hammer', 'hammer-bang'],
    ['rolling-pin', 'pin-thump'],
    ['hand', 'slap'],
    ['football', 'football'],
    ['iron', 'iron'],
  ])('is waited for by the %s, which then comes down', (tool, voice) => {
    const trial = TRIALS[(kind.length + tool.length) % 3];
    const { harms, sounds, stride } = play(kind, fields, trial, 1.8, (at) => [
      use(tool, [at(0)], tool === 'iron' ? 1.7 : 0.05),
    ]);
    expect(harms).toEqual([]);
    expect(sounds).toContain(voice);
    // The hand rests before it slaps, and that slides a small animal clear.
    if (tool !== 'hand') expect(stride).toBeLessThan(A_LEAP);
  });
});

describe.each(PETS)('a %s %j gets clear sideways, and stays on the page', (kind, fields) => {
  const troubles = {
    'monster tyre': (at) => [use('monster-tyre', [at(0), at(30)], 0.05)],
    football: (at, way) => [
      put('football', at(-150), { vx: 300 * Math.cos(way), vy: 300 * Math.sin(way) }),
    ],
    'toy car': (at, way) => [
      put('toy-car', at(-130), { angle: way }),
      use('toy-car', [at(140)], 2, { at: 0.1 }),
    ],
  };
  test.each(Object.keys(troubles))('of the %s', (name) => {
    for (const trial of TRIALS) {
      const seconds = name === 'football' ? 0.9 : 2;
      const seen = play(kind, fields, trial, seconds, (at) => troubles[name](at, trial.way));
      expect(seen.harms).toEqual([]);
      // A puppy may run after a ball, but nothing is ever pushed along in front.
      expect(seen.pushed).toBeLessThan(Math.max(10, seen.aside / 2));
      // No more than the tip of a tail.
      expect(seen.overEdge).toBeLessThan(15);
      expect(seen.stride).toBeLessThan(A_LEAP);
    }
  });
});

test('a ball that is slammed on a pigeon is not drawn until the bird has gone', () => {
  const page = openPage(few).place('pigeon', 200, 150).tap('football', 200, 150);
  const balls = () => {
    const drawn = [];
    page.world.hooks.show.call({ add: ({ id }) => drawn.push(id) });
    return drawn.filter((id) => id.includes('ball'));
  };
  expect(balls()).toHaveLength(0);
  page.wait(1);
  expect(balls()).toHaveLength(1);
});
