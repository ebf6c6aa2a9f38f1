// The whole gallery as a zip, out and in.

import { unzipSync, zipSync } from 'fflate';
import type { Album } from '../gallery/album';
import { msg, t } from '../language';
import { causeOf } from '../messages';
import { download, fileOf } from './deliver';

/** Bytes that one zip of pages may unpack to: more would bring down an old tablet's tab. */
const LARGEST_ZIP = 512_000_000;
const TOO_BIG = msg('it is too big; if it is a zip of pages, unzip it and import a few at a time');
/** Finder zips a `._name` beside each file. */
const MAC_METADATA = /(^|[/\\])\._[^/\\]*$/;

/** Downloads a zip of every page that can be read, oldest first, and says what is not in it. */
export async function exportAll(album: Album): Promise<string> {
  const { keys, error } = await album.list();
  const pages: Record<string, Uint8Array> = {};
  const errors: unknown[] = [];
  for (const [at, key] of keys.reverse().entries()) {
    try {
      const bytes = key === 'in-hand' ? await album.file(key) : (await album.store.read(key)).bytes;
      pages[`page-${String(at + 1).padStart(4, '0')}.splodge`] = bytes;
    } catch (error) {
      errors.push(error);
    }
  }
  const count = keys.length - errors.length;
  if (count === 0) throw errors[0];
  const sent = download(fileOf(zipSync(pages, { level: 0 }), 'zip', 'application/zip'));
  if (!error && errors.length === 0)
    return `${sent} ${t('It holds {count, plural, one {# page} other {# pages}}.', { count })}`;
  const cause = causeOf(error ?? errors[0]);
  const held = error
    ? t(
        'It holds only {count, plural, one {# page} other {# pages}}: the pages stored earlier could not be read ({cause}).',
        { count, cause },
      )
    : t(
        'It holds only {count, plural, one {# page} other {# pages}}: {missing, plural, one {# page} other {# pages}} could not be read ({cause}).',
        { count, missing: errors.length, cause },
      );
  return `${sent} ${held} ${t('Reload Splodge, and export again.')}`;
}

/** The pages in a zip of pages. Any other file is taken for a page, whose reader says what is wrong. */
async function pagesIn(file: File): Promise<[string, Uint8Array][]> {
  if (file.size > LARGEST_ZIP) throw new Error(t(TOO_BIG));
  const bytes = new Uint8Array(await file.arrayBuffer());
  let total = 0;
  try {
    const pages = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!/\.splodge$/i.test(name) || MAC_METADATA.test(name)) return false;
        total += originalSize;
        return total <= LARGEST_ZIP;
      },
    });
    if (total > 0 && total <= LARGEST_ZIP) return Object.entries(pages);
  } catch {
    // It is not a zip.
  }
  if (total > LARGEST_ZIP) throw new Error(t(TOO_BIG));
  return [[file.name, bytes]];
}

/** Files every page that can be opened and is not here already, and says what came of it. */
export async function importPages(album: Album, files: readonly File[]): Promise<string> {
  let [added, known] = [0, 0];
  const faults: string[] = [];
  const refuse =
    (name: string) =>
    (error: unknown): [] => {
      faults.push(t('{name} was left out: {cause}.', { name, cause: causeOf(error) }));
      return [];
    };
  for (const file of files) {
    for (const [name, bytes] of await pagesIn(file).catch(refuse(file.name))) {
      await album.add(bytes).then((isNew) => (isNew ? added++ : known++), refuse(name));
    }
  }
  const skipped =
    known > 0
      ? [
          t('{count, plural, one {# page was} other {# pages were}} here already.', {
            count: known,
          }),
        ]
      : [];
  return [
    t('Imported {count, plural, one {# page} other {# pages}}.', { count: added }),
    ...skipped,
    ...faults,
  ].join(' ');
}
