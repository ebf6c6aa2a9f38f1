import { heat } from '@splodge/plugin-heat';
import { HarmMatrix, noHarm } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

const { setUps, troubles } = noHarm(plugins, Boolean(process.env.SPLODGE_THOROUGH));

test('the matrix has at least 10 set-ups and 97 kinds of trouble', () => {
  expect(setUps.length).toBeGreaterThanOrEqual(10);
  expect(troubles.length).toBeGreaterThanOrEqual(97);
});

function run(matrix, setUp, trouble) {
  const named =
    (wanted) =>
    ({ name }) =>
      name === wanted;
  return matrix.run(matrix.setUps.find(named(setUp)), matrix.troubles.find(named(trouble)));
}

function silence(hook, plugin) {
  hook.intercept({
    register: (tap) => (tap.name === plugin ? { ...tap, fn: () => undefined } : tap),
  });
}

test('with the rule switched off, the watcher finds a snail under the hammer', () => {
  const matrix = new HarmMatrix(plugins);
  silence(matrix.world.hooks.contact, 'creatures');
  silence(matrix.world.hooks.holdBlow, 'creatures');
  silence(matrix.world.hooks.step, 'creatures');
  expect(run(matrix, 'a snail alone', 'a tap with the hammer')).toContain(
    'the snail is under the hammer',
  );
});

describe('with only their bodies kept from under presses', () => {
  const matrix = new HarmMatrix(plugins);
  const { hooks } = matrix.world;
  for (const hook of [hooks.step, hooks.holdBlow, matrix.world.api(heat).hooks.shelter])
    silence(hook, 'creatures');

  test.each([
    ['snail', 'ten fingers closing in with the match', 'there is a flame under the snail'],
    ['cat', 'a sweep with the match', 'the flame is drawn on the cat'],
    ['pigeon', 'a tap with the hammer', 'the hammer is drawn on the pigeon'],
    ['cat', 'a tap with the monster-tyre', 'the monster-tyre is drawn on the cat'],
    ['cat', 'a football thrown from each side', 'the football is drawn on the cat'],
    ['dog', 'a toy-car thrown from each side', 'the toy-car is drawn on the dog'],
  ])('the watcher sees a %s meet %s', (kind, trouble, harm) => {
    expect(run(matrix, `a ${kind} alone`, trouble)).toContain(harm);
  });
});

test('the watcher notices an animal that is taken away', () => {
  const matrix = new HarmMatrix(plugins);
  const { world } = matrix;
  const creatures = world.api(plugins.find(({ id }) => id === 'creatures'));
  world.hooks.skip.tap('thief', () => creatures.animals.pop());
  expect(run(matrix, 'a snail alone', 'an hour skipped')).toContain('the snail has vanished');
});
