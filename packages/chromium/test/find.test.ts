import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { findChromium, launchChromium } from '../src';
import { placesToLook } from '../src/find';

const ENDING = process.platform === 'win32' ? '.exe' : '';

afterEach(() => vi.unstubAllEnvs());

/** A PATH that holds a program called google-chrome, and a folder called chromium. */
function fakePath() {
  const folder = mkdtempSync(join(tmpdir(), 'splodge-path-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const program = join(folder, `google-chrome${ENDING}`);
  writeFileSync(program, '', { mode: 0o755 });
  mkdirSync(join(folder, `chromium${ENDING}`));
  vi.stubEnv('PATH', folder);
  vi.stubEnv('SPLODGE_CHROMIUM', '');
  return program;
}

test('a browser is found on the PATH, and a folder is not taken for one', () => {
  const program = fakePath();
  expect(findChromium()).toBe(program);
});

test('the setting comes before the PATH', () => {
  fakePath();
  vi.stubEnv('SPLODGE_CHROMIUM', process.execPath);
  expect(findChromium()).toBe(process.execPath);
});

test('a wrong setting is named, and no other browser is used instead', async () => {
  const wrong = `${fakePath()}-gone`;
  vi.stubEnv('SPLODGE_CHROMIUM', wrong);
  await expect(launchChromium()).rejects.toThrow(`SPLODGE_CHROMIUM is '${wrong}'`);
});

test('the places where macOS and Windows install browsers are tried', () => {
  expect(placesToLook({}, 'darwin')).toContain(
    join('/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'),
  );
  expect(placesToLook({ 'PROGRAMFILES(X86)': 'P' }, 'win32')).toContain(
    join('P/Microsoft/Edge/Application/msedge.exe'),
  );
});

test('with no browser, tests are skipped, except in CI', async () => {
  vi.stubEnv('SPLODGE_CHROMIUM', `${fakePath()}-gone`);
  for (const ci of ['', 'true']) {
    vi.stubEnv('CI', ci);
    vi.resetModules();
    expect((await import('../src')).hasBrowser).toBe(ci === 'true');
  }
});
