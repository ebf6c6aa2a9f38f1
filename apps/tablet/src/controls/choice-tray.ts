import type { Pointers } from '@splodge/host';
import { t } from '../language';
import { beside, type Layout } from '../layout';
import { causeOf, showNotice } from '../messages';
import { ARROWS } from './arrows';
import type { Button } from './button';
import { onPress } from './folding';
import { Tray } from './tray';

/** Presses that leave it open: on its rim, which is a near miss, or on one of its arrows. */
const KEEPS_OPEN = '.choices, .choices .arrow';

type Neighbour = 'items' | 'colours';

/** The choices that a button opens. They lie over the page until the next press. */
export class ChoiceTray extends Tray {
  /** It is set from the press, so a tray that is still loading can be called off. */
  private opener: Button | undefined;
  private places: Layout['places'] | undefined;
  private panel: Neighbour = 'items';

  constructor(pointers: Pointers, onTurn: () => void) {
    super('shelf choices', t('Choices'), onTurn);
    this.isWide = true;
    onPress(pointers, (target) => {
      if (target !== this.opener?.element && !target.matches?.(KEEPS_OPEN)) this.close();
    });
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && this.close());
    this.element.addEventListener('keydown', (event) => this.moveFocus(event));
  }

  lieBeside(places: Layout['places']): void {
    this.places = places;
    this.place(beside(places[this.panel], this.panel === 'colours' && places.colours.isUpright));
  }

  /** `panel` is the one that the `opener` is in. */
  async open(
    opener: Button,
    loading: Promise<readonly Button[]>,
    isByKey: boolean,
    panel: Neighbour,
  ): Promise<void> {
    if (opener !== this.opener) this.close();
    this.opener = opener;
    this.panel = panel;
    this.element.classList.toggle('of-pans', panel === 'colours');
    if (this.places) this.lieBeside(this.places);
    try {
      const buttons = await loading;
      if (opener !== this.opener) return;
      const chosen = buttons.find(({ element }) => element.ariaPressed === 'true') ?? buttons[0];
      this.fill(buttons);
      this.reveal(chosen);
      opener.element.ariaExpanded = 'true';
      if (isByKey) chosen.element.focus();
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
