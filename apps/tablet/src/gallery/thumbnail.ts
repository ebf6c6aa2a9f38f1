import { spill } from '../art/actions';
import { element, setPicture } from '../controls/dom';
import type { Album, PageKey } from './album';

/** Bare paper until its picture is ready. A page that cannot be drawn shows a spill. */
export function thumbnailOf(album: Album, key: PageKey): HTMLElement {
  const image = element('img', '');
  image.alt = '';
  album.thumbnail(key).then(
    (png) => {
      image.src = URL.createObjectURL(new Blob([png as BlobPart], { type: 'image/png' }));
      image.addEventListener('load', () => URL.revokeObjectURL(image.src));
    },
    () => setPicture(image, spill),
  );
  return element('span', 'thumbnail', image);
}

/** For a screen reader; a child sees no names. The page in hand is at 0. */
export function nameOf(at: number): string {
  return at === 0 ? 'The page in hand' : `Picture ${at}`;
}
