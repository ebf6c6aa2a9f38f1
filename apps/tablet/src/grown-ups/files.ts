import { strToU8, unzipSync, zipSync } from 'fflate';
import { loadFilm } from '../film/projector';
import { makeVideo } from '../film/video';
import type { Album, PageKey } from '../gallery/album';
import { causeOf } from '../messages';
import { fileOf } from './deliver';

/** Pixels: four to a cell, so 2048 × 1536. */
const PICTURE_WIDTH = 2048;
/** Bytes that one zip of pages may unpack to: more would bring down an old tablet's tab. */
const LARGEST_ZIP = 512_000_000;
const TOO_BIG = 'it is too big; if it is a zip of pages, unzip it and import a few at a time';

export async function pictureFile(album: Album, key: PageKey): Promise<File> {
  const png = await album.asSeen(key, await album.picture(key, PICTURE_WIDTH));
  return fileOf(png, 'png', 'image/png');
}

export async function videoFile(
  album: Album,
  key: PageKey,
  onProgress: (share: number) => void,
): Promise<File> {
  const { isTurned } = await album.keepsakes(key);
  const { blob, ending } = await makeVideo(await loadFilm(album, key), isTurned, onProgress);
  return fileOf(blob, ending, blob.type);
}

/** One zip, since a tablet lets a press start only one download. */
export async function lastMinuteFile(album: Album): Promise<File> {
  const { page, scene } = await album.lastMinute();
  const { steps, ...head } = scene;
  const lines = steps.map((step) => JSON.stringify(step)).join(',\n');
  const text = `${JSON.stringify(head).slice(0, -1)},"steps":[\n${lines}\n]}\n`;
  const zip = zipSync({ 'start.splodge': [page, { level: 0 }], 'scene.json': strToU8(text) });
  return fileOf(zip, 'report.zip', 'application/zip');
}

export async function pageFile(album: Album, key: PageKey): Promise<File> {
  return fileOf(await album.file(key), 'splodge');
}

/** A zip of every page, oldest first, with those that a full store could not take. */
export async function allPagesFile(album: Album): Promise<File> {
  const pages: Uint8Array[] = [];
  for (const key of (await album.store.list()).reverse()) pages.push(await album.store.read(key));
  pages.push(...album.store.unfiled, await album.file('in-hand'));
  const named = pages.map((bytes, at) => [
    `page-${String(at + 1).padStart(4, '0')}.splodge`,
    bytes,
  ]);
  return fileOf(zipSync(Object.fromEntries(named), { level: 0 }), 'zip', 'application/zip');
}

/** The pages in a zip of pages. Any other file is taken for a page, whose reader says what is wrong. */
async function pagesIn(file: File): Promise<[string, Uint8Array][]> {
  if (file.size > LARGEST_ZIP) throw new Error(TOO_BIG);
  const bytes = new Uint8Array(await file.arrayBuffer());
  let total = 0;
  try {
    const pages = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!name.endsWith('.splodge') || name.startsWith('__MACOSX/')) return false;
        total += originalSize;
        return total <= LARGEST_ZIP;
      },
    });
    if (total > 0 && total <= LARGEST_ZIP) return Object.entries(pages);
  } catch {
    // It is no zip.
  }
  if (total > LARGEST_ZIP) throw new Error(TOO_BIG);
  return [[file.name, bytes]];
}

/** Files every page that can be opened, and says what came of it. */
export async function importPages(album: Album, files: readonly File[]): Promise<string> {
  let count = 0;
  const faults: string[] = [];
  const refuse =
    (name: string) =>
    (error: unknown): [] => {
      faults.push(`${name} was left out: ${causeOf(error)}.`);
      return [];
    };
  for (const file of files) {
    for (const [name, bytes] of await pagesIn(file).catch(refuse(file.name))) {
      await album.add(bytes).then(() => count++, refuse(name));
    }
  }
  return [`Imported ${count} ${count === 1 ? 'page' : 'pages'}.`, ...faults].join(' ');
}
