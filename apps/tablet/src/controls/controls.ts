import {
  type Ingredient,
  loadTray,
  type Shelf,
  type ShelfButton,
  type ShelfItem,
  shownColour,
  type TrayChoice,
  tones,
} from '@splodge/view';
import { book } from '../art/book';
import { SHELF_LOOKS } from '../art/shelves';
import { type Choice, isItem } from '../choice';
import { t } from '../language';
import { boxOfPage, type Counts, type Layout } from '../layout';
import { Actions } from './actions';
import { Button } from './button';
import { onceDragged, showCarried } from './carry';
import { ChoiceTray } from './choice-tray';
import { element, setPicture } from './dom';
import { foldWhenDone } from './folding';
import { onLeadTo } from './leading';
import { LEVEL } from './level';
import { Paintbox } from './paintbox';
import { Slider } from './slider';
import { StartTray, type StartTrayOptions } from './start-tray';
import { Tray } from './tray';

export interface ControlsOptions extends StartTrayOptions {
  /** The app's own buttons, which come first on their shelves. */
  readonly extras: Partial<Record<Shelf, readonly Button[]>>;
  /** Hands a pointer that pressed a shelf over to the page. */
  adopt(event: PointerEvent): void;
  /** A button has been sent that acts on the whole page, and may let time pass there. */
  onPageChanged(): void;
  openGallery(): void;
  openBook(): void;
}

function tint({ style }: HTMLElement, shelf: Shelf): void {
  for (const [name, tone] of Object.entries(tones(SHELF_LOOKS[shelf].colour))) {
    style.setProperty(`--${name}`, tone);
  }
}

/** Everything round the page. It shows the `Choice`, and knows no thing by name. */
export class Controls {
  readonly element = element('div', 'controls');
  counts: Counts;
  private readonly panels: Record<keyof Counts, Tray> & { size: Slider };
  private readonly actions: Actions;
  private readonly choices: ChoiceTray;
  private readonly starts: StartTray;
  private readonly paintbox: Paintbox;
  /** Each of these functions brings one button up to date. */
  private readonly updates: (() => void)[] = [];
  /** A shelf's buttons are made when it is first opened. */
  private readonly shelves = new Map<Shelf, Button[]>();
  private readonly reminderPicture = Object.assign(new Image(), { alt: '' });
  /** The thing in hand, on its shelf's tab. It shows while the thing's own button is out of sight. */
  private readonly reminder = element('span', 'reminder', this.reminderPicture);
  private creations: readonly Button[] = [];
  private shown: Pick<Choice, 'shelf' | 'item'> | undefined;

  constructor(private readonly options: ControlsOptions) {
    const { choice, client, sounds, pointers, openGallery, openBook } = options;
    const onTurn = (): void => sounds.cue('slide');
    this.starts = new StartTray(options, onTurn);
    this.actions = new Actions(client, sounds, openGallery, this.starts);
    this.choices = new ChoiceTray(pointers, onTurn);
    this.paintbox = new Paintbox(choice, this.choices, sounds, pointers);
    this.panels = {
      tabs: new Tray('bare', t('Shelves')),
      items: new Tray('shelf', t('Things'), onTurn),
      colours: this.paintbox.tray,
      size: new Slider(choice, (size) => sounds.cue('tick', 1.6 - size)),
      actions: new Tray('bare', t('Actions')),
      book: new Tray('bare', t('Book')),
    };
    this.panels.actions.fill(this.actions.buttons);
    if (choice.catalogue.hasBook)
      this.panels.book.fill([
        new Button('round book-button', t('Book of discoveries'), book, openBook),
      ]);
    this.counts = this.stock();

    this.element.append(...Object.values(this.panels).map((panel) => panel.element));
    this.element.append(
      this.choices.element,
      this.starts.element,
      this.paintbox.dish?.element ?? '',
    );
    foldWhenDone(this.panels.items, pointers);
    choice.onChange(() => this.update());
    onLeadTo((ingredient) => this.leadTo(ingredient));
  }

  /** Call it when the choice has another catalogue, and then `place`. */
  restock(): void {
    this.updates.length = 0;
    this.shelves.clear();
    this.counts = this.stock();
  }

  place({ places, page }: Layout): void {
    for (const [name, panel] of Object.entries(this.panels)) {
      panel.place(places[name as keyof typeof places]);
    }
    this.choices.lieBeside(places);
    this.starts.lieBeside(places);
    this.paintbox.place(places.colours, boxOfPage(page));
  }

  /** Fetches every tray, so that each opens at once, and still opens if the server has gone. */
  async loadTrays(): Promise<void> {
    const { always, shelves } = this.options.choice.catalogue;
    await Promise.all([always, ...shelves.values()].flat().filter(isItem).map(loadTray));
    await this.starts.load();
  }

  /** What the child has made comes last on the animals' shelf. */
  setCreations(buttons: readonly Button[]): void {
    const own = this.shelves.get('animals')?.filter((button) => !this.creations.includes(button));
    this.creations = buttons;
    if (own) this.shelves.set('animals', [...own, ...buttons]);
    this.update();
  }

  setUndos(count: number, redos: number): void {
    this.actions.setUndos(count, redos);
  }

  private stock(): Counts {
    const { catalogue } = this.options.choice;
    const tabs = [
      ...catalogue.always.map((item) => this.itemButton('round tool', item)),
      ...[...catalogue.shelves.keys()].map((shelf) => this.tab(shelf)),
    ];
    this.panels.tabs.fill(tabs);
    this.update();
    return {
      tabs: tabs.length,
      items: Math.max(0, ...[...catalogue.shelves.values()].map((items) => items.length)),
      colours: this.paintbox.count,
      actions: this.actions.buttons.length,
      book: catalogue.hasBook ? 1 : 0,
    };
  }

  /** Puts a shelf item in the child's hand. A button acts on the whole page, so that is only shown. */
  private leadTo({ entry, colour }: Ingredient): void {
    const { choice } = this.options;
    if (colour) choice.pickColour(colour);
    if (entry !== 'level' && isItem(entry)) choice.pick(entry);
    const { shelf, label } = entry === 'level' ? LEVEL : entry;
    if (shelf === 'always' || !choice.catalogue.shelves.has(shelf)) return;
    choice.open(shelf);
    const button = this.shelves.get(shelf)?.find(({ element }) => element.ariaLabel === t(label));
    if (!button) return;
    this.panels.items.reveal(button);
    button.beckon();
  }

  private update(): void {
    const { choice } = this.options;
    const { shelf, item } = choice;
    if (shelf) {
      const buttons = this.shelves.get(shelf) ?? this.buttonsOf(shelf);
      this.shelves.set(shelf, buttons);
      this.panels.items.fill(buttons);
      tint(this.panels.items.element, shelf);
    } else this.panels.items.fill([]);
    this.panels.size.update();
    for (const update of this.updates) update();
    const { shown } = this;
    if (shelf !== shown?.shelf || item !== shown?.item) this.panels.items.revealHeld();
    if (item) setPicture(this.reminderPicture, choice.iconOf(item));
    this.shown = { shelf, item };
  }

  private buttonsOf(shelf: Shelf): Button[] {
    const { choice, extras } = this.options;
    const buttons = choice.items.map((entry) =>
      isItem(entry) ? this.itemButton('item', entry) : this.commandButton(entry),
    );
    return [...(extras[shelf] ?? []), ...buttons, ...(shelf === 'animals' ? this.creations : [])];
  }

  private commandButton({ label, icon, command, harmless }: ShelfButton): Button {
    const { choice, client, sounds, onPageChanged } = this.options;
    return new Button('item', t(label), icon(shownColour(choice.colour)), () => {
      sounds.cue('pick');
      if (harmless) return client.send(command);
      client.changePage(command);
      onPageChanged();
    });
  }

  private itemButton(look: string, item: ShelfItem): Button {
    const { choice } = this.options;
    const button = new Button(look, t(item.label), choice.iconOf(item), (event) => {
      this.take(item, undefined, event);
      if (!item.tray) return;
      if (item.shelf !== 'always') tint(this.choices.element, item.shelf);
      const buttons = loadTray(item).then((all) =>
        all.map((one, at) => this.trayButton(item, one, at)),
      );
      this.choices.open(button, buttons, !event, 'items');
    });
    button.element.classList.toggle('pinned', item === choice.catalogue.eraser);
    if (item.tray) button.element.ariaHasPopup = 'true';
    const stateNow = (): string => `${choice.colour} ${choice.materialOf(item)}`;
    let drawn = stateNow();
    this.updates.push(() => {
      button.setChosen(choice.item === item);
      button.element.classList.toggle('held', choice.item === item);
      if (drawn === stateNow()) return;
      drawn = stateNow();
      button.setArt(choice.iconOf(item));
    });
    return button;
  }

  private trayButton(item: ShelfItem, one: TrayChoice, at: number): Button {
    const { choice } = this.options;
    const take = (event?: PointerEvent): void => this.take(item, one, event);
    const button = new Button('item', t(one.label), one.icon(shownColour(choice.colour, at)), take);
    button.setChosen(choice.materialOf(item) === one.with);
    return button;
  }

  /** Puts an item in the child's hand, and lets the press that picked it carry it to the page. */
  private take(item: ShelfItem, fromTray?: TrayChoice, event?: PointerEvent): void {
    const { choice, sounds, pointers, adopt } = this.options;
    choice.pick(item, fromTray);
    sounds.cue('pick');
    if (!event || !item.draggable) return;
    const carry = (press: PointerEvent): void => {
      this.choices.close();
      adopt(press);
      showCarried(choice.iconOf(item), press, pointers);
    };
    // The page lies under a tray or an unfolded shelf, and a tap that only picks must put nothing on it.
    if (item.tray || this.panels.items.isUnfolded) onceDragged(event, carry);
    else carry(event);
  }

  private tab(shelf: Shelf): Button {
    const { choice, sounds } = this.options;
    const { label, art } = SHELF_LOOKS[shelf];
    const button = new Button('tab', t(label), art, () => {
      choice.open(shelf);
      this.panels.items.unfold();
      sounds.cue('shelf');
    });
    tint(button.element, shelf);
    this.updates.push(() => {
      button.setChosen(choice.shelf === shelf);
      if (choice.item?.shelf === shelf) button.element.append(this.reminder);
    });
    return button;
  }
}
