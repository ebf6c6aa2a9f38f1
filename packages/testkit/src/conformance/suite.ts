import { choosePlugins, type Plugin, World } from '@splodge/kernel';
import { readPage, writePage } from '@splodge/page-file';
import { type Scene, startScene } from '@splodge/scene';
import type { View } from '@splodge/view';
import { beforeAll, describe, expect, test } from 'vitest';
import { expectLedgerToClose, expectNoFaults } from '../checks';
import { findViewFaults } from '../faults/views';
import { findNaN } from '../find-nan';
import { hasEffect } from './effect';
import { PARTS, Recording } from './recording';

export interface ConformanceOptions {
  /** The plugins that it requires, and any that it uses and the scene needs. */
  readonly with?: readonly Plugin[];
  /** A few busy seconds that use all that the plugin does, with plenty still going on midway. */
  readonly scene: Omit<Scene, 'splodge'>;
  /** Its view, and those of the plugins in `with`. They get the check that `splodge build` makes. */
  readonly views?: readonly View[];
}

/** Ways to play the scene again that must make no difference. */
interface Variation {
  readonly isReversed?: boolean;
  readonly usesTwins?: boolean;
  readonly isWatched?: boolean;
}

const KEEP_IN_STATE =
  'Keep all that it remembers in `state` or a layer, never in a closure. Call `touch` for every tile that it writes, and keep no reference to the insides of `state`, which a restore replaces.';
const USE_DICE =
  "Use the plugin's `dice` and @splodge/math, never Math.random or a clock, and keep nothing in a variable of the module.";

function expectNoDrift(when: string, drift: string | undefined, advice: string): void {
  if (drift) expect.fail(`${when}, ${drift}. ${advice}`);
}

function findDriftWith(recording: Recording, variation: Variation): string | undefined {
  const { scene, plugins } = recording;
  const loaded = recording.world.plugins;
  const world = new World({
    plugins: variation.isReversed ? [...loaded].reverse() : loaded,
    seed: scene.seed,
    wasm: !variation.usesTwins,
  });
  if (!variation.isWatched) return recording.findDrift(world, 0);
  const other = startScene({ ...scene, seed: 12345 }, { plugins });
  world.hooks.step.tap('other', () => {
    if (!other.isOver) other.step();
  });
  return recording.findDrift(world, 0, () => {
    world.look();
    world.hooks.show.call({ add: () => undefined });
    for (const picture of world.pictures.list()) picture.pack(0);
  });
}

/** Declares the tests that hold a plugin to the laws that every plugin keeps. */
export function conformance(plugin: Plugin, options: ConformanceOptions): void {
  const { id } = plugin;
  const { views } = options;
  const plugins = [...(options.with ?? []), plugin];
  const scene: Scene = { splodge: 1, ...options.scene };

  describe(`the '${id}' plugin conforms`, () => {
    let recording: Recording;
    let isSteady: boolean | undefined;

    /** All the variations share one run. Only if that drifts is each tried alone, to find the cause. */
    const driftWith = (variation: Variation): string | undefined => {
      isSteady ??= !findDriftWith(recording, {
        isReversed: true,
        usesTwins: true,
        isWatched: true,
      });
      return isSteady ? undefined : findDriftWith(recording, variation);
    };

    beforeAll(() => {
      recording = new Recording(scene, plugins);
    });

    test('it starts with only what it requires', () => {
      let world: World;
      try {
        world = new World({ plugins: choosePlugins(plugins, [id]) });
        for (let step = 0; step < 60; step++) world.step();
        world.hooks.show.call({ add: () => undefined });
      } catch (cause) {
        const advice =
          'Add what it needs to its `requires`, or allow for `context.optional` returning undefined.';
        throw new Error(
          `With only the plugins that it requires, '${id}' throws: ${cause}. ${advice}`,
          { cause },
        );
      }
      expectLedgerToClose(world);
    });

    test('its scene does something', () => {
      if (hasEffect(id, recording)) return;
      expect.fail(
        `The scene goes the same without '${id}', which changes no state or layer and adds no press, sound or event, so the other tests prove nothing. Add steps that use its tools, things and commands. If there are some, they do nothing.`,
      );
    });

    test('saved to a file midway and opened in a new world, it continues bit for bit', () => {
      for (const at of [1, PARTS / 2]) {
        const world = new World({ plugins: recording.world.plugins, seed: 99 });
        world.restore(readPage(writePage(recording.moments[at])).snapshot);
        const when = `Saved at ${world.seconds.toFixed(2)} s and opened again`;
        expectNoDrift(when, recording.findDrift(world, at), KEEP_IN_STATE);
      }
    });

    test('undone in the same world, it continues bit for bit', () => {
      const { world, moments } = recording;
      world.restore(moments[2].snapshot);
      const when = `Undone from the end to ${world.seconds.toFixed(2)} s`;
      expectNoDrift(when, recording.findDrift(world, 2), KEEP_IN_STATE);
    });

    test('load order does not change the hash', () => {
      const when = 'Played again with the plugins listed backwards';
      expectNoDrift(when, driftWith({ isReversed: true }), USE_DICE);
    });

    test('WASM kernels and their twins agree', () => {
      const advice =
        'A twin must do the same sums in the same order as its kernel, with Math.fround wherever that has an f32. If the test of load order fails too, mend that first.';
      expectNoDrift('Played with the twins', driftWith({ usesTwins: true }), advice);
    });

    test('looking, drawing and a second world in the same process change nothing', () => {
      const advice =
        'Listeners of `hooks.look` and `hooks.show` must change nothing and roll no dice, and a variable of the module is shared by every world.';
      expectNoDrift(
        'Looked at and drawn beside a second world',
        driftWith({ isWatched: true }),
        advice,
      );
    });

    test('the ledger closes, and no number is NaN', () => {
      const world = new World({ plugins: recording.world.plugins });
      for (const { snapshot } of recording.moments) {
        world.restore(snapshot);
        // Every plugin's state is searched, since an animal or a loose thing is kept by another.
        const paths = [
          ...Object.entries(snapshot.parts).map(([name, { state }]) =>
            findNaN(state, `${name}.state`),
          ),
          ...world.layers.map((layer) => findNaN(layer.data, `the layer ${layer.id}`)),
        ];
        const path = paths.find(Boolean);
        if (path)
          expect.fail(
            `At ${world.seconds.toFixed(2)} s there is NaN in ${path}. Look for a division by zero, such as by a distance, or a field that was never set.`,
          );
        expectLedgerToClose(world);
      }
    });

    if (!views) return;
    test('its view names only what exists, and draws and voices all that it does', async () => {
      const faults = await findViewFaults({ plugins, views, ids: [id], scene });
      const lines = faults.map(({ place, reason }) => `${place}: ${reason}`);
      const note =
        "If any of that is another plugin's, add the plugin to `with` and its view to `views`.";
      expectNoFaults(lines.length > 0 ? [...lines, note] : []);
    });
  });
}
