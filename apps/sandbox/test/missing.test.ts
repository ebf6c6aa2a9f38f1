import { readFileSync } from 'node:fs';
import { readScene } from '@splodge/scene';
import { expect, test } from 'vitest';
import { Bench } from '../src/bench';

const hero = readScene(readFileSync(new URL('../../../scenes/hero.json', import.meta.url)));

async function open(scene, ticked) {
  const bench = new Bench();
  await bench.open('scene', { name: 'scene', scene }, { ticked });
  return bench.complaint;
}

test('a scene that lacks plugins names them all, and opens once they are ticked', async () => {
  const message = await open(hero, ['rolling']);
  expect(message).toMatch(/needs the .*'paints'.* plugins, which are not ticked/);
  const named = [...message.matchAll(/'([a-z]+)'/g)].map(([, id]) => id);
  expect(await open(hero, ['rolling', ...named])).toBe('');
  const [first, ...others] = named;
  expect(await open(hero, ['rolling', ...others])).toContain(`the '${first}' plugin, which is`);
});

test('it names the plugin that brings a thing, and not one that only requires that plugin', async () => {
  const steps = [{ do: 'spread', material: 'paint', from: [99, 99], radius: 9, depth: 1 }];
  expect(await open({ splodge: 1, seconds: 1, steps }, ['tilt'])).toContain("the 'paper' plugin,");
});

test('a mistake that no plugin would mend is reported as it is', async () => {
  const scene = { splodge: 1, seconds: 1, steps: [{ do: 'plase' }] };
  expect(await open(scene, ['tilt'])).toContain("no step called 'plase'");
});
