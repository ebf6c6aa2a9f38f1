import { startScene } from '@splodge/scene';
import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';
import { sceneCalled, sceneNames } from './scene-files';
import { OUTCOMES, outcomeOf } from './scene-outcomes';

const isThorough = Boolean(process.env.SPLODGE_THOROUGH);
/** Seconds of each that a quick run plays. Every step is checked all the same. */
const QUICK = 0.25;

test.each(sceneNames)('%s says what it shows, plays, and closes its books', (name) => {
  const scene = sceneCalled(name);
  expect(scene.about).toBeTruthy();
  const steps = [...scene.steps, { at: scene.seconds, do: 'look', name: 'the end' }];
  const player = startScene({ ...scene, steps }, { plugins });
  player.playTo(isThorough ? scene.seconds : QUICK);
  expectLedgerToClose(player.world);
  if (isThorough) OUTCOMES[name]?.(outcomeOf(player.report(), 'the end'));
});

test('every scene that was made to show a rule has an outcome, and every outcome a scene', () => {
  expect(sceneNames.filter((name) => name.startsWith('rules/') && !OUTCOMES[name])).toEqual([]);
  expect(sceneNames).toEqual(expect.arrayContaining(Object.keys(OUTCOMES)));
});
