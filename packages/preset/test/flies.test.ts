import { choosePlugins } from '@splodge/kernel';
import { heat } from '@splodge/plugin-heat';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

const open = (...ids) => openPage(choosePlugins(plugins, ['creatures', 'smells', ...ids]));
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const has = (page, event) => () => page.happened(event).some(({ kind }) => kind === 'fly');

test('in a minute or two a fly comes from downwind, up the smell, and lands on the banana', () => {
  const page = open('lumps').place('banana', 200, 192).send({ do: 'breeze', x: 16, y: 0 });
  page.until(has(page, 'arrived'), 120);
  expect(page.happened('arrived')[0].at).toBeGreaterThan(55);
  expect(page.thing('fly').x).toBeGreaterThan(512);
  const fly = page.until(has(page, 'landed'), 15).thing('fly');
  expect(apart(fly, page.thing('banana'))).toBeLessThan(30);
  expect(fly.z).toBeGreaterThan(3);
});

test('a fly comes for yeast dough that is kept warm', () => {
  // The skip takes most of the wait.
  const page = open('living', 'pantry', 'heat').send({ do: 'skip', seconds: 100 });
  page.spread('dough', [100, 100], 10, 2);
  const keepWarm = (isDone) => () => page.api(heat).warm(100, 100, 16, 36, 0.5) ?? isDone();
  page.until(keepWarm(has(page, 'arrived')), 25).until(keepWarm(has(page, 'landed')), 15);
  expect(apart(page.thing('fly'), { x: 100, y: 100 })).toBeLessThan(25);
});

test("with no food out, a fly comes for a sleeping dog's nose", () => {
  const page = open('pets').place('dog', 256, 192, { asleep: true });
  page.until(has(page, 'arrived'), 30);
  page.until(() => page.thing('fly').perched, 15);
  expect(page.thing('dog').asleep).toBe(true);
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
