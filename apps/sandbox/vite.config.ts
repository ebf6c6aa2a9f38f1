import { defaultClientConditions, defineConfig } from 'vite';

/** The sandbox is in English, so these are never fetched. This keeps them from being hundreds of files. */
const TRANSLATIONS = { name: 'translations', test: /\/translations\/\w+\.json$/ };

/** Names a file for the plugins in it, so that a browser's list of requests shows what was loaded. */
function nameOf({ name, moduleIds }: { name: string; moduleIds: readonly string[] }): string {
  if (name === TRANSLATIONS.name) return 'assets/[name].[hash].js';
  const plugins = new Set(
    moduleIds.flatMap((id) => /packages\/(plugin-[a-z-]+)\//.exec(id)?.[1] ?? []),
  );
  return `assets/${[...plugins].join('.') || '[name]'}.[hash].js`;
}

export default defineConfig({
  base: './',
  resolve: { conditions: ['source', ...defaultClientConditions] },
  worker: { format: 'es' },
  build: {
    target: 'es2022',
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: { chunkFileNames: nameOf, codeSplitting: { groups: [TRANSLATIONS] } },
    },
  },
});
