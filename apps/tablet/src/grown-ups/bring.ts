import { MOST_MEGAPIXELS, pictureStep } from '../bringing/picture-file';
import type { Use } from '../bringing/prepare';
import { element } from '../controls/dom';
import type { Albums } from '../gallery/albums';
import { msg, t } from '../language';
import { input, section } from './panel';
import { TaskButton, taskList } from './task-button';

const WHAT_IT_IS = msg(
  'A PNG, JPEG, WebP or SVG of up to {most, number} megapixels. Only its pixels are kept, and they stay on this device.',
);

/** Makes a new page of a grown-up's own picture. `onBrought` is called once that is the page in hand. */
export function bringPicture(albums: Albums, onBrought: () => Promise<void>): HTMLElement {
  const task = (use: Use, label: string, hint: string): TaskButton => {
    const picker = input('file', { accept: 'image/*', hidden: true });
    const button = new TaskButton(label, hint, async () => {
      picker.click();
      return '';
    });
    picker.addEventListener('change', () => {
      const [file] = picker.files ?? [];
      picker.value = '';
      if (!file) return;
      button.run(async () => {
        const album = albums.inHand;
        await album.bring(await pictureStep(file, use, album.isTurned()));
        await onBrought();
        return t('It is now the page in hand.');
      });
    });
    button.element.append(picker);
    return button;
  };
  return section(
    t('Bring a picture'),
    element('p', 'purpose', t(WHAT_IT_IS, { most: MOST_MEGAPIXELS })),
    taskList(
      task('photo', t('Bring a photo'), t('To paint on.')),
      task('lines', t('Bring lines'), t('To colour in.')),
    ),
  );
}
