import { satisfies, validateStrict } from 'compare-versions';
import { InputError } from './errors';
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

/** Nothing fits what is not a range, so the message still names the plugin that gave it. */
function fits(version: string, range: string): boolean {
  try {
    return satisfies(version, range);
  } catch {
    return false;
  }
}

/** Puts each plugin after those that it depends on. The order that they came in plays no part. */
export function resolvePlugins(plugins: readonly Plugin[]): Plugin[] {
  const known = index(plugins);
  const ordered = new Set<Plugin>();

  const visit = (plugin: Plugin, path: readonly string[]): void => {
    if (ordered.has(plugin)) return;
    if (path.includes(plugin.id)) {
      const circle = [...path.slice(path.indexOf(plugin.id)), plugin.id].join(' → ');
      throw new InputError(`plugins depend on each other in a circle: ${circle}`);
    }
    const ranges = { ...plugin.uses, ...plugin.requires };
    for (const id of Object.keys(ranges).sort()) {
      const other = known.find(id);
      if (!other && plugin.requires?.[id]) {
        throw new InputError(`the plugin '${plugin.id}' requires '${id}', which is not loaded`);
      }
      if (!other) continue;
      if (!fits(other.version, ranges[id])) {
        throw new InputError(
          `the plugin '${plugin.id}' needs '${id}' ${ranges[id]}, but ${other.version} is loaded`,
        );
      }
      visit(other, [...path, plugin.id]);
    }
    ordered.add(plugin);
  };

  for (const plugin of known.list()) visit(plugin, []);
  return [...ordered];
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
