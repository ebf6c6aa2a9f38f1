import { element } from '../controls/dom';
import type { Album, PageKey } from '../gallery/album';
import { nameOf } from '../gallery/thumbnail';
import { t } from '../language';
import { causeOf } from '../messages';
import { DAYS_IN_BIN } from '../storage/page-store';
import { explain } from '../storage/warning';
import { exportAll, importPages } from './archive';
import { Bin } from './bin';
import { canShare, download, print, share } from './deliver';
import { pageFile, pictureFile, videoFile } from './files';
import { PageRow, thumbnailAsSeen } from './page-row';
import { confirm, input, section, statusLine } from './panel';
import { TaskButton, taskList } from './task-button';

/** A row of pages to choose from, and all that a grown-up can do with one or with all. */
export class Pages {
  readonly element: HTMLElement;
  /** Says what is wrong with the store, while anything is. */
  readonly trouble = element('p', 'tip warning');
  private readonly row: PageRow;
  private readonly bin: Bin;
  private readonly said = statusLine();
  private picture: { key: PageKey; file: File } | undefined;

  constructor(private readonly album: Album) {
    this.row = new PageRow(album, t('Pages'));
    this.bin = new Bin(album, () => this.refresh());
    const exporter = new TaskButton(t('Export all'), t('Every page, in one zip.'), () =>
      exportAll(album),
    );
    this.element = element(
      'div',
      '',
      section(t('Pictures'), this.row.element, this.said, taskList(...this.tasksForOne())),
      section(t('The whole gallery'), taskList(exporter, this.importer())),
      this.bin.element,
    );
    this.showTrouble();
    this.refresh();
  }

  private tasksForOne(): TaskButton[] {
    const { album } = this;
    const sharing = new TaskButton(t('Share'), t('Sends the picture to another app.'), async () =>
      share(await this.draw()),
    );
    return [
      new TaskButton(t('Save picture'), t('A large PNG.'), async () => download(await this.draw())),
      ...(canShare() ? [sharing] : []),
      new TaskButton(t('Print'), t('Fills one sheet.'), async () => print(await this.draw())),
      new TaskButton(t('Save video'), t('Shows how it was made.'), async (showProgress) => {
        const onProgress = (done: number): void => showProgress(t('Making the video…'), done);
        return download(await videoFile(album, this.row.chosen, onProgress));
      }),
      new TaskButton(t('Export page'), t('A file that Splodge can open again.'), async () =>
        download(await pageFile(album, this.row.chosen)),
      ),
      new TaskButton(t('Delete'), t('Moves it to the bin.'), () => this.delete()),
    ];
  }

  private importer(): TaskButton {
    // With no `accept`: iOS greys out any ending that it does not know.
    const picker = input('file', { multiple: true, hidden: true });
    const task = new TaskButton(t('Import'), t('Adds exported pages or zips.'), async () => {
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

  private showTrouble(): void {
    const { trouble } = this.album.store;
    this.trouble.hidden = !trouble;
    this.trouble.textContent = trouble ? explain(trouble) : '';
  }

  async refresh(): Promise<void> {
    const { keys, error } = await this.album.list();
    this.picture = undefined;
    this.row.show(keys.map((key, at) => ({ key, name: nameOf(at) })));
    this.said.textContent = error
      ? t('Older pictures cannot be listed: {cause}.', { cause: causeOf(error) })
      : '';
    this.showTrouble();
    await this.bin.refresh();
  }

  private async draw(): Promise<File> {
    const key = this.row.chosen;
    if (this.picture?.key === key) return this.picture.file;
    const file = await pictureFile(this.album, key);
    this.picture = { key, file };
    return file;
  }

  private async delete(): Promise<string> {
    const { album } = this;
    const key = this.row.chosen;
    const ask = (question: string, yes: string): Promise<boolean> =>
      confirm(question, thumbnailAsSeen(album, key), yes);
    if (!(await ask(t('Delete this page?'), t('Move to the bin')))) return '';
    let outcome = t('The page has been deleted. It stays in the bin for {days, number} days.', {
      days: DAYS_IN_BIN,
    });
    try {
      await album.delete(key, false);
    } catch {
      // A full store is just when a page most needs deleting.
      if (!(await ask(t('The bin cannot take it. Delete it anyway?'), t('Delete for good'))))
        return '';
      await album.delete(key, true);
      outcome = t('The page has been deleted for good.');
    }
    await this.refresh();
    return outcome;
  }
}
