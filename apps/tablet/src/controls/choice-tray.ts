import type { Pointers } from '@splodge/host';
import { t } from '../language';
import type { Layout } from '../layout';
import { causeOf, showNotice } from '../messages';
import { FULLEST, placeBeside, placeTray } from '../tray-place';
import { ARROWS } from './arrows';
import type { Button } from './button';
import { onPress } from './presses';
import { Tray } from './tray';

/** Presses that leave a tray open: on any tray's rim, which is a near miss, or on an arrow. */
const KEEPS_OPEN = '.opened, .opened .arrow';
/** CSS px. Buttons smaller than this are a phone's, which has no room for larger ones. */
const TABLET = 64;

export interface Opening {
  readonly isByKey?: boolean;
  /** A tray that it should not cover. */
  readonly beside?: ChoiceTray;
  /** It only saves a tap, so it stays shut if it would cover the tray that it is beside. */
  readonly isUnasked?: boolean;
  /** The button that must show. The default is the chosen one, or the first. */
  readonly showing?: Button;
}

/** The choices that a button opens. They lie over the page until the next press. */
export class ChoiceTray extends Tray {
  protected override most = FULLEST;
  /** It is set from the press, so a tray that is still loading can be called off. */
  private opener: Button | undefined;
  private layout: Layout | undefined;
  /** The press that is being heard has opened it, and so must not close it. */
  private isFresh = false;

  /** On a tablet its buttons are `larger` times the table's. */
  constructor(
    look: string,
    label: string,
    pointers: Pointers,
    onTurn: () => void,
    private readonly larger = 1.1,
  ) {
    super(`shelf opened ${look}`, label, onTurn);
    const forgetOpening = (): void => {
      this.isFresh = false;
    };
    onPress(pointers, forgetOpening, true);
    onPress(pointers, (target) => this.isFresh || this.hear(target));
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && this.close());
    this.element.addEventListener('keydown', (event) => this.moveFocus(event));
  }

  lieIn(layout: Layout): void {
    this.layout = layout;
    this.close();
  }

  async open(
    opener: Button,
    offered: readonly Button[] | Promise<readonly Button[]>,
    { isByKey, isUnasked, beside, showing }: Opening = {},
  ): Promise<void> {
    if (opener !== this.opener) this.close();
    this.opener = opener;
    this.isFresh = true;
    try {
      const buttons = offered instanceof Promise ? await offered : offered;
      if (opener !== this.opener || !this.layout || buttons.length === 0) return;
      const { least, roomy, rim, gap } = this.layout.places.tabs;
      const metrics = { least, roomy: roomy * (least < TABLET ? 1 : this.larger), rim, gap };
      const from = opener.element.getBoundingClientRect();
      const other = beside?.opener && beside.where;
      const { clearing } = this.layout;
      const clear = other && placeBeside(other, clearing, buttons.length, metrics, from);
      if (isUnasked && !clear) return;
      this.place(clear ?? placeTray(clearing, buttons.length, metrics, from));
      this.element.classList.remove('alone');
      this.fill(buttons);
      const first = showing ?? buttons.find(({ isChosen }) => isChosen) ?? buttons[0];
      this.reveal(first);
      opener.element.ariaExpanded = 'true';
      if (isByKey) first.element.focus();
    } catch (error) {
      showNotice(t('That did not open: {cause}.', { cause: causeOf(error) }));
    }
  }

  close(): void {
    if (!this.opener) return;
    if (this.element.contains(document.activeElement)) this.opener.element.focus();
    this.opener.element.ariaExpanded = 'false';
    this.opener = undefined;
    this.fill([]);
  }

  private hear(target: Element): void {
    if (target.matches?.(KEEPS_OPEN)) return;
    const isOwn = target.parentNode === this.element;
    if (isOwn && target.matches('.repeats')) {
      this.element.classList.add('alone');
      for (const each of this.element.children) each.classList.toggle('staying', each === target);
    } else if (!isOwn || !target.ariaHasPopup) this.close();
  }

  /** An arrow key goes to the next button that way, and does not tip the page. */
  private moveFocus(event: KeyboardEvent): void {
    const way = ARROWS.get(event.key);
    if (!way) return;
    event.stopPropagation();
    const { x, y, width, height } = (event.target as Element).getBoundingClientRect();
    const next = document.elementFromPoint(x + width * (0.5 + way.x), y + height * (0.5 + way.y));
    if (this.element.contains(next)) (next as HTMLElement).focus();
  }
}
