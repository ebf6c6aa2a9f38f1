import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '@splodge/chromium';
import { build } from 'tsup';
import { afterAll, beforeAll } from 'vitest';

async function bundle() {
  const outDir = mkdtempSync(join(tmpdir(), 'splodge-sound-'));
  try {
    await build({
      entry: { page: fileURLToPath(new URL('page.ts', import.meta.url)) },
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

/** A blank page of a real browser with the speaker in it, for the tests of one `describe`. */
export function useSpeakerPage() {
  let browser = null;
  const rig = {
    page: undefined,
    render: (voices, frames, settings) =>
      rig.page.evaluate((job) => render(job), { voices, frames, settings }),
  };
  beforeAll(async () => {
    browser = await launchChromium();
    rig.page = await browser.newPage();
    await rig.page.addScriptTag({ content: await bundle() });
  });
  afterAll(() => browser?.close());
  return rig;
}
