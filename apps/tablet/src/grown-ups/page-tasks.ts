// What a grown-up can do with the pages that she has chosen.
import { element } from '../controls/dom';
import type { PageRef } from '../gallery/album';
import type { Albums } from '../gallery/albums';
import { thumbnailOf } from '../gallery/thumbnail';
import { t } from '../language';
import type { BinReason } from '../storage/database';
import { DAYS_IN_BIN } from '../storage/page-store';
import { canShare, download, print, share } from './deliver';
import { exportPages, savePictures } from './exporting';
import { pageFile, pictureFile, videoFile } from './files';
import type { PageRow } from './page-row';
import { confirm } from './panel';
import { type ShowProgress, TaskButton } from './task-button';

/** Pictures that can be printed or shared at once. All are held in memory, at 13 MB each when they are shown. */
const MOST_AT_ONCE = 40;
/** Thumbnails that are shown when asking whether to delete. */
const MOST_SHOWN = 4;

/** Keeps the last pictures that it drew, since a second press of Share must not have to wait for them. */
function pictureMaker(row: PageRow): (showProgress: ShowProgress) => Promise<File[]> {
  let drawn = new Map<PageRef, File>();
  return async (showProgress) => {
    const chosen = await row.chosen();
    if (chosen.length > MOST_AT_ONCE)
      throw new Error(t('choose at most {count, number} pages at a time', { count: MOST_AT_ONCE }));
    const files = new Map<PageRef, File>();
    for (const page of chosen) {
      if (chosen.length > 1) showProgress(t('Drawing the pictures…'), files.size / chosen.length);
      files.set(page, drawn.get(page) ?? (await pictureFile(page)));
    }
    drawn = files;
    return [...files.values()];
  };
}

async function deletePages(
  pages: readonly PageRef[],
  onChange: () => Promise<void>,
): Promise<string> {
  const count = pages.length;
  let left = pages;
  /** Each child's go in one transaction. */
  const deleteLeft = async (reason?: BinReason): Promise<void> => {
    while (left.length > 0) {
      const [{ album }] = left;
      await album.delete(
        left.filter((page) => page.album === album).map(({ key }) => key),
        reason,
      );
      left = left.filter((page) => page.album !== album);
    }
  };
  const ask = (question: string, yes: string): Promise<boolean> => {
    const shown = left
      .slice(0, MOST_SHOWN)
      .map(({ album, key }) => thumbnailOf(album.thumbnailAsSeen(key)));
    return confirm(question, element('div', 'doomed', ...shown), yes);
  };
  const question = t('{count, plural, one {Delete this page?} other {Delete these # pages?}}', {
    count,
  });
  if (!(await ask(question, t('Move to the bin')))) return '';
  try {
    await deleteLeft('deleted');
    return t(
      '{count, plural, one {The page has been deleted. It stays} other {# pages have been deleted. They stay}} in the bin for {days, number} days.',
      { count, days: DAYS_IN_BIN },
    );
  } catch {
    // A full store is just when a page most needs deleting.
    const values = { count: left.length };
    const anyway = t(
      '{count, plural, one {The bin cannot take it. Delete it anyway?} other {The bin cannot take # pages. Delete them anyway?}}',
      values,
    );
    if (!(await ask(anyway, t('Delete for good')))) return '';
    await deleteLeft();
    return t(
      '{count, plural, one {The page has} other {# pages have}} been deleted for good.',
      values,
    );
  } finally {
    await onChange();
  }
}

/** `onChange` shows the pages and the bin afresh. */
export function pageTasks(
  albums: Albums,
  row: PageRow,
  onChange: () => Promise<void>,
): TaskButton[] {
  const draw = pictureMaker(row);
  const sharing = new TaskButton(
    t('Share'),
    t('Sends the picture to another app.'),
    async (showProgress) => share(await draw(showProgress)),
  );
  return [
    new TaskButton(
      t('Save picture'),
      t('A large PNG, or a zip of several.'),
      async (showProgress) => {
        const chosen = await row.chosen();
        if (chosen.length === 1) return download((await draw(showProgress))[0]);
        return savePictures(albums, chosen, showProgress);
      },
    ),
    ...(canShare() ? [sharing] : []),
    new TaskButton(t('Print'), t('One picture to a sheet.'), async (showProgress) =>
      print(await draw(showProgress)),
    ),
    new TaskButton(t('Save video'), t('Shows how it was made.'), async (showProgress) => {
      const [page, another] = await row.chosen();
      if (another) throw new Error(t('choose only one page for a video'));
      return download(await videoFile(page, (done) => showProgress(t('Making the video…'), done)));
    }),
    new TaskButton(
      t('Export page'),
      t('A file that Splodge can open again.'),
      async (showProgress) => {
        const pages = await row.chosen();
        if (pages.length === 1) return download(await pageFile(pages[0]));
        return exportPages(albums, { pages }, showProgress);
      },
    ),
    new TaskButton(t('Delete'), t('Moves it to the bin.'), async () =>
      deletePages(await row.chosen(), onChange),
    ),
  ];
}
