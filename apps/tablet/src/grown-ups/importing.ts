// Exported pages and zips, back into the galleries of the children who made them.
import type { PageIdentity } from '@splodge/host';
import { children, everyChild } from '../children/children';
import { addChild, bringBack, changeChild } from '../children/register';
import type { Album } from '../gallery/album';
import type { Albums } from '../gallery/albums';
import { isSamePicture } from '../gallery/shown';
import { t } from '../language';
import { causeOf } from '../messages';
import { recall } from '../remember';
import type { ShowProgress } from './task-button';
import {
  CHILD_FILE,
  childFor,
  childNamed,
  type Folder,
  foldersIn,
  isPage,
  type Owner,
  readOwner,
} from './zip-layout';
import { entriesOf, type ZipEntry } from './zips';

/** Bytes. No page that Splodge will open is larger, and reading such a file could bring down an old tablet's tab. */
const LARGEST_FILE = 160 * 1024 * 1024;
/** The rest are only counted. */
const MOST_FAULTS_NAMED = 5;

const stemOf = (name: string): string => name.replace(/\.[^.]*$/, '');

function read({ size, read }: ZipEntry): Promise<Uint8Array> {
  return size <= LARGEST_FILE ? read() : Promise.reject(new Error(t('it is too big to be a page')));
}

/**
 * The folders in the zips, and the other files as one more, as if its zip had been unpacked. Whatever is
 * not a zip of pages is taken for a page, whose reader says what is wrong with it.
 */
async function foldersOf(files: readonly File[]): Promise<Folder<ZipEntry>[]> {
  const folders: Folder<ZipEntry>[] = [];
  const loose: Folder<ZipEntry> = { name: '', pages: [] };
  const stems = new Set(files.filter(({ name }) => isPage(name)).map(({ name }) => stemOf(name)));
  for (const file of files) {
    if (/\.png$/i.test(file.name) && stems.has(stemOf(file.name))) continue;
    const entry = {
      path: file.name,
      size: file.size,
      read: async () => new Uint8Array(await file.arrayBuffer()),
    };
    const inside = foldersIn(await entriesOf(file).catch(() => []));
    if (inside.length > 0) folders.push(...inside);
    else if (file.name === CHILD_FILE) loose.about = entry;
    else loose.pages.push(entry);
  }
  return [...folders, loose];
}

async function ownerOf({ about }: Folder<ZipEntry>): Promise<Owner | undefined> {
  const bytes = about && (await read(about).catch(() => undefined));
  return bytes && readOwner(new TextDecoder().decode(bytes));
}

/** It has no page but a blank one, or the very first before the child has made it her own. */
async function hasNoWork(album: Album): Promise<boolean> {
  const { keys, error } = await album.list(false);
  if (error || keys.some((key) => key !== 'in-hand')) return false;
  return keys.length === 0 || (await album.identities())[0].id === recall('invitation');
}

/** One import. Pages that are nobody's go to the `chosen` child. */
class Import {
  added = 0;
  known = 0;
  readonly faults: string[] = [];
  private pictures: Promise<[Album, Partial<PageIdentity>[]][]> | undefined;

  constructor(
    private readonly albums: Albums,
    private readonly chosen: string,
  ) {}

  async run(files: readonly File[], showProgress: ShowProgress): Promise<void> {
    const folders = await foldersOf(files);
    const owners = await Promise.all(folders.map(ownerOf));
    const named = owners.flatMap((owner) => owner ?? []);
    const total = folders.reduce((sum, { pages }) => sum + pages.length, 0);
    let done = 0;
    for (const [at, { name, pages }] of folders.entries()) {
      const owner = owners[at];
      try {
        const child = owner ? await this.welcome(owner, named) : childNamed(name, children())?.id;
        for (const page of pages) {
          if (this.albums.isClosed) throw new Error(t('the gallery has closed'));
          showProgress(t('Importing…'), done++ / total);
          await this.add(page, child).catch((error) => this.refuse(page.path, error));
        }
      } catch (error) {
        if (this.albums.isClosed) throw error;
        this.refuse(name || CHILD_FILE, error);
      }
    }
  }

  /** The id of the child here who is this one. If there is none, she is given a peg. */
  private async welcome(owner: Owner, owners: readonly Owner[]): Promise<string> {
    const here = everyChild();
    const known = childFor(owner, owners, here);
    if (known) return bringBack(known.id).id;
    const [only] = here;
    // One child's pages that are sent home bring no pegs with them.
    if (!only.uid && owners.every(({ uid }) => uid === owner.uid)) return only.id;
    // On a device that nobody has used, the first of a class takes the place of the child with no name.
    const isUnused = !only.uid && (await hasNoWork(this.albums.inHand));
    return (isUnused ? changeChild(only.id, owner) : addChild(owner)).id;
  }

  private async add(entry: ZipEntry, child: string | undefined): Promise<void> {
    const bytes = await read(entry);
    const page = await this.albums.identify(bytes);
    const album = child ? await this.albums.of(child) : await this.albumFor(page);
    if (await album.add(bytes, page)) this.added++;
    else this.known++;
  }

  /** A page with no folder, such as one from before there were pegs, belongs to any child who has that picture. */
  private async albumFor(page: PageIdentity): Promise<Album> {
    const others = children().filter(({ id }) => id !== this.chosen);
    this.pictures ??= Promise.all(
      others.map(async ({ id }) => {
        const album = await this.albums.of(id);
        return [album, await album.identities()];
      }),
    );
    const found = (await this.pictures).find(([, all]) =>
      all.some((each) => isSamePicture(each, page)),
    );
    return found?.[0] ?? this.albums.of(this.chosen);
  }

  private refuse(name: string, error: unknown): void {
    this.faults.push(t('{name} was left out: {cause}.', { name, cause: causeOf(error) }));
  }
}

/** Files every page that can be opened and is not here already, and says what came of it. */
export async function importPages(
  albums: Albums,
  chosen: string,
  files: readonly File[],
  showProgress: ShowProgress,
): Promise<string> {
  const work = new Import(albums, chosen);
  await work.run(files, showProgress);
  const { added, known, faults } = work;
  const unnamed = faults.length - MOST_FAULTS_NAMED;
  const said = [
    t('Imported {count, plural, one {# page} other {# pages}}.', { count: added }),
    known > 0 &&
      t('{count, plural, one {# page was} other {# pages were}} here already.', { count: known }),
    ...faults.slice(0, MOST_FAULTS_NAMED),
    unnamed > 0 &&
      t('{count, plural, one {# more was} other {# more were}} left out.', { count: unnamed }),
  ];
  return said.filter(Boolean).join(' ');
}
