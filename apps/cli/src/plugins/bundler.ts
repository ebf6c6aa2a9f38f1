import { relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { InputError } from '@splodge/kernel';
import type { InlineConfig, Plugin } from 'vite';

interface BuildError extends Error {
  readonly errors?: readonly BuildError[];
  readonly id?: string;
  readonly loc?: { readonly line: number };
}

/** The file that stands for an import, if it is not to be looked for in the usual way. */
export type Finder = (specifier: string, importer?: string) => string | undefined;

export function findWith(find: Finder): Plugin {
  return { name: 'find-with', enforce: 'pre', resolveId: (id, importer) => find(id, importer) };
}

function explain(thrown: BuildError): InputError {
  const { message, id, loc } = thrown.errors?.[0] ?? thrown;
  const cause = stripVTControlCharacters(message)
    .split('\n')[0]
    .replace(/^(\w*Error: |\[.*?\]:? )+/, '');
  const place = id ? relative('', id) + (loc ? `:${loc.line}` : '') : '--plugin';
  return new InputError(`cannot be bundled: ${cause}`, place);
}

/** Runs Vite with this configuration and no other. */
export async function bundle(config: InlineConfig): Promise<void> {
  // Vite would otherwise follow the shell's, and leave the app unable to work offline.
  process.env.NODE_ENV = 'production';
  // It is slow to load, and most commands never need it.
  const { build, mergeConfig } = await import('vite');
  const alone: InlineConfig = {
    configFile: false,
    envDir: false,
    logLevel: 'silent',
    css: { postcss: {} },
    build: { emptyOutDir: false, reportCompressedSize: false },
  };
  await build(mergeConfig(config, alone)).catch((error: BuildError) => {
    throw explain(error);
  });
}
