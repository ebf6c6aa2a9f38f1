import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { readScene, startScene } from '@splodge/scene';
import { beforeAll, describe, expect, test } from 'vitest';
import { bundlePage } from '../../../scripts/test/bundle-page';
import { plugins } from '../src';
import { ENGINES } from './engines/engines';

const PINS = new URL('engines/pinned-hashes.json', import.meta.url);
const pinned = JSON.parse(readFileSync(PINS, 'utf8'));
const isThorough = Boolean(process.env.SPLODGE_THOROUGH || process.env.SPLODGE_PIN);
const names = isThorough ? Object.keys(pinned) : ['everything'];
const sceneOf = (name) =>
  readScene(readFileSync(new URL(`../../../scenes/${name}.json`, import.meta.url)));

let script = '';
async function hashesIn({ run }, wasm) {
  const scenes = JSON.stringify(Object.fromEntries(names.map((name) => [name, sceneOf(name)])));
  return JSON.parse(await run(script, `JSON.stringify(hashesOf(${scenes}, ${wasm}))`));
}

beforeAll(async () => {
  script = await bundlePage(new URL('engines/page.ts', import.meta.url));
});

test.runIf(process.env.SPLODGE_PIN)('the hashes are pinned afresh', async () => {
  Object.assign(pinned, await hashesIn(ENGINES[0], true));
  writeFileSync(PINS, `${JSON.stringify(pinned, null, 2)}\n`);
});

describe.each(ENGINES)('in $name', (engine) => {
  const isRun = engine.isHere && (isThorough || engine === ENGINES[0]);
  const ways = [['WASM', true], ...(isThorough ? [['the twins', false]] : [])];
  test.runIf(isRun).each(ways)('scenes end on their pinned hashes, with %s', async (_, wasm) => {
    const wanted = Object.fromEntries(names.map((name) => [name, pinned[name]]));
    expect(await hashesIn(engine, wasm)).toEqual(wanted);
  });
});

test('the scene `everything` leaves its mark on every plugin that keeps anything', () => {
  const player = startScene(sceneOf('everything'), { plugins });
  const untouched = new Set(plugins.filter(({ state, layers }) => state || layers));
  for (let seconds = 0; !player.isOver; seconds += 0.1) {
    const { parts } = player.playTo(seconds).world.snapshot();
    for (const plugin of untouched) {
      const { state, layers } = parts[plugin.id];
      const hasTiles = Object.values(layers).some(({ tiles }) => tiles.some(Boolean));
      if (hasTiles || !isDeepStrictEqual(state, plugin.state?.() ?? {})) untouched.delete(plugin);
    }
  }
  expect([...untouched].map(({ id }) => id)).toEqual([]);
});
