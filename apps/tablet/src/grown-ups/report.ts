import { element } from '../controls/dom';
import type { Albums } from '../gallery/albums';
import { msg, t } from '../language';
import { download } from './deliver';
import { lastMinuteFile } from './files';
import { section } from './panel';
import { TaskButton } from './task-button';

const WHAT_IT_IS = msg(
  'If something went wrong just now, this file lets a developer replay it exactly. It holds the picture and the touches, and is sent to nobody unless you send it.',
);

export function bugReport(albums: Albums): HTMLElement {
  const task = new TaskButton(t('Export the last minute'), t('One zip.'), async () =>
    download(await lastMinuteFile(albums.inHand)),
  );
  return section(t('Reporting a fault'), element('p', 'purpose', t(WHAT_IT_IS)), task.element);
}
