import { children } from '../children/children';
import { labelOf } from '../children/names';
import { element } from '../controls/dom';
import type { Albums } from '../gallery/albums';
import { nameOf } from '../gallery/thumbnail';
import { t } from '../language';
import { causeOf } from '../messages';
import { Queue } from '../queue';
import { explain } from '../storage/warning';
import { Bin } from './bin';
import { exportAll } from './exporting';
import { importPages } from './importing';
import { PageRow, type RowItem } from './page-row';
import { pageTasks } from './page-tasks';
import { input, section, statusLine } from './panel';
import { TaskButton, taskList } from './task-button';

/** In place of a child's id. */
const EVERYONE = 'everyone';

/** The pages of one child or of all, and all that a grown-up can do with them. */
export class Pages {
  readonly element: HTMLElement;
  /** Says what is wrong with the store, while anything is. */
  readonly trouble = element('p', 'tip warning');
  private readonly row = new PageRow(t('Pages'));
  private readonly whose = element('select', '');
  private readonly whoseLine = element('label', 'whose', t('Whose pictures'), this.whose);
  private readonly bin: Bin;
  private readonly said = statusLine();
  private readonly refreshing = new Queue();

  constructor(private readonly albums: Albums) {
    const refresh = (): Promise<void> => this.refresh();
    this.bin = new Bin(albums, refresh);
    this.whose.addEventListener('change', refresh);
    const exporter = new TaskButton(
      t('Export all'),
      t('Every page and its picture, in one zip.'),
      (showProgress) => exportAll(albums, showProgress),
    );
    const tasks = taskList(...pageTasks(albums, this.row, refresh));
    this.element = element(
      'div',
      '',
      section(t('Pictures'), this.whoseLine, this.row.element, this.said, tasks),
      section(t('The whole gallery'), taskList(exporter, this.importer())),
      this.bin.element,
    );
    this.showTrouble();
    this.refresh();
  }

  refresh(): Promise<void> {
    this.offerChildren();
    return this.refreshing.add(async () => {
      await this.showPages();
      this.showTrouble();
      await this.bin.refresh();
    });
  }

  /** Shows the pages of the child in hand. */
  showInHand(): Promise<void> {
    this.whose.value = this.albums.inHand.store.child;
    return this.refresh();
  }

  private importer(): TaskButton {
    // With no `accept`: iOS greys out any ending that it does not know.
    const picker = input('file', { multiple: true, hidden: true });
    const task = new TaskButton(t('Import'), t('Adds exported pages or zips.'), async () => {
      picker.click();
      return '';
    });
    picker.addEventListener('change', () => {
      const { albums, whose } = this;
      const files = [...(picker.files ?? [])];
      picker.value = '';
      const chosen = whose.value === EVERYONE ? albums.inHand.store.child : whose.value;
      task.run((showProgress) =>
        importPages(albums, chosen, files, showProgress).finally(() => this.refresh()),
      );
    });
    task.element.append(picker);
    return task;
  }

  private showTrouble(): void {
    const { trouble } = this.albums;
    this.trouble.hidden = !trouble;
    this.trouble.textContent = trouble ? explain(trouble) : '';
  }

  private offerChildren(): void {
    const { whose } = this;
    const all = children();
    const wanted = [whose.value, this.albums.inHand.store.child];
    whose.replaceChildren(...all.map((child) => new Option(labelOf(child), child.id)));
    if (all.length > 1) whose.append(new Option(t('Everyone'), EVERYONE));
    whose.value =
      wanted.find((id) => [...whose.options].some(({ value }) => value === id)) ?? all[0].id;
    this.whoseLine.hidden = all.length === 1;
  }

  private async showPages(): Promise<void> {
    const isEveryone = this.whose.value === EVERYONE;
    const items: RowItem[] = [];
    let fault: unknown;
    for (const child of children().filter(({ id }) => isEveryone || id === this.whose.value)) {
      const album = await this.albums.of(child.id);
      const { keys, error } = await album.list(isEveryone ? false : undefined);
      const captions = isEveryone ? [labelOf(child)] : [];
      const first = keys[0] === 'in-hand' ? 0 : 1;
      for (const [at, key] of keys.entries())
        items.push({ album, key, captions, name: [nameOf(first + at), ...captions].join(', ') });
      fault ??= error;
    }
    this.row.show(items);
    const empty = items.length === 0 ? t('There are no pictures yet.') : '';
    this.said.textContent = fault
      ? t('Older pictures cannot be listed: {cause}.', { cause: causeOf(fault) })
      : empty;
  }
}
