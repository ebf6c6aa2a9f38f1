import { readFileSync } from 'node:fs';
import { InputError, World } from '@splodge/kernel';
import { provePage } from '@splodge/page-file';
import { readScene, startScene } from '@splodge/scene';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { plugins } from '../src';

let [sound, spare] = [null, null];
beforeAll(() => {
  const scene = readScene(
    readFileSync(new URL('../../../scenes/everything.json', import.meta.url)),
  );
  sound = startScene(scene, { plugins }).playTo(0.5).world;
  spare = new World({ plugins });
});

/** The sound page with one value of a plugin's part replaced. */
function forged([id, ...keys], value) {
  const { parts } = sound.snapshot();
  const part = structuredClone(parts[id]);
  keys.slice(0, -1).reduce((inner, key) => inner[key], part)[keys.at(-1)] = value;
  return { parts: { ...parts, [id]: part } };
}

function pathsIn(value, path) {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [path];
  return [path, ...Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))];
}

test('a sound page passes its trial, and is left just as it was saved', () => {
  provePage(sound.snapshot(), spare);
  expect(spare.hash()).toBe(sound.hash());
});

const NAN_TILE = new Uint8Array(new Float32Array(256).fill(Number.NaN).buffer);
// biome-ignore format: a table
test.each([
  ['kernel.state.step', -1, 'its clock reads -1'],
  ['bodies.state.bodies.0.x', Number.NaN, "the x of 'football-1' is NaN"],
  ['creatures.state.animals.0.radius', Number.POSITIVE_INFINITY, "the radius of 'pigeon-1' is Infinity"],
  ['creatures.state.animals.0.halfLength', 1e300, 'creatures.animals.0.halfLength is 1e+300'],
  ['bodies.state.bodies', 'lots', 'its plugins cannot make sense of it'],
  ['air.layers.wind-x.tiles.0', NAN_TILE, "the layer 'air.wind-x' holds NaN"],
])('a page with an impossible %s is refused by its cause', (path, value, cause) => {
  expect(() => provePage(forged(path.split('.'), value), spare)).toThrow(`this page is damaged: ${cause}`);
});

test.each(['bodies.state.bodies', 'creatures.state.animals', 'bits.state.bits'])(
  'an empty record in %s is refused, and not filled in to make a ghost',
  (path) => {
    for (const record of [null, {}])
      expect(() => provePage(forged(path.split('.'), [record]), spare)).toThrow(
        'this page is damaged',
      );
  },
);

test('whatever is put anywhere in its state, a page either plays or is an input error', () => {
  const paths = Object.entries(sound.snapshot().parts).flatMap(([id, { state }]) =>
    pathsIn(state, [id, 'state']).slice(1),
  );
  const values = fc.constantFrom(Number.NaN, -1, 0, 1e300, 'text', null, [], {}, true);
  fc.assert(
    fc.property(fc.noBias(fc.constantFrom(...paths)), values, (path, value) => {
      try {
        provePage(forged(path, value), spare);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: process.env.SPLODGE_THOROUGH ? 300 : 20 },
  );
});
