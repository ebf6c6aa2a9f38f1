import type { Pointers } from '@splodge/host';
import { art, tones } from '@splodge/view';
import { Button } from '../controls/button';
import { t } from '../language';
import type { Services } from '../services';
import { children, childWith, isShared, lastChild, onChildrenChange } from './children';
import { eraseRemoved } from './erase';
import type { Turns } from './turns';

/** The pegs' pictures and their board, which a device with one child never needs. */
const loadPegs = () => import('./peg-board');

export interface SharingOptions extends Omit<Services, 'views'> {
  readonly turns: Turns;
  readonly pointers: Pointers;
  /** Runs this while the world stands still, unless a room is open already. */
  visit(room: () => Promise<void>): Promise<void>;
  /** Another child has the table, or `buttons` has changed. */
  onChange(): void;
}

/** Shows whose turn it is, and hands the table from one child to the next. */
export class Sharing {
  /** The peg of the child in hand, which opens the pegs. With one child there is none. */
  buttons: Button[] = [];
  private readonly peg: Button;

  constructor(private readonly options: SharingOptions) {
    const { turns, sounds } = options;
    this.peg = new Button('round peg-button', t('Pegs'), art([0, 0, 64, 64], ''), () =>
      this.pause(async () =>
        (await loadPegs()).openPegBoard(turns.child, sounds, (child) => this.take(child)),
      ),
    );
    turns.onSwitched = () => {
      this.showPeg();
      options.onChange();
    };
    onChildrenChange(() => this.follow());
    this.showPeg();
    eraseRemoved().catch(console.warn);
  }

  /** Catches up with the list of children, which another tab may have changed. Call it as a room closes too. */
  follow(): void {
    const { turns, root, display, onChange } = this.options;
    const before = this.buttons.length;
    this.showPeg();
    if (this.buttons.length !== before) onChange();
    if (children().some(({ id }) => id === turns.child)) return;
    this.pause(async () => {
      root.inert = true;
      await this.take(lastChild()).finally(() => {
        root.inert = display.isLost;
      });
    });
  }

  /** A line that is being drawn ends where it has got to, so that none of it lands on the next child's page. */
  private pause(work: () => Promise<void>): Promise<void> {
    this.options.pointers.keepOnly(() => false);
    return this.options.visit(work);
  }

  private async take(child: string): Promise<void> {
    const { turns, client, display, pointers } = this.options;
    if (child === turns.child) return;
    pointers.keepOnly(() => false);
    await turns.switchTo(child);
    // Otherwise the last child's picture would show until the world's next frame.
    display.apply(await client.ask('picture'));
  }

  private showPeg(): void {
    this.buttons = isShared() ? [this.peg] : [];
    if (isShared()) this.dressPeg().catch(console.warn);
  }

  private async dressPeg(): Promise<void> {
    const { labelOf, pegOf } = await loadPegs();
    const child = childWith(this.options.turns.child);
    const { art, colour } = pegOf(child.peg);
    const { element } = this.peg;
    this.peg.setArt(art);
    element.style.setProperty('--rim', colour);
    element.style.setProperty('--outline', tones(colour).outline);
    element.setAttribute('aria-description', labelOf(child));
  }
}
