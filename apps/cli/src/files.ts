import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '@splodge/kernel';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ERR_FS_FILE_TOO_LARGE: 'it is too big',
};

/** Runs `work`, and turns a fault of the file system into an input error that names the file. */
export function orExplain<T>(path: string, verb: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, errno = 0 } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    const cause = CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? code;
    throw new InputError(`cannot be ${verb}: ${cause}`, path);
  }
}

export function readFile(path: string): Uint8Array {
  return orExplain(path, 'read', () => fs.readFileSync(path));
}

/** What is in a folder that is to be written to, hidden files aside. It need not be there yet. */
export function namesIn(folder: string): string[] {
  if (folder === '') throw new InputError('the name of the folder to write is empty');
  return orExplain(folder, 'written', () => {
    const existing = fs.statSync(folder, { throwIfNoEntry: false });
    if (existing && !existing.isDirectory()) throw new InputError('is not a folder', folder);
    return existing ? fs.readdirSync(folder).filter((name) => !name.startsWith('.')) : [];
  });
}

/** Fails now, rather than after a long run, if `path` cannot be written or is the scene itself. */
export function checkOutput(path: string, scenePath: string): void {
  if (path === '') throw new InputError('the name of the file to write is empty');
  orExplain(path, 'written', () => {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new InputError('cannot be written: it is a folder', path);
    if (existing?.isFile() && fs.realpathSync(path) === fs.realpathSync(scenePath))
      throw new InputError('cannot be written: it is the scene itself', path);
    fs.accessSync(existing ? path : dirname(path), fs.constants.W_OK);
  });
}

/** The file has all its old bytes or all its new ones, whatever happens meanwhile. */
export function writeFile(path: string, bytes: Uint8Array): void {
  orExplain(path, 'written', () => {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    // A pipe or a device must be written to, not replaced.
    if (existing && !existing.isFile()) return fs.writeFileSync(path, bytes);
    const target = existing ? fs.realpathSync(path) : path;
    const draft = join(dirname(target), `.${basename(target).slice(0, 64)}.${randomUUID()}`);
    try {
      fs.writeFileSync(draft, bytes, { flush: true, mode: existing?.mode });
      fs.renameSync(draft, target);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  });
}
