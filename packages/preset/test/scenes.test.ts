import { startScene } from '@splodge/scene';
import { findLedgerFaults } from '@splodge/testkit/faults';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';
import { sceneCalled, sceneNames } from './scene-files';
import { OUTCOMES, outcomeOf } from './scene-outcomes';

const isThorough = Boolean(process.env.SPLODGE_THOROUGH);
/** Seconds that a quick run plays of a scene with no outcome. Every step is checked all the same. */
const QUICK = 0.25;

function expectToPlay(name, options = {}) {
  const scene = sceneCalled(name);
  expect(scene.about).toBeTruthy();
  const steps = [...scene.steps, { at: scene.seconds, do: 'look', name: 'the end' }];
  const player = startScene({ ...scene, steps }, { plugins, ...options });
  const report = player.playTo(isThorough || OUTCOMES[name] ? scene.seconds : QUICK).report();
  expect(findLedgerFaults(report.ledger)).toEqual([]);
  OUTCOMES[name]?.(outcomeOf(report, 'the end'));
}

test.each(sceneNames)('%s says what it shows, has its outcome, and closes its books', (name) =>
  expectToPlay(name),
);

// Renaming a plugin can change only how ties are broken.
describe.runIf(isThorough)('with ties reversed', () => {
  test.each(Object.keys(OUTCOMES))('%s has its outcome', (name) =>
    expectToPlay(name, { reverseTies: true }),
  );
});

test('every scene that was made to show a rule has an outcome, and every outcome a scene', () => {
  expect(sceneNames.filter((name) => name.startsWith('rules/') && !OUTCOMES[name])).toEqual([]);
  expect(sceneNames).toEqual(expect.arrayContaining(Object.keys(OUTCOMES)));
});
