import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Options } from 'tsup';
import { buildKit, shareKit } from './build-kit';
import { dependencies } from './package.json';

/** Only what cannot be bundled is a dependency. */
const INSTALLED = Object.keys(dependencies);

/** Bundles straight from every package's source, so that none has to be built first. */
const FROM_SOURCE: Options = {
  tsconfig: '../../tsconfig.base.json',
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

export default defineConfig(async ({ outDir }): Promise<Options[]> => {
  // Whoever names another folder provides the built apps there.
  if (!outDir) {
    rmSync('dist', { recursive: true, force: true });
    cpSync('../tablet/dist', 'dist/app', { recursive: true });
    cpSync('../sandbox/dist', 'dist/sandbox', { recursive: true });
  }
  const kit = join(outDir ?? 'dist', 'kit');
  const ours = await buildKit(kit);
  cpSync('template', join(kit, 'template'), { recursive: true });
  return [
    {
      ...FROM_SOURCE,
      entry: { splodge: 'src/main.ts' },
      format: 'esm',
      platform: 'node',
      external: INSTALLED,
      esbuildPlugins: [shareKit(ours, './kit/modules/')],
      banner: { js: BANNER },
    },
    {
      ...FROM_SOURCE,
      entry: { 'shot-page': 'src/shot-page/main.ts' },
      format: 'iife',
      // A plain script: in this package, `.js` would say that it is a module.
      outExtension: () => ({ js: '.cjs' }),
      platform: 'browser',
    },
  ];
});
