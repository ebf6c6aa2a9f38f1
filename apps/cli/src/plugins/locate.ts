import { existsSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@splodge/kernel';
import { exports as resolveExports } from 'resolve.exports';
import satisfies from 'semver/functions/satisfies';
import validRange from 'semver/ranges/valid';
import { orExplain } from '../files';
import { kitContents } from './kit';
import { type Manifest, readManifest } from './manifest';

/** One module that a `--plugin` names. */
export interface Entry {
  /** As it was typed. */
  readonly path: string;
  readonly file: string;
  /** What another plugin would import it by, if it is a package's. */
  readonly specifier?: string;
  readonly isView?: boolean;
}

const MODULE = /\.(m?js|m?ts)$/;

/** The plugin will run on the command's own copies of our packages, whatever it has installed. */
function checkRanges({ dependencies, peerDependencies }: Manifest, path: string): void {
  const { versions } = kitContents();
  for (const [name, range] of Object.entries({ ...dependencies, ...peerDependencies })) {
    // `workspace:` and `file:` are no ranges.
    if (Object.hasOwn(versions, name) && validRange(range) && !satisfies(versions[name], range))
      throw new InputError(`needs ${name} ${range}, but this command has ${versions[name]}`, path);
  }
}

/** The files that an entry may be in. Its source comes first, so that no build is needed. */
function candidates(manifest: Manifest, entry: string): string[] {
  if (!manifest.exports)
    return entry === '.' ? [manifest.module ?? manifest.main ?? 'index.js'] : [];
  try {
    const under = (conditions: string[]) =>
      resolveExports(manifest, entry, { conditions, browser: true }) ?? [];
    return [...under(['source']), ...under([])];
  } catch {
    return [];
  }
}

function entriesOfPackage(path: string): Entry[] {
  const manifest = readManifest(path);
  checkRanges(manifest, path);
  return ['.', './view'].flatMap((entry) => {
    const isView = entry !== '.';
    const names = candidates(manifest, entry).map(String);
    const file = names.map((name) => join(path, name)).find((one) => existsSync(one));
    const specifier = manifest.name && manifest.name + entry.slice(1);
    if (file) return { path, file: realpathSync(file), specifier, isView };
    if (names.length > 0)
      throw new InputError(`its entry ${names.at(-1)} is not there; has it been built?`, path);
    if (isView) return [];
    throw new InputError("its package.json exports no '.' that can be imported", path);
  });
}

/** The modules that one `--plugin` stands for. */
export function locate(path: string): Entry[] {
  if (path === '') throw new InputError('is empty', '--plugin');
  const found = orExplain(path, 'read', () => statSync(path));
  if (found.isDirectory()) return entriesOfPackage(path);
  if (found.isFile() && MODULE.test(path)) return [{ path, file: realpathSync(path) }];
  throw new InputError("is neither a package's folder nor a module (.js, .mjs, .ts, .mts)", path);
}
