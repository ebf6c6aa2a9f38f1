import './book.css';
import { arrow } from '../art/actions';
import { backToPainting } from '../art/gallery';
import { Button } from '../controls/button';
import { element } from '../controls/dom';
import { leadThrough } from '../controls/leading';
import { putAway } from '../grown-ups/put-away';
import { t } from '../language';
import type { Services } from '../services';
import { deckOf, type Entry } from './deck';
import { isFound } from './found';
import { showHint } from './hint';
import { HintPlayer } from './hint-player';
import { createRoom, showRoom } from './room';
import { spreadFor } from './spread';

export interface ReadingOptions {
  readonly services: Services;
  /** The cards that have been found since the book was last open, oldest first. */
  readonly fresh: ReadonlySet<string>;
}

/** The id of a card on the spread at which the book was left. */
let bookmark: string | undefined;

/** Resolves when the book has been closed. */
export async function openBook(options: ReadingOptions): Promise<void> {
  await new OpenBook(options, await deckOf(options.services.views, putAway())).show();
}

class OpenBook {
  private readonly leaves = [element('div', 'leaf'), element('div', 'leaf')];
  private readonly cover = element('div', 'cover', ...this.leaves);
  private readonly dialog: HTMLDialogElement;
  private readonly arrows: Button[];
  private readonly buttons = new Map<Entry, Button>();
  private readonly spare: HintPlayer;
  /** A card on the open spread. */
  private at: number;
  private isHinting = false;

  constructor(
    private readonly options: ReadingOptions,
    private readonly deck: readonly Entry[],
  ) {
    const { services, fresh } = options;
    const wanted = [...fresh].at(-1) ?? bookmark;
    this.at = Math.max(
      0,
      deck.findIndex(({ card }) => card.id === wanted),
    );
    this.spare = new HintPlayer(services);
    const turner = (by: number) => (): void => {
      services.sounds.cue('slide');
      this.lay(by);
    };
    this.arrows = [
      new Button('round back', t('Earlier cards'), arrow, turner(-1)),
      new Button('round', t('More cards'), arrow, turner(1)),
    ];
    const home = new Button('round home', t('Back to painting'), backToPainting, () =>
      this.dialog.close(),
    );
    const bar = element('div', 'bar', ...[home, ...this.arrows].map((each) => each.element));
    this.dialog = createRoom('book', bar, this.cover);
  }

  async show(): Promise<void> {
    const closed = showRoom(this.dialog, t('Book of discoveries'));
    const resizing = new ResizeObserver(() => this.lay());
    resizing.observe(this.cover);
    await closed;
    resizing.disconnect();
    this.spare.dispose();
    bookmark = this.deck[this.at]?.card.id;
    this.options.services.sounds.cue('page');
  }

  /** After the last page comes the first, as on a shelf. */
  private lay(turn = 0): void {
    const { cover, deck } = this;
    const { isUpright, columns, rows, cell } = spreadFor(cover.clientWidth, cover.clientHeight);
    const each = columns * rows;
    const spreads = Math.max(1, Math.ceil(deck.length / (2 * each)));
    const first = 2 * each * ((Math.floor(this.at / (2 * each)) + turn + spreads) % spreads);
    if (turn !== 0) this.at = first;
    for (const button of this.arrows) button.element.hidden = spreads === 1;
    cover.classList.toggle('upright', isUpright);
    cover.style.setProperty('--cell', `${Math.floor(cell)}px`);
    cover.style.setProperty('--columns', String(columns));
    cover.style.setProperty('--rows', String(rows));
    this.leaves.forEach((leaf, side) => {
      const entries = deck.slice(first + side * each, first + (side + 1) * each);
      leaf.replaceChildren(...entries.map((entry) => this.buttonOf(entry).element));
    });
  }

  private buttonOf(entry: Entry): Button {
    const { fresh } = this.options;
    const { id, label } = entry.card;
    let button = this.buttons.get(entry);
    if (!button) {
      const card = t(label);
      const [look, name] = isFound(id)
        ? ['found', t('{card}: found', { card })]
        : ['unfound', t('{card}: not found yet', { card })];
      button = new Button(`plate ${look}`, name, entry.picture(), () => this.hint(entry));
      button.element.classList.toggle('fresh', fresh.has(id));
      this.buttons.set(entry, button);
    }
    return button;
  }

  private async hint(entry: Entry): Promise<void> {
    if (this.isHinting) return;
    this.isHinting = true;
    const picked = await showHint(this.options.services, entry, this.spare);
    this.isHinting = false;
    if (picked.length === 0) return;
    this.dialog.close();
    leadThrough(picked);
  }
}
