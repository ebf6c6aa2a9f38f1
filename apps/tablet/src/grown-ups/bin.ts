import { element } from '../controls/dom';
import type { Album } from '../gallery/album';
import { locale, msg, t } from '../language';
import { DAYS_IN_BIN } from '../storage/page-store';
import { PageRow } from './page-row';
import { confirm, section } from './panel';
import { TaskButton, taskList } from './task-button';

const REASONS = { deleted: msg('Deleted, {day}'), replaced: msg('Earlier version, {day}') };
const ABOUT = msg(
  'Deleted pages stay here for {days, number} days, and so does the earlier version of a picture that was carried on.',
);

/** The pages that have left the gallery, and the buttons that bring one back or empty the bin. */
export class Bin {
  readonly element: HTMLElement;
  private readonly row: PageRow;
  private readonly tasks: TaskButton[];

  /** `onChange` shows the gallery and the bin afresh. */
  constructor(
    private readonly album: Album,
    onChange: () => Promise<void>,
  ) {
    this.row = new PageRow(album, t('Pages in the bin'));
    this.tasks = [
      new TaskButton(t('Put back'), t('Returns it to the gallery.'), async () => {
        const { chosen } = this.row;
        if (chosen !== 'in-hand') await album.store.takeFromBin(chosen);
        await onChange();
        return t('The page is back in the gallery.');
      }),
      new TaskButton(t('Empty the bin'), t('Deletes all of these for good.'), async () => {
        const warning = element('p', '', t('Its pages cannot be got back afterwards.'));
        if (!(await confirm(t('Empty the bin?'), warning, t('Delete for good')))) return '';
        await album.store.emptyBin(0);
        await onChange();
        return t('The bin is empty.');
      }),
    ];
    this.element = section(
      t('The bin'),
      element('p', 'purpose', t(ABOUT, { days: DAYS_IN_BIN })),
      this.row.element,
      taskList(...this.tasks),
    );
  }

  async refresh(): Promise<void> {
    const listings = await this.album.store.listBin().catch(() => []);
    this.row.show(
      listings.map(({ key, reason, binnedAt }, at) => {
        const day = new Date(binnedAt).toLocaleDateString(locale().tag, {
          day: 'numeric',
          month: 'short',
        });
        const caption = t(REASONS[reason], { day });
        return {
          key,
          caption,
          name: t('Binned page {place, number}: {caption}', { place: at + 1, caption }),
        };
      }),
    );
    for (const { button } of this.tasks) button.disabled = listings.length === 0;
  }
}
