import { execFile, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** The command as it ships. `npm test` builds it first. */
export const COMMAND = fileURLToPath(new URL('../dist/splodge.js', import.meta.url));

export const PUDDLE = {
  splodge: 1,
  about: 'A red puddle.',
  seconds: 0.5,
  plugins: ['paper'],
  steps: [
    { do: 'spread', material: 'paint', colour: '#e8433f', from: [100, 100], radius: 40, depth: 2 },
    { do: 'look', name: 'all' },
  ],
};

/** A folder of the test's own that holds these files, and the command run in it. */
export function workIn(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'splodge cli é-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  for (const [name, contents] of Object.entries({ 'scene.json': PUDDLE, ...files })) {
    const isRaw = typeof contents === 'string' || contents instanceof Uint8Array;
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), isRaw ? contents : JSON.stringify(contents));
  }
  const splodge = (line, env = {}, command = COMMAND) =>
    new Promise((resolve) => {
      const words = [command, ...line.split(' ').filter(Boolean)];
      const options = { cwd: folder, env: { ...process.env, ...env } };
      execFile(process.execPath, words, options, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      );
    });
  return { folder, path, splodge };
}

/** Starts a server that lasts until the test ends, and returns the URLs that it prints. */
export async function startServing(flags = [], command = COMMAND) {
  return (await announcementOf(flags, {}, command)).match(/http:\S+/g);
}

/** The same, and returns all that it prints. */
export function announcementOf(flags, env = {}, command = COMMAND) {
  const server = spawn(process.execPath, [command, 'serve', ...flags], {
    env: { ...process.env, ...env },
  });
  onTestFinished(() => void server.kill());
  return new Promise((resolve, reject) => {
    server.stdout.once('data', (text) => resolve(String(text)));
    server.stderr.once('data', (text) => reject(new Error(String(text))));
  });
}
