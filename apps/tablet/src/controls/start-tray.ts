import type { Client, Pointers } from '@splodge/host';
import type { Start, View } from '@splodge/view';
import type { Choice } from '../choice';
import { t } from '../language';
import type { Sounds } from '../sounds';
import { Button } from './button';
import { ChoiceTray } from './choice-tray';

/** A page's picture needs a larger button than a jar does. */
const LARGER = 1.5;
/** A start of this order or more is a printed page, and one of less is a paper. */
const FIRST_PAGE = 10;

export interface StartTrayOptions {
  readonly views: readonly View[];
  readonly choice: Choice;
  readonly client: Client;
  readonly sounds: Sounds;
  readonly pointers: Pointers;
  isTurned(): boolean;
}

async function loadStarts(views: readonly View[]): Promise<Start[]> {
  const lists = await Promise.all(views.map((view) => view.starts?.() ?? []));
  return lists.flat().sort((a, b) => a.order - b.order);
}

/** The papers and the pages that New page offers, in a tray each. They lie over the blank sheet until the next press. */
export class StartTray {
  readonly trays: readonly ChoiceTray[];
  private starts: Button[][] | undefined;

  constructor(
    private readonly options: StartTrayOptions,
    onTurn: () => void,
  ) {
    this.trays = [t('Pages'), t('Papers')].map(
      (label) => new ChoiceTray('choices starts', label, options.pointers, onTurn, LARGER),
    );
  }

  offer(opener: Button, isByKey: boolean): void {
    const [pages, papers] = this.trays;
    const loading = this.load();
    pages.open(
      opener,
      loading.then(([buttons]) => buttons),
      { isByKey },
    );
    papers.open(
      opener,
      loading.then(([, buttons]) => buttons),
      { beside: pages },
    );
  }

  async load(): Promise<Button[][]> {
    const button = (start: Start): Button =>
      new Button('item', t(start.label), start.icon, () => this.pick(start));
    const starts = await loadStarts(this.options.views);
    this.starts ??= [true, false].map((isPage) =>
      starts.filter(({ order }) => order >= FIRST_PAGE === isPage).map(button),
    );
    return this.starts;
  }

  private pick({ command, isDark }: Start): void {
    const { choice, client, sounds, isTurned } = this.options;
    sounds.cue('page');
    if (isDark) choice.pickCovering();
    client.startPage(command(isTurned()));
  }
}
