import { strToU8, zipSync } from 'fflate';
import { loadFilm } from '../film/player';
import { makeVideo } from '../film/video';
import type { Album, PageKey } from '../gallery/album';
import { fileOf } from './deliver';

/** Pixels: four to a cell, so 2048 × 1536. */
const PICTURE_WIDTH = 2048;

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
