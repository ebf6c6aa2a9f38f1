import { element } from '../controls/dom';
import type { Album, PageKey } from '../gallery/album';
import { nameOf, thumbnailOf } from '../gallery/thumbnail';
import { causeOf, textButton } from '../messages';
import { canShare, download, print, share } from './deliver';
import { allPagesFile, importPages, pageFile, pictureFile, videoFile } from './files';
import { input, openPanel, section, statusLine } from './panel';
import { TaskButton, taskList } from './task-button';

/** A row of pages to choose from, and all that a grown-up can do with one or with all. */
export class Pages {
  readonly element: HTMLElement;
  private readonly row = element('div', 'pages');
  private readonly said = statusLine();
  private readonly remove = new TaskButton('Delete', 'Takes it out of the gallery.', () =>
    this.delete(),
  );
  private chosen: PageKey = 'in-hand';
  private picture: File | undefined;

  constructor(private readonly album: Album) {
    Object.assign(this.row, { role: 'radiogroup', ariaLabel: 'Pages' });
    this.element = element(
      'div',
      '',
      section('Pictures', this.row, this.said, taskList(...this.tasksForOne(), this.remove)),
      section('The whole gallery', taskList(this.exportAll(), this.importer())),
    );
    this.refresh().catch((error) => {
      this.said.textContent = `The gallery could not be listed: ${causeOf(error)}.`;
    });
  }

  private tasksForOne(): TaskButton[] {
    const { album } = this;
    const sharing = new TaskButton('Share', 'Sends the picture to another app.', async () =>
      share(await this.draw()),
    );
    return [
      new TaskButton('Save picture', 'A large PNG.', async () => download(await this.draw())),
      ...(canShare() ? [sharing] : []),
      new TaskButton('Print', 'Fills one sheet.', async () => print(await this.draw())),
      new TaskButton('Save video', 'Shows how it was made.', async (showProgress) => {
        const onProgress = (done: number): void => showProgress('Making the video…', done);
        return download(await videoFile(album, this.chosen, onProgress));
      }),
      new TaskButton('Export page', 'A file that Splodge can open again.', async () =>
        download(await pageFile(album, this.chosen)),
      ),
    ];
  }

  private exportAll(): TaskButton {
    return new TaskButton('Export all', 'Every page, in one zip.', async () =>
      download(await allPagesFile(this.album)),
    );
  }

  private importer(): TaskButton {
    // With no `accept`: iOS greys out any ending that it does not know.
    const picker = input('file', { multiple: true, hidden: true });
    const task = new TaskButton('Import', 'Adds exported pages or zips.', async () => {
      picker.click();
      return '';
    });
    picker.addEventListener('change', () => {
      const files = [...(picker.files ?? [])];
      picker.value = '';
      task.run(() => importPages(this.album, files).finally(() => this.refresh()));
    });
    task.element.append(picker);
    return task;
  }

  private async refresh(): Promise<void> {
    const keys: PageKey[] = ['in-hand', ...(await this.album.store.list())];
    // Drawing every thumbnail at once would keep a picture waiting behind them all.
    const draws = new Map<Element, () => void>();
    const watching = new IntersectionObserver((entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        watching.unobserve(target);
        draws.get(target)?.();
      }
    });
    const labels = keys.map((key, at) => {
      const radio = input('radio', { name: 'page', ariaLabel: nameOf(at), checked: at === 0 });
      radio.addEventListener('change', () => this.choose(key));
      const blank = element('span', 'thumbnail');
      const label = element('label', '', radio, blank);
      draws.set(label, () => blank.replaceWith(this.thumbnail(key)));
      watching.observe(label);
      return label;
    });
    this.row.replaceChildren(...labels);
    this.choose('in-hand');
  }

  private choose(key: PageKey): void {
    this.chosen = key;
    this.picture = undefined;
    this.remove.button.disabled = key === 'in-hand';
  }

  private async draw(): Promise<File> {
    const { chosen } = this;
    const picture = this.picture ?? (await pictureFile(this.album, chosen));
    if (chosen === this.chosen) this.picture = picture;
    return picture;
  }

  private thumbnail(key: PageKey): HTMLElement {
    const { album } = this;
    return thumbnailOf(album.thumbnail(key).then((png) => album.asSeen(key, png)));
  }

  private async delete(): Promise<string> {
    const { album, chosen } = this;
    const sure = textButton('Delete for good', () => dialog.close('sure'));
    const { dialog, closed } = openPanel('gate', 'Delete this page?', this.thumbnail(chosen), sure);
    if ((await closed) !== 'sure' || chosen === 'in-hand') return '';
    await album.delete(chosen);
    await this.refresh();
    return 'The page has been deleted.';
  }
}
