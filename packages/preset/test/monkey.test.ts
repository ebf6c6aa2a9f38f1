import { readdirSync, readFileSync } from 'node:fs';
import { choosePlugins } from '@splodge/kernel';
import { readScene } from '@splodge/scene';
import { Monkey, unleashMonkey } from '@splodge/testkit/monkey';
import { expect, test } from 'vitest';
import { plugins } from '../src';
import { SIGNED } from './monkey/signed';

const FOUND = new URL('monkey/found/', import.meta.url);
const [games, antics] = process.env.SPLODGE_THOROUGH ? [12, 50] : [4, 15];

test.each(Array.from({ length: games }, (_, seed) => seed))(
  'a monkey with seed %i finds no fault',
  (seed) => {
    const { seconds, found } = unleashMonkey({
      plugins,
      signed: SIGNED,
      seed,
      antics,
      shrinks: 20,
    });
    expect(JSON.stringify(found?.scene)).toBeUndefined();
    expect(seconds).toBeGreaterThan(3);
  },
);

test.each(readdirSync(FOUND))('the fault in %s stays mended', (name) => {
  const scene = readScene(readFileSync(new URL(name, FOUND)));
  const monkey = new Monkey(choosePlugins(plugins, scene.plugins), SIGNED, scene.seed);
  expect(monkey.check(scene)).toBeUndefined();
  expect(monkey.world.seconds).toBeCloseTo(scene.seconds, 1);
});
