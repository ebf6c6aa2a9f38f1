import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { copySource, run } from './outside';

/** Bytes. The ladybird's own code and art come to about 8,000. */
const LARGEST_BUNDLE = 12_000;

/** Runs `splodge new`, moves the plugin two folders down, and installs it there. Returns where it is. */
export async function scaffoldElsewhere(command, parent) {
  await run(parent, command, 'new', 'stars');
  const folder = join(parent, 'moved/further/stars');
  mkdirSync(join(folder, '..'), { recursive: true });
  renameSync(join(parent, 'stars'), folder);
  await run(folder, 'npm', 'install');
  // Nothing may be a link, or lead out of the plugin's folder.
  expect(readFileSync(join(folder, 'package-lock.json'), 'utf8')).not.toMatch(
    /"link"|"(file:)?\.\.\//,
  );
  return folder;
}

/** Puts the tutorial's code in a scaffold, as a reader would, even one who forgets to list the peer. */
export async function expectOnlyItsOwnCodeInBundle(folder) {
  rmSync(join(folder, 'src'), { recursive: true });
  copySource(join(folder, 'src'), 'examples/ladybird/src');
  await run(folder, 'npm', 'run', 'build');
  const dist = join(folder, 'dist');
  const code = readdirSync(dist)
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(dist, name), 'utf8'))
    .join('\n');
  // The bundler puts the path of each module that it takes in above that module's code.
  const modules = code.match(/(?<=^\/\/ )\S+$/gm);
  expect([...new Set(modules)].sort()).toEqual([
    'package.json',
    'src/figure.ts',
    'src/index.ts',
    'src/translations/de.json',
    'src/translations/fr.json',
    'src/view.ts',
  ]);
  expect(code).toContain('from "@splodge/plugin-creatures"');
  expect(code.length).toBeLessThan(LARGEST_BUNDLE);
}
