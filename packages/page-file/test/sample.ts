import { definePlugin, World } from '@splodge/kernel';

/** One of everything that state can hold. */
export const ODDS = {
  name: 'Zoë 🎨',
  numbers: [0.1, -0, Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 2 ** 53],
  nested: [{ yes: true, nothing: null }],
  arrays: [Uint8Array.of(1, 2, 3), Float64Array.of(Math.PI), Int32Array.of(-5), new Uint16Array(0)],
};

export const jar = definePlugin({
  id: 'jar',
  version: '1.0.0',
  layers: { jam: { type: 'i32' } },
  state: () => ({ odds: {} }),
  setup: ({ state, layers }) => ({ state, jam: layers.jam }),
});

export const JAM_AT = 100 * 512 + 200;

/** A world three steps old, with one cell of jam. */
export function sampleWorld() {
  const world = new World({ plugins: [jar], seed: 5 });
  const { state, jam } = world.api(jar);
  state.odds = structuredClone(ODDS);
  jam.data[JAM_AT] = -77;
  jam.touch(jam.tileOf(JAM_AT));
  jam.awake[9] = 2;
  for (let step = 0; step < 3; step++) world.step();
  return world;
}
