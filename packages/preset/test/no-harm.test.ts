import { heat } from '@splodge/plugin-heat';
import { HarmMatrix, noHarm } from '@splodge/testkit';
import { expect, test } from 'vitest';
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
  expect(run(matrix, 'a snail alone', 'a tap with the hammer')).toContain(
    'the snail is under the hammer',
  );
});

test('with no shelter from fire, the watcher finds a flame under a snail', () => {
  const matrix = new HarmMatrix(plugins);
  silence(matrix.world.api(heat).hooks.shelter, 'creatures');
  expect(run(matrix, 'a snail alone', 'ten fingers closing in with the match')).toContain(
    'there is a flame under the snail',
  );
});

test('the watcher notices an animal that is taken away', () => {
  const matrix = new HarmMatrix(plugins);
  const { world } = matrix;
  const creatures = world.api(plugins.find(({ id }) => id === 'creatures'));
  world.hooks.skip.tap('thief', () => creatures.animals.pop());
  expect(run(matrix, 'a snail alone', 'an hour skipped')).toContain('the snail has vanished');
});
