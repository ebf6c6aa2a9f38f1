import type { Client, Pointers } from '@splodge/host';
import type { Start, View } from '@splodge/view';
import type { Choice } from '../choice';
import { t } from '../language';
import type { Place } from '../layout';
import type { Sounds } from '../sounds';
import { Button } from './button';
import { ChoiceTray } from './choice-tray';

/** A page's picture needs a larger button than a jar does. A phone, whose buttons are under `from` px, has no room. */
const LARGER = { by: 1.5, from: 64 };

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

/** The papers and pages that New page offers. They lie over the blank sheet until the next press. */
export class StartTray extends ChoiceTray {
  private starts: Button[] | undefined;

  constructor(
    private readonly options: StartTrayOptions,
    onTurn: () => void,
  ) {
    super(options.pointers, onTurn);
    this.element.ariaLabel = t('Papers and pages');
    this.element.classList.add('starts');
    this.element.hidden = true;
  }

  override place(where: Place): void {
    const scale = where.least < LARGER.from ? 1 : LARGER.by;
    super.place({ ...where, least: scale * where.least, roomy: scale * where.roomy });
  }

  offer(opener: Button, isByKey: boolean): void {
    if (this.options.views.some(({ starts }) => starts))
      this.open(opener, this.load(), isByKey, 'items');
  }

  async load(): Promise<Button[]> {
    const button = (start: Start): Button =>
      new Button('item', t(start.label), start.icon, () => this.pick(start));
    this.starts ??= (await loadStarts(this.options.views)).map(button);
    return this.starts;
  }

  private pick({ command, isDark }: Start): void {
    const { choice, client, sounds, isTurned } = this.options;
    sounds.cue('page');
    if (isDark) choice.pickCovering();
    client.startPage(command(isTurned()));
  }
}
