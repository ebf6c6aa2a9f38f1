import { copyFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';

/** Bundles from every package's source, as the app is, so that what is measured is what ships. */
const FROM_SOURCE: Options = {
  tsconfig: '../../tsconfig.base.json',
  noExternal: [/^(?!playwright-core$|@dimforge|box2d3-wasm$|matter-js$)/],
  splitting: false,
  // This inlines constants, as the app's own build does.
  minifySyntax: true,
  outExtension: () => ({ js: '.js' }),
  esbuildOptions(options) {
    options.conditions = ['source'];
    options.mainFields = ['module', 'main'];
  },
};

// Bundled CommonJS packages need a `require` for Node's own modules.
const BANNER = `import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`;

export default defineConfig([
  {
    ...FROM_SOURCE,
    entry: { bench: 'src/main.ts' },
    format: 'esm',
    platform: 'node',
    banner: { js: BANNER },
  },
  {
    ...FROM_SOURCE,
    entry: ['src/easel/page.ts', 'src/easel/world.ts'],
    outDir: 'dist/easel',
    format: 'iife',
    platform: 'browser',
    onSuccess: async () => copyFileSync('src/easel/index.html', 'dist/easel/index.html'),
  },
]);
