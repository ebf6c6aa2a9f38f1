import { everyChild } from '../children/children';
import { eraseRemoved } from '../children/erase';
import { labelOf } from '../children/names';
import { bringBack } from '../children/register';
import { element } from '../controls/dom';
import type { Albums } from '../gallery/albums';
import { locale, msg, t } from '../language';
import { DAYS_IN_BIN } from '../storage/page-store';
import { PageRow } from './page-row';
import { confirm, section } from './panel';
import { binPagesOfRemoved } from './removing';
import { TaskButton, taskList } from './task-button';

const REASONS = {
  deleted: msg('Deleted, {day}'),
  replaced: msg('Earlier version, {day}'),
  removed: msg('Child removed, {day}'),
};
const ABOUT = msg(
  'Deleted pages stay here for {days, number} days, and so does the earlier version of a picture that was carried on.',
);

/** The pages that have left any child's gallery, and the buttons that bring some back or empty the bin. */
export class Bin {
  readonly element: HTMLElement;
  private readonly row = new PageRow(t('Pages in the bin'));
  private readonly puttingBack: TaskButton;
  private readonly emptying: TaskButton;

  /** `onChange` shows the gallery and the bin afresh. */
  constructor(
    private readonly albums: Albums,
    onChange: () => Promise<void>,
  ) {
    this.puttingBack = new TaskButton(t('Put back'), t('Returns it to the gallery.'), () =>
      this.putBack().finally(onChange),
    );
    this.emptying = new TaskButton(t('Empty the bin'), t('Deletes all of these for good.'), () =>
      this.empty().finally(onChange),
    );
    this.element = section(
      t('The bin'),
      element('p', 'purpose', t(ABOUT, { days: DAYS_IN_BIN })),
      this.row.element,
      taskList(this.puttingBack, this.emptying),
    );
  }

  async refresh(): Promise<void> {
    const all = everyChild();
    await binPagesOfRemoved(this.albums);
    const binned = [];
    for (const child of all) {
      const album = await this.albums.of(child.id);
      const listings = await album.store.listBin().catch(() => []);
      binned.push(...listings.map((listing) => ({ ...listing, child, album })));
    }
    binned.sort((a, b) => b.binnedAt - a.binnedAt);
    const days = new Intl.DateTimeFormat(locale().tag, { day: 'numeric', month: 'short' });
    this.row.show(
      binned.map(({ album, child, key, reason, binnedAt }, at) => {
        const whose = all.length > 1 ? [labelOf(child)] : [];
        const caption = t(REASONS[reason], { day: days.format(binnedAt) });
        const name = t('Binned page {place, number}: {caption}', { place: at + 1, caption });
        return { album, key, captions: [...whose, caption], name: [name, ...whose].join(', ') };
      }),
    );
    this.puttingBack.button.disabled = binned.length === 0;
    this.emptying.button.disabled = binned.length === 0 && !all.some(({ removedAt }) => removedAt);
  }

  private async putBack(): Promise<string> {
    const chosen = await this.row.chosen();
    for (const { album, key } of chosen) {
      bringBack(album.store.child);
      if (key !== 'in-hand') await album.store.takeFromBin(key);
    }
    return t('{count, plural, one {The page is} other {# pages are}} back in the gallery.', {
      count: chosen.length,
    });
  }

  private async empty(): Promise<string> {
    const warning = element('p', '', t('Its pages cannot be got back afterwards.'));
    if (everyChild().some(({ removedAt }) => removedAt))
      warning.append(' ', t('Nor can the children who have been removed.'));
    if (!(await confirm(t('Empty the bin?'), warning, t('Delete for good')))) return '';
    for (const { id } of everyChild()) await (await this.albums.of(id)).store.emptyBin(0);
    await eraseRemoved(0);
    return t('The bin is empty.');
  }
}
