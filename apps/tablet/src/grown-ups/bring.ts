import { MOST_MEGAPIXELS, pictureStep } from '../bringing/picture-file';
import type { Use } from '../bringing/prepare';
import { element } from '../controls/dom';
import type { Album } from '../gallery/album';
import { input, section } from './panel';
import { TaskButton, taskList } from './task-button';

const WHAT_IT_IS = `A PNG, JPEG, WebP or SVG of up to ${MOST_MEGAPIXELS} megapixels. Only its pixels are kept, and they stay on this device.`;

/** Makes a new page of a grown-up's own picture. `onBrought` is called once that is the page in hand. */
export function bringPicture(album: Album, onBrought: () => Promise<void>): HTMLElement {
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
        await album.bring(await pictureStep(file, use, album.isTurned()));
        await onBrought();
        return 'It is now the page in hand.';
      });
    });
    button.element.append(picker);
    return button;
  };
  return section(
    'Bring a picture',
    element('p', 'purpose', WHAT_IT_IS),
    taskList(
      task('photo', 'Bring a photo', 'To paint on.'),
      task('lines', 'Bring lines', 'To colour in.'),
    ),
  );
}
