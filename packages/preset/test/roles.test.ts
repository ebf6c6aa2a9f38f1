import { definePlugin } from '@splodge/kernel';
import { bodies, SUBSTANCES } from '@splodge/plugin-bodies';
import { creatures, MINDS } from '@splodge/plugin-creatures';
import { tipping } from '@splodge/plugin-tipping';
import { openPage } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

const ROUND = { mass: 0.45, radius: 16, halfLength: 0, height: 32, bounce: 0.7, grip: 0.04 };
const BEAKER = {
  mass: 0.1,
  radius: 10,
  halfLength: 0,
  height: 34,
  bounce: 0.3,
  grip: 0.4,
  pull: 1,
};
const kind = (id, build, more = {}) => ({ id, build, voice: id, create: () => null, ...more });
const still = () => {};
// biome-ignore format: an animal that does nothing
const statue = (id, countsAs) => ({
  id, countsAs, radius: 8, height: 8, size: 4, minds: MINDS.anything, escape: { least: 60, most: 90 },
  senses: { noise: 1, vibration: 0, motion: 0, threshold: 0.5, adaptSeconds: 1 },
  createMind: () => null, step: still, startle: still, dodge: still, leave: still, enter: still, show: still,
});

const team = definePlugin({
  id: 'team',
  version: '1.0.0',
  requires: { bodies: '^1.0.0', creatures: '^1.0.0', tipping: '^1.0.0' },
  setup(context) {
    const { define } = context.require(bodies);
    define(kind('netball', { ...ROUND, pull: 0.6 }));
    define(kind('rugby-ball', { ...ROUND, halfLength: 4, pull: 0.6 }, { countsAs: ['ball'] }));
    define(kind('hoop', { ...ROUND, pull: 0.5 }, { countsAs: ['toy'] }));
    define(kind('duck', BEAKER, { madeOf: SUBSTANCES.plastic }));
    define(kind('egg-cup', BEAKER, { madeOf: { id: 'tin', meltsInto: 'solder' } }));
    context.require(tipping).define(kind('beaker', BEAKER, { countsAs: ['vessel', 'cup'] }));
    context.require(tipping).define(kind('skittle', BEAKER));
    const { add } = context.require(creatures);
    add(statue('sparrow', ['bird', 'prey']));
    add(statue('toad', []));
  },
});
const open = () => openPage([...plugins, team]);
const hasEarned = (page, card) => page.happened('discovered', card).length > 0;

describe("another team's things earn cards by what they count as", () => {
  test.each([
    ['netball', 'mug', true],
    ['rugby-ball', 'beaker', true],
    ['hoop', 'mug', false],
    ['football', 'skittle', false],
  ])('a %s that tips a %s: %s', (ball, cup, isEarned) => {
    const page = open().place(cup, 250, 200).place(ball, 170, 200, { vx: 500 }).wait(1.2);
    expect(page.happened('tipped')).toHaveLength(1);
    expect(hasEarned(page, 'ball-mug')).toBe(isEarned);
  });

  test.each([
    ['netball', true],
    ['hoop', false],
  ])('a %s that rolls down a tipped page: %s', (ball, isEarned) => {
    const page = open().place(ball, 400, 100).send({ do: 'slope', x: -0.4, y: 0.3 });
    expect(hasEarned(page.tap('brush', 20, 20).wait(1.8), 'tilt-roll')).toBe(isEarned);
  });

  test.each([
    ['sparrow', true],
    ['toad', false],
  ])('a %s that a bang startles: %s', (animal, isEarned) => {
    const page = open().place(animal, 120, 300).tap('hammer', 170, 280).wait(0.8);
    expect(page.happened('startled')).toHaveLength(1);
    expect(hasEarned(page, 'hammer-pigeon')).toBe(isEarned);
  });
});

test.each([
  ['sparrow', true],
  ['toad', false],
])("the cat hunts another team's %s only if it counts as prey", (animal, isHunted) => {
  const page = open().place('cat', 150, 200).place(animal, 280, 200).wait(1.5);
  expect(page.thing('cat').doing === 'stalking').toBe(isHunted);
});

test("the oven melts another team's thing by what it is made of", () => {
  const page = open().place('duck', 100, 100).place('egg-cup', 200, 100).place('domino', 300, 100);
  page.send({ do: 'oven' }).wait(4);
  expect(page.things.map(({ kind }) => kind)).toEqual(['egg-cup', 'domino']);
  expect(page.look([90, 90, 20, 20]).paper.goop).toBeGreaterThan(100);
});

test('every loose thing of ours says what it is made of', () => {
  const page = openPage(plugins);
  for (const { id } of page.world.kinds.list()) page.place(id, 256, 192);
  const { all, madeOf } = page.api(bodies);
  expect(all().length).toBeGreaterThan(25);
  expect(all().filter((body) => !madeOf(body))).toEqual([]);
});
