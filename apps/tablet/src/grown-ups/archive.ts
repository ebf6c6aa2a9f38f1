// The whole gallery as a zip, out and in.
import { unzipSync, zipSync } from 'fflate';
import type { Album } from '../gallery/album';
import { causeOf } from '../messages';
import { download, fileOf } from './deliver';

/** Bytes that one zip of pages may unpack to: more would bring down an old tablet's tab. */
const LARGEST_ZIP = 512_000_000;
const TOO_BIG = 'it is too big; if it is a zip of pages, unzip it and import a few at a time';
/** Finder zips a `._name` beside each file. */
const MAC_METADATA = /(^|[/\\])\._[^/\\]*$/;

const pagesOf = (count: number): string => `${count} ${count === 1 ? 'page' : 'pages'}`;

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
  if (!error && errors.length === 0) return `${sent} It holds ${pagesOf(count)}.`;
  const missing = error ? 'the pages stored earlier' : pagesOf(errors.length);
  const cause = causeOf(error ?? errors[0]);
  return `${sent} It holds only ${pagesOf(count)}: ${missing} could not be read (${cause}). Reload Splodge, and export again.`;
}

/** The pages in a zip of pages. Any other file is taken for a page, whose reader says what is wrong. */
async function pagesIn(file: File): Promise<[string, Uint8Array][]> {
  if (file.size > LARGEST_ZIP) throw new Error(TOO_BIG);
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
  if (total > LARGEST_ZIP) throw new Error(TOO_BIG);
  return [[file.name, bytes]];
}

/** Files every page that can be opened and is not here already, and says what came of it. */
export async function importPages(album: Album, files: readonly File[]): Promise<string> {
  let [added, known] = [0, 0];
  const faults: string[] = [];
  const refuse =
    (name: string) =>
    (error: unknown): [] => {
      faults.push(`${name} was left out: ${causeOf(error)}.`);
      return [];
    };
  for (const file of files) {
    for (const [name, bytes] of await pagesIn(file).catch(refuse(file.name))) {
      await album.add(bytes).then((isNew) => (isNew ? added++ : known++), refuse(name));
    }
  }
  const skipped =
    known > 0 ? [`${pagesOf(known)} ${known === 1 ? 'was' : 'were'} here already.`] : [];
  return [`Imported ${pagesOf(added)}.`, ...skipped, ...faults].join(' ');
}
