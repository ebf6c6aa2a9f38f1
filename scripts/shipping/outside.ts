import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { ROOT } from '../test/scratch';

/** What pnpm and vitest set, by which a program could find its way back into the checkout. */
const OURS =
  /^(NODE_PATH|NODE_ENV|INIT_CWD|VITEST.*|npm_(?!config_(registry|cache|userconfig)$).*)$/;

const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
  NO_COLOR: '1',
};

/** What `npm run tarballs` has packed. */
export const tarballs = () =>
  readdirSync(join(ROOT, 'dist')).map((name) => join(ROOT, 'dist', name));

/** A folder outside the checkout, which lasts as long as the test file. */
export function outsideFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'splodge-outside-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program as a stranger would, and returns what it prints. If it fails, so does this. */
export function run(cwd, program, ...words) {
  return new Promise((resolve, reject) => {
    execFile(program, words, { cwd, env: ENV, maxBuffer: 1e8 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout.slice(-6000)}`)) : resolve(stdout),
    );
  });
}

/** Copies the files that a commit would hold, in all of the checkout or in one folder of it. */
export function copySource(to, folder = '.') {
  const cwd = join(ROOT, folder);
  const listed = execFileSync('git', ['ls-files', '-coz', '--exclude-standard'], { cwd });
  for (const name of String(listed).split('\0')) {
    if (name && existsSync(join(cwd, name))) cpSync(join(cwd, name), join(to, name));
  }
}

export const CHECKOUT_COMMAND = join(ROOT, 'apps/cli/dist/splodge.js');
export const commandIn = (folder) => join(folder, 'node_modules/.bin/splodge');

/** Serves until the test ends. Returns the URLs of the app and the sandbox, and a way to stop sooner. */
export function serve(command, cwd, ...flags) {
  const server = spawn(command, ['serve', '--port', '0', ...flags], { cwd, env: ENV });
  onTestFinished(() => void server.kill());
  const stop = () => server.kill() && once(server, 'exit');
  return new Promise((resolve, reject) => {
    server.once('error', reject);
    server.stdout.once('data', (text) => resolve([...String(text).match(/http:\S+/g), stop]));
    server.stderr.once('data', (text) => reject(new Error(String(text))));
  });
}
