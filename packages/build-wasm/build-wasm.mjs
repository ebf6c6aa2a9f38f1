#!/usr/bin/env node
// Compiles a package's assembly/index.ts into src/wasm.generated.ts, so that no bundler needs a loader.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const FLAGS =
  '-O3 --enable simd --runtime stub --importMemory --noExportMemory --noAssert --use abort=';

if (!existsSync('assembly/index.ts')) {
  console.error("There is no assembly/index.ts here. Run this in the plugin's own folder.");
  process.exit(2);
}
const files = new Map();
const { error, stderr } = await asc.main(
  ['assembly/index.ts', '-o', 'kernel.wasm', '-t', 'kernel.wat', ...FLAGS.split(' ')],
  { writeFile: (name, contents) => void files.set(name, contents) },
);
if (error) {
  console.error(stderr.toString());
  process.exit(1);
}
if (/^\s*\(data /m.test(files.get('kernel.wat'))) {
  console.error(
    "The kernel has static data, which would overwrite the world's shared memory.\n" +
      'Take only pointers: no tables, strings, `new`, Mathf.exp or Mathf.sin.',
  );
  process.exit(1);
}
mkdirSync('src', { recursive: true });
writeFileSync(
  'src/wasm.generated.ts',
  '// Compiled from assembly/index.ts. Do not edit.\n' +
    `export const WASM: Uint8Array<ArrayBuffer> = new Uint8Array([${files.get('kernel.wasm').join(',')}]);\n`,
);
