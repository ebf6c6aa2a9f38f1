import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const HOW_TO_GET_CHROMIUM =
  'install Chromium, Chrome or Edge, or set SPLODGE_CHROMIUM to the full path of one';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'msedge',
];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

type Environment = Readonly<Record<string, string | undefined>>;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function within(folders: readonly (string | undefined)[], names: readonly string[]): string[] {
  return names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
}

/** Where a browser may be, best first. A setting is the only place tried, so a wrong one is noticed. */
export function placesToLook(env: Environment, platform: NodeJS.Platform): string[] {
  if (env.SPLODGE_CHROMIUM) return [env.SPLODGE_CHROMIUM];
  const path = (env.PATH ?? '').split(delimiter);
  if (platform === 'win32') {
    const commands = COMMANDS.map((command) => `${command}.exe`);
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']];
    return [...within(path, commands), ...within(roots, WINDOWS_APPS)];
  }
  if (platform === 'darwin') {
    const apps = MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`);
    const roots = ['/Applications', env.HOME && join(env.HOME, 'Applications')];
    return [...within(path, COMMANDS), ...within(roots, apps)];
  }
  return within(path, COMMANDS);
}

/** The path of the browser in `SPLODGE_CHROMIUM`, on the PATH, or where its installer puts it. */
export function findChromium(): string | undefined {
  return placesToLook(process.env, process.platform).find(isProgram);
}

/** For `describe.skipIf(!hasBrowser)`. It is always true in CI, so a missing browser fails there. */
export const hasBrowser: boolean = Boolean(process.env.CI) || findChromium() !== undefined;
