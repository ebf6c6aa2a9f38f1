import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function makeScratch(): [folder: string, remove: () => void] {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'splodge-')));
  return [folder, () => rmSync(folder, { recursive: true, force: true })];
}

/** Lends `work` an empty folder. */
export async function inScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const [folder, remove] = makeScratch();
  try {
    return await work(folder);
  } finally {
    remove();
  }
}

/** An empty folder that lasts as long as the process. */
export function lastingScratch(): string {
  const [folder, remove] = makeScratch();
  process.once('exit', remove);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => {
      remove();
      process.kill(process.pid, signal);
    });
  }
  return folder;
}
