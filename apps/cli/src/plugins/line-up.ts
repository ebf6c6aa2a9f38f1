import { InputError, type Plugin, World } from '@splodge/kernel';
import { plugins as preset } from '@splodge/preset';
import type { View } from '@splodge/view';
import { describeThrown, type Exports, importEntries, specifiersOf } from './import';
import { type Entry, locate } from './locate';

export interface PluginFlags {
  readonly plugin?: readonly string[];
}

/** A plugin or a view, and where a bundle can get it from. */
export interface Exported<T> {
  readonly value: T;
  readonly module: string;
  /** Its export's name, and its place if that is a list. */
  readonly keys: readonly (string | number)[];
}

type Given<T> = Exported<T> & { readonly path: string };

/** The plugins that a command runs with: ours, and those that `--plugin` adds or puts in their place. */
export interface LineUp {
  readonly plugins: readonly Plugin[];
  /** Only those that were given, by id. */
  readonly givenPlugins: ReadonlyMap<string, Exported<Plugin>>;
  readonly givenViews: ReadonlyMap<string, Exported<View>>;
  /** From the names of the given packages to their files. */
  readonly specifiers: ReadonlyMap<string, string>;
}

type Shape = Readonly<Record<string, unknown>>;
const VIEW_PARTS = [
  'shelf',
  'buttons',
  'swatches',
  'figures',
  'tools',
  'surfaces',
  'overlays',
  'cards',
  'voices',
];

const isPlugin = ({ value }: Exported<Shape>): boolean => typeof value.setup === 'function';
const isView = (found: Exported<Shape>): boolean =>
  !isPlugin(found) &&
  (/views?$/i.test(String(found.keys[0])) ||
    VIEW_PARTS.some((part) => typeof found.value[part] === 'object'));

/** Every export that has an id, or is in an exported list and has one. */
export function namedIn(exports: Exports, module: string): Exported<Shape>[] {
  return Object.entries(exports)
    .flatMap(([name, value]): Exported<Shape>[] =>
      Array.isArray(value)
        ? value.map((item, at) => ({ value: item, module, keys: [name, at] }))
        : [{ value: value as Shape, module, keys: [name] }],
    )
    .filter(({ value }) => typeof value?.id === 'string');
}

function enrol<T extends { id: string }>(
  known: Map<string, Given<T>>,
  noun: string,
  found: Exported<unknown>,
  { path }: Entry,
): void {
  const value = found.value as T;
  const other = known.get(value.id);
  if (!other) known.set(value.id, { ...found, value, path });
  else if (other.value !== value)
    throw new InputError(`has a ${noun} called '${value.id}', and so has ${other.path}`, path);
}

/** Finds now what would otherwise stop the app at its start, in a browser. */
function checkStart(plugins: readonly Plugin[]): void {
  try {
    new World({ plugins });
  } catch (error) {
    if (error instanceof InputError) throw new InputError(error.message, '--plugin');
    throw new InputError(`a plugin failed to start: ${describeThrown(error)}`, '--plugin');
  }
}

export async function lineUp({ plugin: paths = [] }: PluginFlags): Promise<LineUp> {
  const entries = paths.flatMap(locate);
  const givenPlugins = new Map<string, Given<Plugin>>();
  const givenViews = new Map<string, Given<View>>();
  const rest = { givenPlugins, givenViews, specifiers: specifiersOf(entries) };
  if (entries.length === 0) return { plugins: preset, ...rest };

  for (const [at, exports] of (await importEntries(entries)).entries()) {
    const entry = entries[at];
    const named = namedIn(exports, entry.file);
    const [plugins, views] = [named.filter(isPlugin), named.filter(isView)];
    if (entry.isView && views.length === 0)
      throw new InputError("its './view' entry exports no view", entry.path);
    if (plugins.length + views.length === 0)
      throw new InputError('exports no plugin; export what definePlugin returns', entry.path);
    for (const found of plugins) enrol(givenPlugins, 'plugin', found, entry);
    for (const found of views) enrol(givenViews, 'view', found, entry);
  }

  const plugins = [
    ...preset.filter(({ id }) => !givenPlugins.has(id)),
    ...[...givenPlugins.values()].map(({ value }) => value),
  ];
  for (const [id, { path }] of givenViews) {
    if (!plugins.some((plugin) => plugin.id === id))
      throw new InputError(`has a view for '${id}', but no plugin has that id`, path);
  }
  checkStart(plugins);
  return { plugins, ...rest };
}
