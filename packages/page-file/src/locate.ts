import { InputError } from '@splodge/kernel';
import { damaged } from './damage';
import { attachmentFile, MANIFEST } from './format';
import { unpack } from './unpack';

export type Files = ReadonlyMap<string, Uint8Array>;

/** macOS keeps a file's attributes in a twin named `._NAME`, which Finder zips under `__MACOSX`. */
const MAC_TWIN = /(^|\/)(__MACOSX\/|\._[^/]*$)/;

/** Spells every path one way, and leaves out the entries for folders. */
function tidy(files: Files): Files {
  const tidied = new Map<string, Uint8Array>();
  for (const [name, file] of files) {
    if (/[\\/]$/.test(name)) continue;
    const path = name
      .split(/[\\/]/)
      .filter((part) => part !== '' && part !== '.')
      .join('/');
    if (tidied.has(path)) throw damaged(`it has two files called '${path.slice(0, 60)}'`);
    tidied.set(path, file);
  }
  return tidied;
}

/** The paths of the manifests and whole `.splodge` files, other than a page's own attachments. */
function findPages(files: Files): string[] {
  const found = [...files.keys()].filter(
    (path) => (isManifest(path) || /\.splodge$/i.test(path)) && !MAC_TWIN.test(path),
  );
  const attachments = found.filter(isManifest).map((path) => folderOf(path) + attachmentFile(''));
  return found.filter((path) => !attachments.some((folder) => path.startsWith(folder)));
}

const isManifest = (path: string): boolean => `/${path}`.endsWith(`/${MANIFEST}`);
const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

function tooManyPages(pages: readonly string[]): InputError {
  const names = pages
    .slice(0, 2)
    .map((path) => (isManifest(path) ? folderOf(path).slice(0, -1) || '.' : path))
    .map((name) => `'${name.slice(-60)}'`);
  if (pages.length > 2) names.push('…');
  return new InputError(
    `this zip holds ${pages.length} pages (${names.join(', ')}); unzip it, and open or zip one at a time`,
  );
}

/**
 * The files of the one page in a zip, by their names in the format. People unzip a page and zip it
 * again, so it may lie in any folder. It may also be a whole `.splodge` file, one zip deep.
 */
export function locatePage(zip: Uint8Array, isNested = false): Files {
  const files = tidy(unpack(zip));
  const pages = findPages(files);
  if (pages.length > 1) throw tooManyPages(pages);
  const [path = MANIFEST] = pages;
  if (!isManifest(path) && !isNested) return locatePage(files.get(path) as Uint8Array, true);
  const folder = folderOf(path);
  const inside = [...files].filter(([name]) => name.startsWith(folder));
  return new Map(inside.map(([name, file]) => [name.slice(folder.length), file]));
}
