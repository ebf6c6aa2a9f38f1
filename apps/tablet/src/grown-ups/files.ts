import { childWith, isShared } from '../children/children';
import { nameInPath } from '../children/names';
import { loadFilm } from '../film/player';
import { makeVideo } from '../film/video';
import type { Album, PageRef } from '../gallery/album';
import { fileOf } from './deliver';
import { newZip } from './zips';

/** Pixels: four to a cell, so 2048 × 1536. */
export const PICTURE_WIDTH = 2048;

const whose = (album: Album): string =>
  isShared() ? nameInPath(childWith(album.store.child)) : '';

export async function pictureFile({ album, key }: PageRef): Promise<File> {
  return fileOf(await album.pictureAsSeen(key, PICTURE_WIDTH), 'png', 'image/png', whose(album));
}

export async function videoFile(
  { album, key }: PageRef,
  onProgress: (share: number) => void,
): Promise<File> {
  const { isTurned } = await album.keepsakes(key);
  const { blob, ending } = await makeVideo(await loadFilm(album, key), isTurned, onProgress);
  return fileOf(blob, ending, blob.type, whose(album));
}

/** One zip, since a tablet lets a press start only one download. */
export async function lastMinuteFile(album: Album): Promise<File> {
  const { page, scene } = await album.lastMinute();
  const { steps, ...head } = scene;
  const lines = steps.map((step) => JSON.stringify(step)).join(',\n');
  const text = `${JSON.stringify(head).slice(0, -1)},"steps":[\n${lines}\n]}\n`;
  const zip = newZip();
  await zip.add('start.splodge', page);
  await zip.add('scene.json', text);
  return fileOf(await zip.close(), 'report.zip', 'application/zip');
}

export async function pageFile({ album, key }: PageRef): Promise<File> {
  return fileOf(await album.file(key), 'splodge', undefined, whose(album));
}
