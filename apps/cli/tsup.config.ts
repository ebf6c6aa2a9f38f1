import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Options } from 'tsup';

/** Bundles straight from every package's source, so that none has to be built first. */
const FROM_SOURCE: Options = {
  tsconfig: '../../tsconfig.base.json',
  noExternal: [/^(?!playwright-core$)/],
  splitting: false,
  outExtension: () => ({ js: '.js' }),
  esbuildOptions(options) {
    options.conditions = ['source'];
    options.mainFields = ['module', 'main'];
  },
};

// Bundled CommonJS packages need a `require` for Node's own modules.
const BANNER = `#!/usr/bin/env node
import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`;

export default defineConfig(({ outDir }): Options[] => [
  {
    ...FROM_SOURCE,
    entry: { splodge: 'src/main.ts' },
    format: 'esm',
    platform: 'node',
    external: ['playwright-core'],
    banner: { js: BANNER },
    clean: ['app/**', '!shot-page.js'],
    // Whoever names another folder provides the app there.
    onSuccess: async () => {
      if (!outDir) cpSync('../tablet/dist', join('dist', 'app'), { recursive: true });
    },
  },
  {
    ...FROM_SOURCE,
    entry: { 'shot-page': 'src/shot-page/main.ts' },
    format: 'iife',
    platform: 'browser',
  },
]);
