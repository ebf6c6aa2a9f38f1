import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs one of the repository's scripts in a new folder that holds just these files and links. */
export function runAmong(files, script, ...args) {
  const cwd = mkdtempSync(join(tmpdir(), 'splodge-check-'));
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      if (text.linkTo) symlinkSync(join(cwd, text.linkTo), join(cwd, path), 'junction');
      else writeFileSync(join(cwd, path), text);
    }
    return spawnSync(process.execPath, [join(ROOT, script), ...args], { cwd, encoding: 'utf8' });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
