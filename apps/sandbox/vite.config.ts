import { defaultClientConditions, defineConfig } from 'vite';

/** Names a file for the plugins in it, so that a browser's list of requests shows what was loaded. */
function nameOf({ moduleIds }: { moduleIds: readonly string[] }): string {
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
    rolldownOptions: { output: { chunkFileNames: nameOf } },
  },
});
