import { pathToFileURL } from 'node:url';
import type { View } from '@splodge/view';
import { kitModules } from './kit';
import { type Exported, type LineUp, namedIn } from './line-up';

/** The source of the modules from which the apps take their plugins. */
export interface Seams {
  /** In place of `@splodge/preset` and `@splodge/preset/view`. */
  readonly preset: string;
  readonly presetView: string;
  /** In place of the sandbox's `offered.ts`. */
  readonly offered: string;
}

const quote = JSON.stringify;
const access = ({ keys }: Exported<unknown>): string =>
  keys.map((key) => `[${quote(key)}]`).join('');

function listOf(name: string, members: readonly Exported<unknown>[]): string {
  const imports = members.map(({ module }, at) => `import * as m${at} from ${quote(module)};\n`);
  const values = members.map((member, at) => `m${at}${access(member)}`);
  return `${imports.join('')}export const ${name} = [${values.join(', ')}];\n`;
}

function loaderOf(member: Exported<unknown> | undefined): string {
  return member
    ? `async () => (await import(${quote(member.module)}))${access(member)}`
    : 'undefined';
}

export async function seamsFor({ plugins, givenPlugins, givenViews }: LineUp): Promise<Seams> {
  const kit = kitModules('ours');
  const ours = async (value: unknown, specifier: string): Promise<Exported<unknown>> => {
    const module = kit.get(specifier) ?? specifier;
    const named = namedIn(await import(pathToFileURL(module).href), module);
    const found = named.find((one) => one.value === value);
    if (!found) throw new Error(`${specifier} does not export what the preset has from it`);
    return found;
  };

  const members = await Promise.all(
    plugins.map(
      (plugin) => givenPlugins.get(plugin.id) ?? ours(plugin, `@splodge/plugin-${plugin.id}`),
    ),
  );
  // The preset's order is kept, since views in one band are drawn in it.
  const views = new Map<string, Exported<unknown>>();
  const presetViews: readonly View[] = (await import('@splodge/preset/view')).views;
  for (const view of presetViews)
    views.set(view.id, await ours(view, `@splodge/plugin-${view.id}/view`));
  for (const [id, view] of givenViews) views.set(id, view);
  for (const id of views.keys()) if (!plugins.some((plugin) => plugin.id === id)) views.delete(id);

  const offers = plugins.map(
    ({ id, requires = {} }, at) =>
      `{ id: ${quote(id)}, requires: ${quote(Object.keys(requires))}, load: ${loaderOf(members[at])}, loadView: ${loaderOf(views.get(id))} },\n`,
  );
  return {
    preset: listOf('plugins', members),
    presetView: listOf('views', [...views.values()]),
    offered: `export const offered = [\n${offers.sort().join('')}];\n`,
  };
}
