// Many pages in one zip, since a tablet lets a press start only one download.
import { children, childWith } from '../children/children';
import { folderOf } from '../children/names';
import type { PageRef } from '../gallery/album';
import type { Albums } from '../gallery/albums';
import { t } from '../language';
import { causeOf } from '../messages';
import { download, fileOf } from './deliver';
import { PICTURE_WIDTH } from './files';
import type { ShowProgress } from './task-button';
import { CHILD_FILE, writeOwner } from './zip-layout';
import { type NewZip, newZip } from './zips';

/** Pixels across the PNG beside a page. Paper's grain hardly compresses, so at full size a zip would be three times as big. */
const BESIDE_WIDTH = 1024;

/** An only child who has never had a peg has no folder. */
function pathIn(child: string, file: string): string {
  const at = children().findIndex(({ id, uid }) => id === child && uid);
  return at < 0 ? file : `${folderOf(childWith(child), at)}/${file}`;
}

/** Gives each page in turn, oldest first, with a path that lacks only its ending. */
async function forEachPage(
  albums: Albums,
  pages: readonly PageRef[],
  showProgress: ShowProgress,
  work: (page: PageRef, path: string) => Promise<unknown>,
): Promise<void> {
  const counts = new Map<string, number>();
  for (const [at, page] of [...pages].reverse().entries()) {
    if (albums.isClosed) throw new Error(t('the gallery has closed'));
    showProgress(t('Drawing the pictures…'), at / pages.length);
    const { child } = page.album.store;
    const number = (counts.get(child) ?? 0) + 1;
    counts.set(child, number);
    await work(page, pathIn(child, `page-${String(number).padStart(4, '0')}`));
  }
}

const send = async (zip: NewZip): Promise<string> =>
  download(fileOf(await zip.close(), 'zip', 'application/zip'));

function sayUndrawn(errors: readonly unknown[]): string[] {
  if (errors.length === 0) return [];
  const values = { count: errors.length, cause: causeOf(errors[0]) };
  return [t('{count, plural, one {# page has} other {# pages have}} no PNG ({cause}).', values)];
}

/** Downloads a zip of full-size PNGs. */
export async function savePictures(
  albums: Albums,
  pages: readonly PageRef[],
  showProgress: ShowProgress,
): Promise<string> {
  const zip = newZip();
  const undrawn: unknown[] = [];
  await forEachPage(albums, pages, showProgress, ({ album, key }, path) =>
    album.pictureAsSeen(key, PICTURE_WIDTH).then(
      (png) => zip.add(`${path}.png`, png),
      (error) => undrawn.push(error),
    ),
  );
  if (undrawn.length === pages.length) throw undrawn[0];
  return [await send(zip), ...sayUndrawn(undrawn)].join(' ');
}

interface Export {
  /** Newest first. */
  readonly pages: readonly PageRef[];
  /** The ids of those who get a folder even with no page in it. */
  readonly everyone?: readonly string[];
  /** Why some stored pages could not even be listed. */
  readonly unlisted?: unknown;
}

/** Downloads a zip of every page that can be read, each with its picture beside it, and says what is not in it. */
export async function exportPages(
  albums: Albums,
  { pages, everyone = [], unlisted }: Export,
  showProgress: ShowProgress,
): Promise<string> {
  const zip = newZip();
  for (const id of new Set([...everyone, ...pages.map(({ album }) => album.store.child)])) {
    const child = childWith(id);
    if (child.uid) await zip.add(pathIn(id, CHILD_FILE), writeOwner(child));
  }
  const [unread, undrawn]: unknown[][] = [[], []];
  await forEachPage(albums, pages, showProgress, async ({ album, key }, path) => {
    const bytes = await album.bytes(key).catch((error) => void unread.push(error));
    if (!bytes) return;
    await zip.add(`${path}.splodge`, bytes);
    const png = await album
      .pictureAsSeen(key, BESIDE_WIDTH)
      .catch((error) => void undrawn.push(error));
    if (png) await zip.add(`${path}.png`, png);
  });
  const count = pages.length - unread.length;
  const fault = unlisted ?? unread[0];
  if (count === 0 && fault) throw fault;
  const said = [await send(zip), sayHeld(count, unread, unlisted), ...sayUndrawn(undrawn)];
  return [...said, ...(fault ? [t('Reload Splodge, and export again.')] : [])].join(' ');
}

function sayHeld(count: number, unread: readonly unknown[], unlisted: unknown): string {
  if (unlisted)
    return t(
      'It holds only {count, plural, one {# page} other {# pages}}: the pages stored earlier could not be read ({cause}).',
      { count, cause: causeOf(unlisted) },
    );
  if (unread.length === 0)
    return t('It holds {count, plural, one {# page} other {# pages}}.', { count });
  return t(
    'It holds only {count, plural, one {# page} other {# pages}}: {missing, plural, one {# page} other {# pages}} could not be read ({cause}).',
    { count, missing: unread.length, cause: causeOf(unread[0]) },
  );
}

/** Every child's pages, except any blank one that is in hand. */
export async function exportAll(albums: Albums, showProgress: ShowProgress): Promise<string> {
  const everyone = children().map(({ id }) => id);
  const pages: PageRef[] = [];
  let unlisted: unknown;
  for (const id of everyone) {
    const album = await albums.of(id);
    const { keys, error } = await album.list(false);
    pages.unshift(...keys.map((key) => ({ album, key })));
    unlisted ??= error;
  }
  if (pages.length === 0 && everyone.length === 1 && !unlisted)
    return t('There are no pictures yet.');
  return exportPages(albums, { pages, everyone, unlisted }, showProgress);
}
