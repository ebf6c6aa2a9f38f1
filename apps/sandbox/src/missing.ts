import { InputError } from '@splodge/kernel';
import { type Scene, startScene } from '@splodge/scene';
import { withRequired } from './choosing';
import { offered } from './offered';

/**
 * The plugins that must be ticked as well for a scene to start, or none if no choice would help.
 * Only a plugin knows what it brings, so this downloads the scene's own and leaves out each in turn.
 */
async function missingPlugins(scene: Scene, ticked: readonly string[]): Promise<string[]> {
  const own = withRequired(scene.plugins ?? offered.map(({ id }) => id));
  const loaded = withRequired(ticked);
  const plugins = await Promise.all([...new Set([...own, ...loaded])].map((one) => one.load()));
  const startsWith = (extra: readonly string[]): boolean => {
    try {
      const ids = [...loaded.map(({ id }) => id), ...extra];
      startScene({ ...scene, plugins: ids }, { plugins, wasm: false });
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };

  // The largest go first, so that none is named only for the sake of what it requires.
  let missing = own
    .filter((offer) => !loaded.includes(offer))
    .map(({ id }) => id)
    .sort((a, b) => withRequired([b]).length - withRequired([a]).length);
  if (!startsWith(missing)) return [];
  for (const id of missing) {
    const others = missing.filter((other) => other !== id);
    if (startsWith(others)) missing = others;
  }
  return missing.sort();
}

/** Says which plugins a scene lacks, if that is why it failed to start. Otherwise it returns the error. */
export async function explainFailure(
  error: unknown,
  scene: Scene,
  ticked: readonly string[],
): Promise<unknown> {
  const missing = error instanceof InputError ? await missingPlugins(scene, ticked) : [];
  if (missing.length === 0) return error;
  const names = new Intl.ListFormat('en-GB').format(missing.map((id) => `'${id}'`));
  const which = missing.length === 1 ? 'plugin, which is' : 'plugins, which are';
  return new InputError(`this scene needs the ${names} ${which} not ticked`);
}
