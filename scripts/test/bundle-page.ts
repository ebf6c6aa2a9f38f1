import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';

/** A browser test's page, from source, as one script. */
export async function bundlePage(entry) {
  const outDir = mkdtempSync(join(tmpdir(), 'splodge-page-'));
  try {
    await build({
      entry: { page: fileURLToPath(entry) },
      outDir,
      format: 'iife',
      platform: 'browser',
      config: false,
      silent: true,
      esbuildOptions: (options) => Object.assign(options, { conditions: ['source'] }),
    });
    return readFileSync(join(outDir, 'page.global.js'), 'utf8');
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
}
