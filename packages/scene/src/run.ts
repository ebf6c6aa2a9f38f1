import {
  choosePlugins,
  InputError,
  type Plugin,
  type Snapshot,
  World,
  type WorldOptions,
  within,
} from '@splodge/kernel';
import { planScene } from './plan';
import { ScenePlayer } from './player';
import type { Report } from './report';
import { checkScene, type Scene } from './scene';

export interface RunOptions extends Pick<WorldOptions, 'wasm' | 'reverseTies'> {
  /** Every plugin that the scene may choose from. */
  readonly plugins: readonly Plugin[];
  /** A saved page to start from. */
  readonly from?: Snapshot;
  /** Called before the steps at time 0 run, so that a listener misses nothing. */
  onWorld?(world: World): void;
}

function faultWith(scene: Scene, plugins: readonly Plugin[]): InputError | undefined {
  try {
    planScene(scene, new World({ plugins, wasm: false }));
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** When a step fails only because `plugins` leaves something out, says which to add. */
function nameMissingPlugin(
  error: InputError,
  scene: Scene,
  available: readonly Plugin[],
): InputError {
  const listed = scene.plugins;
  if (!listed || faultWith(scene, available)?.message === error.message) return error;
  // A step that passed its check and failed only as it ran is not caused by a missing plugin.
  if (!faultWith(scene, choosePlugins(available, listed))) return error;
  const missing = available
    .map(({ id }) => ({ id, plugins: choosePlugins(available, [...listed, id]) }))
    .sort((a, b) => a.plugins.length - b.plugins.length)
    .find(({ plugins }) => faultWith(scene, plugins)?.place !== error.place);
  if (!missing) return error;
  return new InputError(
    `this needs the '${missing.id}' plugin, which is not in the scene's "plugins"`,
    error.place,
  );
}

/** Makes the scene's world, checks every step, and runs those at time 0. */
export function startScene(
  input: Scene,
  { plugins, from, onWorld, ...options }: RunOptions,
): ScenePlayer {
  const scene = checkScene(input);
  const ids = scene.plugins;
  const chosen = ids ? within('plugins', () => choosePlugins(plugins, ids)) : plugins;
  const world = new World({ ...options, plugins: chosen, seed: scene.seed });
  if (from) {
    world.restore(from);
    // Fingers that were down when the page was saved are no longer there.
    const named = new Set(scene.steps.map((step) => step?.finger));
    const fingers = world.gestures
      .map(({ finger }) => finger)
      .filter((finger) => named.has(finger) || named.has(Number(finger)));
    if (fingers.length < world.gestures.length) world.send({ do: 'vouch', fingers });
  }
  onWorld?.(world);
  try {
    return new ScenePlayer(scene, world);
  } catch (error) {
    throw error instanceof InputError ? nameMissingPlugin(error, scene, plugins) : error;
  }
}

export function runScene(scene: Scene, options: RunOptions): Report {
  return startScene(scene, options).playTo().report();
}
