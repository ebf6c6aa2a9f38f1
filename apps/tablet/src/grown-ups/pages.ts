import { element } from '../controls/dom';
import type { Album, PageKey } from '../gallery/album';
import { nameOf, thumbnailOf } from '../gallery/thumbnail';
import { causeOf, textButton } from '../messages';
import {
  allPagesFile,
  canShare,
  download,
  importPages,
  pageFile,
  pictureFile,
  print,
  share,
  videoFile,
} from './files';
import { input, openPanel, section, statusLine } from './panel';

/** A row of pages to choose from, and all that a grown-up can do with one or with all. */
export class Pages {
  readonly element: HTMLElement;
  private readonly row = element('div', 'pages');
  private readonly said = statusLine();
  private readonly remove = this.button('Delete', () => this.delete());
  private chosen: PageKey = 'in-hand';
  private picture: File | undefined;
  private isBusy = false;

  constructor(private readonly album: Album) {
    // With no `accept`: iOS greys out any ending that it does not know.
    const picker = input('file', { multiple: true, hidden: true });
    picker.addEventListener('change', () => {
      const files = [...(picker.files ?? [])];
      picker.value = '';
      this.run(() => importPages(album, files).finally(() => this.refresh()));
    });
    const buttons = [
      this.button('Save picture', async () => download(await this.draw())),
      ...(canShare() ? [this.button('Share', async () => share(await this.draw()))] : []),
      this.button('Print', async () => print(await this.draw())),
      this.button('Save video', async () => download(await this.film())),
      this.button('Export page', async () => download(await pageFile(album, this.chosen))),
      this.remove,
      this.button('Export all', async () => download(await allPagesFile(album))),
      textButton('Import', () => picker.click()),
    ];
    Object.assign(this.row, { role: 'radiogroup', ariaLabel: 'Pages' });
    this.element = section(
      'Pictures',
      this.row,
      element('div', 'deeds', ...buttons),
      picker,
      this.said,
    );
    this.run(() => this.refresh().then(() => ''));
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
    this.remove.disabled = key === 'in-hand';
  }

  private async draw(): Promise<File> {
    const { chosen } = this;
    const picture = this.picture ?? (await pictureFile(this.album, chosen));
    if (chosen === this.chosen) this.picture = picture;
    return picture;
  }

  private film(): Promise<File> {
    const bar = element('progress', '');
    bar.ariaLabel = 'Making the video';
    this.said.replaceChildren('Making the video… ', bar);
    return videoFile(this.album, this.chosen, (share) => {
      bar.value = share;
    });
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

  private button(text: string, work: () => Promise<string>): HTMLButtonElement {
    return textButton(text, () => this.isBusy || this.run(work));
  }

  /** `work` resolves with what to say. */
  private async run(work: () => Promise<string>): Promise<void> {
    this.isBusy = true;
    this.said.textContent = 'One moment…';
    this.said.textContent = await work().catch((error) => `That did not work: ${causeOf(error)}.`);
    this.isBusy = false;
  }
}
