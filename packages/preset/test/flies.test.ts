import { choosePlugins } from '@splodge/kernel';
import { heat } from '@splodge/plugin-heat';
import { openPage, trials } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

const open = (...ids) => openPage(choosePlugins(plugins, ['creatures', 'smells', ...ids]));
const openFor = ({ seed }, ...ids) => openPage(choosePlugins(plugins, ids), { seed });
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const has = (page, event) => () => page.happened(event).some(({ kind }) => kind === 'fly');

/** Cells that a thing is ahead of a point, in a trial's direction. */
const ahead = ({ along }, thing, [x, y]) => along(1).x * (thing.x - x) + along(1).y * (thing.y - y);

test.each(trials({ reach: 165 }))(
  'in a minute or two a fly comes from downwind to a banana near the upwind edge (seed $seed)',
  (trial) => {
    const food = trial.at(-130);
    const page = openFor(trial, 'creatures', 'smells', 'lumps').place('banana', ...food);
    page.send({ do: 'breeze', ...trial.along(16) }).until(has(page, 'arrived'), 120);
    expect(page.world.seconds).toBeGreaterThan(50);
    expect(ahead(trial, page.thing('fly'), food)).toBeGreaterThan(0);
    const fly = page.until(has(page, 'landed'), 20).thing('fly');
    expect(apart(fly, page.thing('banana'))).toBeLessThan(30);
    expect(fly.z).toBeGreaterThan(3);
  },
);

describe.each(trials({ quick: 2, thorough: 6 }))('yeast dough (seed $seed)', (trial) => {
  const [x, y] = trial.at(0);
  const withDough = () =>
    openFor(trial, 'creatures', 'smells', 'living', 'pantry', 'discoveries')
      .spread('dough', [x, y], 16, 3)
      .spread('yeast', [x, y], 10, 0.1);

  test('that is kept warm draws a fly as a fruit does, and earns the card', () => {
    const page = withDough();
    const isFound = () => {
      page.api(heat).warm(x, y, 24, 40, 0.5);
      return page.happened('discovered', 'fly-dough').length > 0;
    };
    expect(apart(page.until(isFound, 120).thing('fly'), { x, y })).toBeLessThan(30);
  });

  test('that is cold takes over twice as long, and earns no card for it', () => {
    const page = withDough().wait(140);
    expect(page.happened('arrived')).toEqual([]);
    page.until(() => page.happened('discovered', 'fly-food').length > 0, 160);
    expect(page.happened('discovered', 'fly-dough')).toEqual([]);
  });
});

describe.each(trials({ reach: 150 }))("a sleeping dog's nose (seed $seed)", (trial) => {
  const withDog = (...ids) =>
    openFor(trial, 'pets', 'air', ...ids)
      .send({ do: 'breeze', ...trial.along(16) })
      .place('dog', ...trial.at(-80), { asleep: true, angle: trial.seed });
  const isPerched = (page) => page.things.some(({ perched }) => perched);

  test('draws a fly from downwind, up its breath', () => {
    const page = withDog('smells');
    page.until(has(page, 'arrived'), 120);
    expect(page.world.seconds).toBeGreaterThan(50);
    expect(ahead(trial, page.thing('fly'), trial.at(-80))).toBeGreaterThan(0);
    expect(page.until(() => isPerched(page), 20).thing('dog').asleep).toBe(true);
  });

  test('is nothing to a fly when there are no smells', () => {
    const page = withDog().place('fly', ...trial.at(0), { vx: 70 });
    page.wait(40, () => expect(isPerched(page)).toBe(false));
    expect(page.happened('arrived')).toEqual([]);
  });
});

test('the fan lifts a fly off its honey', () => {
  const page = open('pantry').spread('honey', [256, 192], 8, 1).place('fly', 256, 192);
  page.use('fan', [[200, 192]], 1);
  expect(page.happened('startled')).toEqual([]);
  expect(page.thing('fly').z).toBeGreaterThan(10);
  expect(page.thing('fly').x).toBeGreaterThan(256 + 8);
});

const BAD_AIR = {
  smoke: (api) => {
    for (let x = 228; x <= 260; x += 8)
      for (let y = 172; y <= 212; y += 8)
        api.smoke.raise(x, y, 0.6 - 0.01 * Math.hypot(x - 240, y - 192));
  },
  'hot air': (api) => api.warm(240, 192, 20, 110, 0.1),
};

test.each(
  ['pigeon', 'fly', 'snail'].flatMap((kind) => Object.keys(BAD_AIR).map((air) => [kind, air])),
)('a %s that was making for %s keeps away from it', (kind, air) => {
  const page = open('heat').place(kind, 268, 196, { angle: 2.6 });
  const source = { x: 240, y: 192 };
  const stir = () => BAD_AIR[air](page.api(heat));
  page.wait(6, stir);
  page.wait(3, () => {
    stir();
    expect(apart(page.thing(kind), source)).toBeGreaterThan(34);
  });
  expect(page.happened('startled')).toEqual([]);
});
