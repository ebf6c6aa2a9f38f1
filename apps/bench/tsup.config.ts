import { defineConfig } from 'tsup';

// Bundled CommonJS packages need a `require` for Node's own modules.
const BANNER = `import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`;

/** Bundles from every package's source, as the app is, so that what is measured is what ships. */
export default defineConfig({
  entry: { bench: 'src/main.ts' },
  tsconfig: '../../tsconfig.base.json',
  format: 'esm',
  platform: 'node',
  noExternal: [/^(?!playwright-core$)/],
  external: ['playwright-core'],
  splitting: false,
  banner: { js: BANNER },
  esbuildOptions(options) {
    options.conditions = ['source'];
    options.mainFields = ['module', 'main'];
  },
});
