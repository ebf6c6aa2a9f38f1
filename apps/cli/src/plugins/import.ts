import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '@splodge/kernel';
import { inScratch } from '../scratch';
import { bundle, findWith } from './bundler';
import { kitModules } from './kit';
import type { Entry } from './locate';

export type Exports = Readonly<Record<string, unknown>>;

/** A plugin that imports another which is given too gets that very one, and no copy. */
export function specifiersOf(entries: readonly Entry[]): Map<string, string> {
  return new Map(entries.flatMap(({ specifier, file }) => (specifier ? [[specifier, file]] : [])));
}

/** What a plugin's own code threw, and where. */
export function describeThrown(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const frame = /^\s+at (.*)$/m.exec(error.stack ?? '');
  return error.message.split('\n')[0] + (frame ? `, at ${frame[1]}` : '');
}

/** Imports outside modules into this process, bound to the kernel and the plugins that it already has. */
export function importEntries(entries: readonly Entry[]): Promise<Exports[]> {
  const given = specifiersOf(entries);
  const kit = kitModules('ours');
  const files = [...new Set(entries.map(({ file }) => file))];
  const find = (specifier: string): string | undefined => {
    const module = kit.get(specifier);
    return given.get(specifier) ?? (module && pathToFileURL(module).href);
  };
  return inScratch(async (folder) => {
    await bundle({
      root: folder,
      plugins: [findWith(find)],
      build: {
        outDir: 'out',
        minify: false,
        sourcemap: 'inline',
        lib: { entry: Object.fromEntries(files.entries()), formats: ['es'] },
        rolldownOptions: {
          external: /^file:/,
          output: { entryFileNames: '[name].mjs', chunkFileNames: 'shared-[hash].mjs' },
        },
      },
    });
    process.setSourceMapsEnabled(true);
    const modules: Exports[] = [];
    for (const { path, file } of entries) {
      const url = pathToFileURL(join(folder, 'out', `${files.indexOf(file)}.mjs`));
      try {
        modules.push(await import(url.href));
      } catch (error) {
        throw new InputError(`cannot be loaded: ${describeThrown(error)}`, path);
      }
    }
    return modules;
  });
}
