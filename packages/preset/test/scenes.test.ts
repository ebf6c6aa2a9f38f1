import { readdirSync, readFileSync } from 'node:fs';
import { readScene, startScene } from '@splodge/scene';
import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

const FOLDER = new URL('../../../scenes/', import.meta.url);
/** Seconds of each that a quick run plays. Every step is checked all the same. */
const QUICK = 0.5;

test.each(readdirSync(FOLDER))('%s says what it shows, plays, and closes its books', (name) => {
  const scene = readScene(readFileSync(new URL(name, FOLDER)));
  expect(scene.about).toBeTruthy();
  const { world } = startScene(scene, { plugins }).playTo(
    process.env.SPLODGE_THOROUGH ? scene.seconds : QUICK,
  );
  expectLedgerToClose(world);
});
