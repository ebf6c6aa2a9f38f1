// What is where in a zip of pages, however it has been zipped again since.
import type { Child } from '../children/children';
import { nameInPath, tidyName } from '../children/names';

/** In each child's folder. It says whose the folder is, whatever has become of the folder's name. */
export const CHILD_FILE = 'child.json';

export type Owner = Pick<Child, 'uid' | 'name' | 'peg'>;

/** Finder zips a `._name` beside each file. */
const MAC_METADATA = /(^|\/)(__MACOSX\/|\._[^/]*$)/;
const LONGEST_UID = 64;

export const isPage = (path: string): boolean => /\.splodge$/i.test(path);

export interface Folder<Item> {
  readonly name: string;
  /** Its `CHILD_FILE`. */
  about?: Item;
  /** Oldest first. */
  readonly pages: Item[];
}

/** The folders that have pages or a child's file. Pictures and all else are left out. */
export function foldersIn<Item extends { readonly path: string }>(
  items: readonly Item[],
): Folder<Item>[] {
  const folders = new Map<string, Folder<Item>>();
  const { compare } = new Intl.Collator('en', { numeric: true });
  for (const item of [...items].sort((a, b) => compare(a.path, b.path))) {
    const parts = item.path.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
    const path = parts.join('/');
    const isAbout = parts.pop()?.toLowerCase() === CHILD_FILE;
    if (MAC_METADATA.test(path) || !(isAbout || isPage(path))) continue;
    const folder = folders.get(parts.join('/')) ?? { name: parts.at(-1) ?? '', pages: [] };
    folders.set(parts.join('/'), folder);
    if (isAbout) folder.about = item;
    else folder.pages.push(item);
  }
  return [...folders.values()];
}

export function writeOwner({ uid, name, peg }: Owner): string {
  return `${JSON.stringify({ uid, name, peg }, null, 2)}\n`;
}

/** There is none if the text is not a child's file. */
export function readOwner(text: string): Owner | undefined {
  try {
    const { uid, name, peg } = JSON.parse(text);
    if (typeof uid !== 'string' || !uid) return undefined;
    const textOf = (value: unknown): string => (typeof value === 'string' ? tidyName(value) : '');
    return { uid: uid.slice(0, LONGEST_UID), name: textOf(name), peg: textOf(peg) };
  } catch {
    return undefined;
  }
}

const isSameName = (a: string, b: string): boolean =>
  a.localeCompare(b, undefined, { sensitivity: 'accent' }) === 0;

const onlyOne = (found: readonly Child[]): Child | undefined =>
  found.length === 1 ? found[0] : undefined;

/**
 * Which child here is this one of a zip's `owners`. A child who was set up afresh on this device is known by
 * her name and peg, or by her name alone if nobody on either side shares it.
 */
export function childFor(
  owner: Owner,
  owners: readonly Owner[],
  here: readonly Child[],
): Child | undefined {
  const known = here.find(({ uid }) => uid === owner.uid);
  if (known || !owner.name) return known;
  const namesakes = here.filter(
    ({ uid, name, removedAt }) =>
      !removedAt && isSameName(name, owner.name) && !owners.some((other) => other.uid === uid),
  );
  const isAlone = !owners.some(
    ({ uid, name }) => uid !== owner.uid && isSameName(name, owner.name),
  );
  return (
    namesakes.find(({ peg }) => peg === owner.peg) ?? (isAlone ? onlyOne(namesakes) : undefined)
  );
}

/** For a folder that has lost its child's file: the one child whose folder would have this name. */
export function childNamed(folder: string, here: readonly Child[]): Child | undefined {
  const name = folder.replace(/^\d+ /, '');
  return onlyOne(here.filter((child) => isSameName(nameInPath(child), name)));
}
