// Runs the long monkey from a bundle, where it is faster than under the test runner.
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';

const out = new URL('../node_modules/.cache/monkey/', import.meta.url);
await build({
  entry: {
    long: fileURLToPath(new URL('../packages/preset/test/monkey/long.ts', import.meta.url)),
  },
  outDir: fileURLToPath(out),
  outExtension: () => ({ js: '.cjs' }),
  format: 'cjs',
  target: 'node20',
  noExternal: [/./],
  config: false,
  silent: true,
  esbuildOptions: (options) => Object.assign(options, { conditions: ['source'] }),
});
await import(new URL('long.cjs', out));
