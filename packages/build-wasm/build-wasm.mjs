#!/usr/bin/env node
// Compiles a package's assembly/index.ts into src/wasm.generated.ts, so that no bundler needs a loader.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import asc from 'assemblyscript/asc';

const FLAGS =
  '-O3 --enable simd --runtime stub --importMemory --noExportMemory --noAssert --use abort=';

if (!existsSync('assembly/index.ts')) {
  console.error("There is no assembly/index.ts here. Run this in the plugin's own folder.");
  process.exit(2);
}

/** To a kernel, '@splodge/kernel' is the page's size alone, read from the copy that the plugin has installed. */
function readFile(name, folder) {
  const path = resolve(folder, name).replace(
    /(@splodge[\\/]kernel)[\\/]index\.ts$/,
    '$1/src/page-size.ts',
  );
  return existsSync(path) ? readFileSync(path, 'utf8') : null;
}

const files = new Map();
const { error, stderr } = await asc.main(
  ['assembly/index.ts', '-o', 'kernel.wasm', '-t', 'kernel.wat', ...FLAGS.split(' ')],
  { readFile, writeFile: (name, contents) => void files.set(name, contents) },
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
