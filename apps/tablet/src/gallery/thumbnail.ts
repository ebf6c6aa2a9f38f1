import { spill } from '../art/actions';
import { element, setPicture } from '../controls/dom';
import { t } from '../language';

/** Bare paper until its picture is ready. A page that cannot be drawn shows a spill. */
export function thumbnailOf(png: Promise<Blob | Uint8Array | undefined>): HTMLElement {
  const image = element('img', '');
  image.alt = '';
  png.then(
    (contents) => {
      if (!contents) return;
      image.src = URL.createObjectURL(new Blob([contents as BlobPart], { type: 'image/png' }));
      image.addEventListener('load', () => URL.revokeObjectURL(image.src));
    },
    () => setPicture(image, spill),
  );
  return element('span', 'thumbnail', image);
}

/** For a screen reader; a child sees no names. The page in hand is at 0, and the newest filed one at 1. */
export function nameOf(at: number): string {
  return at === 0 ? t('The page in hand') : t('Picture {place, number}', { place: at });
}
