import { World } from '@splodge/kernel';
import { plugins } from '@splodge/preset';
import { checkScene, ScenePlayer } from '@splodge/scene';
import { expect, test } from 'vitest';
import { partOf, playOf, SEEDS } from '../src/played/plays';

const toolsOf = ({ steps }) => new Set(steps.map(({ tool }) => tool));

test.each(SEEDS)('an hour of play %i is a good scene, with one finger down at a time', (seed) => {
  const scene = checkScene(playOf(seed, 60));
  expect(() => new ScenePlayer(scene, new World({ plugins }))).not.toThrow();
  const { steps } = scene;
  expect(steps.filter(({ at, seconds }, n) => at + seconds > steps[n + 1]?.at)).toEqual([]);
  // `twelve-minutes.json` has 234 strokes.
  expect(steps.length / 5 / 234).toBeCloseTo(1, 0);
});

test('a made play uses every way of drawing in twelve minutes, and differs with its seed', () => {
  const drawing = ['felt-pen', 'poster-brush', 'bucket', 'pencil', 'chalk', 'stamp', 'scissors'];
  expect([...toolsOf(playOf(2, 12))]).toEqual(expect.arrayContaining([...drawing, 'googly-eyes']));
  expect(playOf(2, 12)).toEqual(playOf(2, 12));
  expect(playOf(3, 12).steps).not.toEqual(playOf(2, 12).steps);
});

test('the twelfth minute is the same whether or not the play goes on', () => {
  const paths = (steps) => steps.map(({ path }) => path);
  const ofTheHour = playOf(2, 60).steps.filter(({ at }) => at >= 660 && at < 720);
  expect(paths(partOf(2, 11, 12).steps)).toEqual(paths(ofTheHour));
});
