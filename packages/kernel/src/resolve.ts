import { satisfies, validateStrict } from 'compare-versions';
import { InputError } from './errors';
import { sortTopologically, type TieBreak } from './order';
import type { Plugin } from './plugin';
import { Registry } from './registry';

function index(plugins: readonly Plugin[]): Registry<Plugin> {
  const known = new Registry<Plugin>('plugin');
  for (const plugin of plugins) {
    if (!/^[a-z][a-z0-9-]*$/.test(plugin.id)) {
      throw new InputError(
        `the plugin id '${plugin.id}' must be lower-case letters, digits and hyphens`,
      );
    }
    if (!validateStrict(plugin.version)) {
      throw new InputError(
        `the plugin '${plugin.id}' needs a version such as 1.0.0, not '${plugin.version}'`,
      );
    }
    known.add(plugin);
  }
  return known;
}

/** An invalid range matches no version, so the error still names the plugin that gave it. */
function fits(version: string, range: string): boolean {
  try {
    return satisfies(version, range);
  } catch {
    return false;
  }
}

/** The loaded plugins that this one requires or uses. Throws if one is missing or the wrong version. */
function dependenciesOf(plugin: Plugin, known: Registry<Plugin>): Plugin[] {
  return Object.entries({ ...plugin.uses, ...plugin.requires }).flatMap(([id, range]) => {
    const other = known.find(id);
    if (!other && plugin.requires?.[id])
      throw new InputError(`the plugin '${plugin.id}' requires '${id}', which is not loaded`);
    if (other && !fits(other.version, range)) {
      throw new InputError(
        `the plugin '${plugin.id}' needs '${id}' ${range}, but ${other.version} is loaded`,
      );
    }
    return other ?? [];
  });
}

/** Puts each plugin after those that it depends on, whatever order they were listed in. */
export function resolvePlugins(plugins: readonly Plugin[], tieBreak: TieBreak): Plugin[] {
  const known = index(plugins);
  const sorted = (list: readonly Plugin[]) => [...list].sort((a, b) => tieBreak(a.id, b.id));
  return sortTopologically(
    sorted(plugins),
    (plugin) => sorted(dependenciesOf(plugin, known)),
    (circle) =>
      `plugins depend on each other in a circle: ${circle.map(({ id }) => id).join(' → ')}`,
  );
}

/** The plugins with these ids, and all that they require. */
export function choosePlugins(available: readonly Plugin[], ids: readonly string[]): Plugin[] {
  const known = index(available);
  const chosen = new Set(ids.map((id, at) => known.get(id, `[${at}]`)));
  for (const plugin of chosen) {
    for (const id of Object.keys(plugin.requires ?? {})) {
      const required = known.find(id);
      if (required) chosen.add(required);
    }
  }
  return [...chosen];
}
