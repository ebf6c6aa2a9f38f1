import { readFileSync } from 'node:fs';
import { choosePlugins, World } from '@splodge/kernel';
import { discoveries } from '@splodge/plugin-discoveries';
import { readScene, startScene } from '@splodge/scene';
import { openPage, trials } from '@splodge/testkit';
import { iconsOf, loadCards, recipeOf } from '@splodge/view';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';
import { views } from '../src/view';

const cards = await loadCards(views);
const sceneOf = (id) => cards.find((card) => card.id === id).scene;
const others = plugins.filter((plugin) => plugin !== discoveries);
const isThorough = Boolean(process.env.SPLODGE_THOROUGH);

/** Plays to the end, or until the card `until` is earned. */
function play(scene, { until = '', using = plugins } = {}) {
  const player = startScene({ splodge: 1, ...scene }, { plugins: using });
  const { world } = player;
  const [events, earned] = [[], []];
  world.hooks.event.tap('test', ({ event, id }) => {
    events.push(event);
    if (event === 'discovered') earned.push(id);
  });
  while (!player.isOver && !earned.includes(until)) player.step();
  return { world, events, earned };
}

const played = new Map();
/** Several tests ask about one scene, so each is played once. Only what they read is kept. */
function playOnce(scene) {
  if (!played.has(scene)) {
    const { world, ...heard } = play(scene);
    played.set(scene, { ...heard, snapshot: world.snapshot() });
  }
  return played.get(scene);
}

/** A card's scene, in which the steps with this tool or material are changed, or with no `change` left out. */
function vary(id, name, change) {
  const scene = sceneOf(id);
  const isNamed = (step) => [step.tool, step.with, step.do].includes(name);
  expect(scene.steps.some(isNamed)).toBe(true);
  const changed = (step) => (change ? [{ ...step, ...change }] : []);
  return { ...scene, steps: scene.steps.flatMap((step) => (isNamed(step) ? changed(step) : step)) };
}

const use = (at, tool, seconds, ...path) => ({ at, do: 'use', tool, path, seconds });
const [RED, GREEN] = ['#e8283c', '#22a549'];
const then = (scene, ...steps) => ({ ...scene, steps: [...scene.steps, ...steps] });
const without = (id, name, ...steps) => then(vary(id, name), ...steps);

test('the book has at least 30 cards, and they are just those that are watched for or awarded', () => {
  const watched = new World({ plugins: [discoveries] }).api(discoveries).cards;
  const awarded = ['doodles-greet', 'doodles-wake'];
  expect(cards.length).toBeGreaterThanOrEqual(30);
  expect(cards.map(({ id }) => id).sort()).toEqual([...watched, ...awarded].sort());
});

describe.each(cards)('$label', ({ scene, picture }) => {
  // views.test.ts plays it, and checks that it earns the card.
  test('its scene uses only what a child has', () => {
    expect(recipeOf(scene, views)).toBeDefined();
    const tin = views.flatMap((view) => view.swatches ?? []).map(({ colour }) => colour);
    for (const step of scene.steps) {
      expect(['place', 'spread', 'breeze']).not.toContain(step.do);
      // The level tips the page by a half at most, and the hint cannot show the size slider.
      if (step.do === 'slope') expect(Math.hypot(step.x, step.y)).toBeLessThanOrEqual(0.5);
      expect(step.size).toBeUndefined();
      if (step.colour) expect(tin).toContain(step.colour);
    }
  });

  test('its picture is made of shelf pictures that exist', () => {
    const iconOf = iconsOf(views);
    const drawn = picture((name, colour) => {
      expect(iconOf(name).body, name).not.toBe('');
      return iconOf(name, colour);
    });
    expect(drawn.body).not.toMatch(/NaN|undefined/);
  });
});

/** The same steps with six seconds between them, and time after them for an animal to make up its mind. */
function atChildsPace({ steps, seconds, ...scene }) {
  let next = 0;
  const slow = steps.map((step) => {
    const at = next;
    next += 6 + (step.do === 'use' ? step.seconds : 0);
    return { ...step, at };
  });
  return { ...scene, steps: slow, seconds: next + seconds };
}

const HURRIED = ['lid-pop', 'fly-dough', 'dog-sneeze', 'cheese-strings', 'pet-stroke'];
test.each(cards.filter(({ id }) => isThorough || HURRIED.includes(id)))(
  "the hint for $id works at a child's pace",
  ({ id, scene }) => expect(play(atChildsPace(scene), { until: id }).earned).toContain(id),
);

describe('another way earns the card', () => {
  const brush = (at, colour, ...path) => ({ ...use(at, 'brush', 1, ...path), colour });
  // biome-ignore format: a table
  const WAYS = [
    ['car-tracks', 'the car drives through brush paint', () => vary('car-tracks', 'ketchup', { tool: 'brush', with: undefined, colour: RED })],
    ['paw-prints', 'the puppy walks through brush paint', () => vary('paw-prints', 'paint', { tool: 'brush', with: undefined })],
    ['green', 'there is green from the tin elsewhere', () => then(sceneOf('green'), brush(0, GREEN, [20, 20], [90, 20]))],
    ['ants-puddle', 'the puddle is of tea', () => vary('ants-puddle', 'water', { with: 'tea' })],
    ['cress', 'the seeds sprout in a skip', () => ({ seconds: 4, steps: [...sceneOf('cress').steps.slice(0, 1), use(1.6, 'seeds', 0.1, [250, 200]), { at: 1.8, do: 'skip', seconds: 3600 }] })],
    ['soda-fizz', 'they meet in a cup', () => ({ seconds: 4, steps: [use(0, 'paper-cup', 0.4, [256, 192]), { ...use(0.6, 'sift', 0.5, [256, 185]), with: 'baking-soda', size: 0.1 }, { ...use(1.5, 'pour', 1, [256, 185]), with: 'vinegar', size: 0.2 }] })],
    ['fly-dough', 'no yeast is added to what the dough has', () => vary('fly-dough', 'yeast')],
  ];
  test.each(WAYS)('%s, when %s', (id, _way, scene) =>
    expect(play(scene(), { until: id }).earned).toContain(id),
  );

  test.each(trials({ reach: 130 }))(
    'a ball rolls through brush paint (seed $seed)',
    ({ seed, at }) => {
      const using = choosePlugins(plugins, ['discoveries', 'rolling', 'paints']);
      const ball = ['tennis-ball', 'football', 'marble'][seed % 3];
      const earns = (pause) => {
        const steps = [
          brush(0, RED, at(-20, -50), at(-20, 50)),
          use(pause, ball, 0.25, at(-110), at(-55)),
        ];
        return play({ seed, seconds: pause + 4, steps }, { using }).earned.includes('ball-prints');
      };
      // After a minute the paint is dry.
      expect([1.5, 7, 60].map(earns)).toEqual([true, true, false]);
    },
  );
});

describe('a near miss earns no card', () => {
  // The card, what happens instead, an event that shows how near it came, and the scene.
  // biome-ignore format: a table
  const MISSES = [
    ['ball-candle', 'the fan blows out the candle', 'blown-out', () => sceneOf('fan-candle')],
    ['ball-candle', 'the fan blows it out as a ball rolls by', 'blown-out', () => then(sceneOf('fan-candle'), use(3, 'football', 0.6, [200, 220], [250, 220]))],
    ['ball-candle', 'the ball rolls by slowly', 'lit', () => vary('ball-candle', 'football', { seconds: 2, path: [[200, 215], [300, 215]] })],
    ['ball-candle', 'the puppy blows it out', 'blown-out', () => sceneOf('dog-candle')],
    ['dog-candle', 'a ball blows it out while the puppy is elsewhere', 'blown-out', () => then(sceneOf('ball-candle'), use(3, 'dog', 0.1, [400, 330]))],
    ['ball-mug', 'a marble hits the mug', 'rattled', () => sceneOf('marble-mug')],
    ['ball-mug', 'a hand knocks the mug over', 'tipped', () => without('ball-mug', 'football', use(1.5, 'hand', 0.25, [180, 192], [330, 192]))],
    ['marble-mug', 'a football hits the mug', 'tipped', () => sceneOf('ball-mug')],
    ['hammer-fruit', 'a ball bursts the fruit', 'burst', () => sceneOf('ball-fruit')],
    ['ball-fruit', 'the hammer bursts it beside a ball', 'burst', () => then(sceneOf('hammer-fruit'), use(0.3, 'football', 0.4, [305, 192]))],
    ['paw-yolk', 'the hammer bursts the yolk beside the cat', 'burst', () => ({ seconds: 2, steps: [use(0, 'egg-yolk', 0.4, [256, 192]), use(0, 'cat', 0.1, [170, 192]), use(1, 'hammer', 0.1, [256, 192])] })],
    ['ball-prints', 'the paper is clean', '', () => vary('ball-prints', 'paint')],
    ['car-tracks', 'there is no ketchup', '', () => vary('car-tracks', 'ketchup')],
    ['paw-prints', 'there is no paint', 'arrived', () => vary('paw-prints', 'paint')],
    ['tilt-roll', 'the table is bumped', 'landed', () => without('tilt-roll', 'slope', { at: 2, do: 'shake' })],
    ['slap-confetti', 'the slap is across the page', '', () => vary('slap-confetti', 'hand', { path: [[40, 340]] })],
    ['green', 'the second colour is red', '', () => without('green', 'brush', sceneOf('green').steps[0], { ...sceneOf('green').steps[1], colour: RED })],
    ['green', 'the green comes from the tin', '', () => vary('green', 'brush', { colour: GREEN })],
    ['soda-fizz', 'water is poured on the soda', '', () => vary('soda-fizz', 'vinegar', { with: 'water' })],
    ['soap-foam', 'there is no soap', 'discovered', () => sceneOf('soda-fizz')],
    ['cheese-strings', 'the strings are of slime', 'snapped', () => vary('cheese-strings', 'cheese', { with: 'slime' })],
    ['flour-dough', 'it is sand', '', () => vary('flour-dough', 'flour', { with: 'sand' })],
    ['water-candle', 'it is honey', '', () => vary('water-candle', 'water', { with: 'honey' })],
    ['fried-egg', 'it is a tomato', 'burst', () => vary('fried-egg', 'egg', { tool: 'tomato' })],
    ['cheese-strings', 'the cheese is cold', '', () => vary('cheese-strings', 'hair-dryer')],
    ['lid-pop', 'a bubble pops', 'popped', () => ({ seconds: 2, steps: [use(0, 'bubble-wand', 1, [200, 192], [300, 192]), use(1.2, 'hand', 0.6, [180, 192], [330, 192])] })],
    ['ice', 'the page is dry', '', () => vary('ice', 'water')],
    ['mould', 'the cheese is only an hour old', '', () => vary('mould', 'skip', { seconds: 3600 })],
    ['hammer-pigeon', 'a bark sends it up', 'startled', () => sceneOf('bark-pigeon')],
    ['bark-pigeon', 'the hammer sends it up', 'startled', () => sceneOf('hammer-pigeon')],
    ['shake-animals', 'there are no animals', '', () => ({ seconds: 1, steps: [{ do: 'shake' }] })],
    ['ants-flour', 'the flour is beside their way', 'arrived', () => vary('ants-flour', 'flour', { path: [[75, 260], [75, 340]] })],
    ['fly-dough', 'the fly comes for a banana', 'landed', () => sceneOf('fly-food')],
    ['fly-dough', 'the dough is cold', 'landed', () => vary('fly-dough', 'hair-dryer')],
    ['hammer-fruit', 'it is an egg', 'burst', () => vary('hammer-fruit', 'tomato', { tool: 'egg-yolk' })],
    ['ball-fruit', 'it is an egg', 'burst', () => vary('ball-fruit', 'strawberry', { tool: 'egg-yolk' })],
    ['ball-prints', 'the puddle is clear water', '', () => vary('ball-prints', 'paint', { tool: 'pour', with: 'water', colour: undefined })],
    ['lid-pop', 'the hammer knocks it off a calm bottle', 'popped', () => without('lid-pop', 'hand', use(2.2, 'hammer', 0.1, [256, 230]))],
    ['cat-pigeon', 'the cat trots by as it is led', 'startled', () => ({ seconds: 3, steps: [use(0, 'pigeon', 0.1, [300, 192]), use(0.8, 'cat', 2.2, [120, 192], [440, 192])] })],
    ['dog-food', 'it is chocolate', 'refused', () => sceneOf('dog-chocolate')],
  ];

  test.each(MISSES)('%s, when %s', (id, _instead, event, scene) => {
    const { events, earned } = playOnce(scene());
    if (event) expect(events).toContain(event);
    expect(earned).not.toContain(id);
  });
});

describe('with no child', () => {
  test("the app's first page earns nothing", () => {
    const scene = readScene(
      readFileSync(new URL('../../../scenes/first-page.json', import.meta.url)),
    );
    expect(play({ ...scene, seconds: isThorough ? 300 : 30 }).earned).toEqual([]);
  });

  test('a blank page earns nothing', () => {
    expect(play({ seconds: 10, steps: [] }).events).toEqual([]);
  });
});

test('a card is told once, and again only for play that comes over a minute later', () => {
  const page = openPage(choosePlugins(plugins, ['discoveries', 'creatures', 'tilt', 'hand']));
  const bump = () =>
    page.place('snail', 200, 200).tap('hand', 480, 20).send({ do: 'shake' }).wait(5);
  const told = () => page.happened('discovered', 'shake-animals').length;
  bump();
  bump();
  expect(told()).toBe(1);
  page.wait(60);
  bump();
  expect(told()).toBe(2);
});

const SAMPLE = ['ball-candle', 'slap-confetti', 'ants-flour'];
test.each(cards.filter(({ id }) => isThorough || SAMPLE.includes(id)))(
  'the scene of $id runs the same with no observer',
  ({ scene }) => {
    const { world } = play(scene, { using: others });
    const unwatched = world.hash();
    world.restore(playOnce(scene).snapshot);
    expect(world.hash()).toBe(unwatched);
  },
);

test('it runs beside any one plugin, while every tool of that plugin is used', () => {
  for (const { id } of others) {
    const page = openPage(choosePlugins(plugins, ['discoveries', id]));
    const tools = page.world.tools.list().slice(0, 10);
    const steps = tools.map((tool, at) =>
      use(0, tool.id, 0.3, [100, 40 + 30 * at], [200, 40 + 30 * at]),
    );
    expect(() => page.play(0.4, steps), id).not.toThrow();
  }
});

test('a card is earned with only the plugins that its chain runs through', () => {
  const using = choosePlugins(plugins, ['discoveries', 'rolling', 'containers']);
  expect(play(sceneOf('ball-mug'), { using, until: 'ball-mug' }).earned).toEqual(['ball-mug']);
});

test('a recipe names shelf things in order, and there is none for what a child cannot do', () => {
  const ids = (scene) => recipeOf(scene, views)?.map(({ entry }) => entry.id ?? entry);
  expect(ids(sceneOf('oven-toys'))).toEqual(['toy-car', 'beach-ball', 'oven']);
  expect(ids(sceneOf('tilt-roll')).at(-1)).toBe('level');
  for (const step of [
    { do: 'place', kind: 'mug', x: 9, y: 9 },
    { do: 'skip', seconds: 77 },
    { ...use(0, 'pour', 1, [9, 9]), with: 'plastic' },
  ]) {
    expect(ids({ seconds: 1, steps: [step] })).toBeUndefined();
  }
});
