import { statSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { InputError, NewerPageError, type Plugin, type Snapshot, World } from '@splodge/kernel';
import { provePage, readPage } from '@splodge/page-file';
import { readFile } from './files';

/** A sound page takes a fraction of a second, and a forged one could loop for ever. */
const TRIAL_SECONDS = 10;

/** Reads a page and proves that it plays with the plugins. */
function openPage(bytes: Uint8Array, plugins: readonly Plugin[], seconds: number): Snapshot {
  const { snapshot } = readPage(bytes);
  const spare = new World({ plugins });
  const trial = (): void => provePage(snapshot, spare);
  try {
    runInNewContext('trial()', { trial }, { timeout: 1000 * seconds });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new InputError(`this page is damaged: it does not start within ${seconds} seconds`);
  }
  return snapshot;
}

export function loadPage(
  path: string,
  plugins: readonly Plugin[],
  seconds = TRIAL_SECONDS,
): Snapshot {
  const bytes = readFile(path);
  try {
    return openPage(bytes, plugins, seconds);
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, path) : error;
  }
}

export function refuseToReplaceNewerPage(path: string, plugins: readonly Plugin[]): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isFile())
      openPage(readFile(path), plugins, TRIAL_SECONDS);
  } catch (error) {
    if (error instanceof NewerPageError)
      throw new InputError(`will not be overwritten: ${error.message}`, path);
    if (!(error instanceof InputError)) throw error;
  }
}
