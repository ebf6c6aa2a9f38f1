import { element } from '../controls/dom';
import type { Album } from '../gallery/album';
import { causeOf, textButton } from '../messages';
import { download, lastMinuteFile } from './files';
import { section, statusLine } from './panel';

const WHAT_IT_IS =
  'If something went wrong just now, this file lets a developer replay it exactly. It holds the picture and the touches, and is sent to nobody unless you send it.';

export function bugReport(album: Album): HTMLElement {
  const said = statusLine();
  const button = textButton('Export the last minute', async () => {
    said.textContent = 'One moment…';
    said.textContent = await lastMinuteFile(album).then(
      download,
      (error) => `That did not work: ${causeOf(error)}.`,
    );
  });
  return section('Reporting a fault', element('p', '', WHAT_IT_IS), button, said);
}
