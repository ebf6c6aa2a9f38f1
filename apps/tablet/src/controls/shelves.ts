import { loadTray, type Shelf, type ShelfItem, tones } from '@splodge/view';
import { SHELF_LOOKS } from '../art/shelves';
import { type Entry, isItem } from '../choice';
import type { Thing } from '../grown-ups/put-away';
import { t } from '../language';
import { capacityOf, type Layout } from '../layout';
import { Stock } from '../stock';
import { Button } from './button';
import { ChoiceTray } from './choice-tray';
import { element, setPicture } from './dom';
import { showRunningOut } from './running-out';
import { ThingButtons, type ThingOptions } from './thing-buttons';
import { Tray } from './tray';

function tint({ style }: HTMLElement, shelf: Thing['shelf']): void {
  const { colour } = SHELF_LOOKS[shelf === 'always' ? 'paints' : shelf];
  for (const [name, tone] of Object.entries(tones(colour))) style.setProperty(`--${name}`, tone);
}

/** The tools that stand on the table, the shelves' tabs, and what those open. It knows no thing by name. */
export class Shelves {
  /** In the order in which a keyboard comes to them. */
  readonly elements: readonly HTMLElement[];
  stock: Stock;
  /** What the child has made, which comes last on the animals' shelf. */
  private creations: readonly Button[] = [];
  onUse: ((thing: Thing) => void) | undefined;
  private readonly tools = new Tray('shelf', t('Tools'));
  private readonly tabs = new Tray('bare', t('Shelves'));
  private readonly shelf: ChoiceTray;
  private readonly choices: ChoiceTray;
  private readonly buttons: ThingButtons;
  private readonly tabButtons = new Map<Shelf, Button>();
  private readonly reminderPicture = Object.assign(new Image(), { alt: '' });
  /** The thing in hand, on its shelf's tab. It shows while the thing's own button is out of sight. */
  private readonly reminder = element('span', 'reminder', this.reminderPicture);
  private onTable: readonly Thing[] = [];
  private pointedAt: Thing | undefined;
  private starred: Button[] = [];

  constructor(
    private readonly options: ThingOptions,
    onTurn: () => void,
  ) {
    const { choice, pointers, extras } = options;
    // It is made first, and so closes first: the focus goes back to its item, and from there to the tab.
    this.choices = new ChoiceTray('choices', t('Choices'), pointers, onTurn);
    this.shelf = new ChoiceTray('things', t('Things'), pointers, onTurn);
    this.elements = [this.tools, this.tabs, this.shelf, this.choices].map((tray) => tray.element);
    this.buttons = new ThingButtons(options, {
      onUse: (thing) => this.onUse?.(thing),
      openTray: (item, isByKey) => this.openTray(item, isByKey),
      onCarry: () => this.close(),
    });
    this.stock = new Stock(choice.catalogue, [...extras.keys()]);
    tint(this.tools.element, 'always');
    choice.onChange(() => this.update());
  }

  /** Call it when the choice has another catalogue, and then `place`. */
  restock(): void {
    this.stock = new Stock(this.options.choice.catalogue, [...this.options.extras.keys()]);
  }

  place(layout: Layout): void {
    const { stock, buttons } = this;
    for (const tray of [this.choices, this.shelf]) tray.lieIn(layout);
    const tools = stock.tools.slice(0, capacityOf(layout.places.tools));
    this.onTable = [...tools, ...stock.loose];
    const shelves = [...stock.shelves.keys()].filter((shelf) => this.thingsOn(shelf).length > 0);
    this.tools.fill(tools.map((thing) => buttons.of(thing)));
    this.tabs.fill([
      ...stock.loose.map((thing) => buttons.of(thing)),
      ...shelves.map((shelf) => this.tabOf(shelf)),
    ]);
    this.tools.place(layout.places.tools);
    this.tabs.place(layout.places.tabs);
    this.pointAt(this.pointedAt);
    this.update();
  }

  setCreations(buttons: readonly Button[]): void {
    this.creations = buttons;
    if (this.tabButtons.get('animals')?.element.ariaExpanded === 'true')
      this.openShelf('animals', false);
  }

  /** Shows where a thing is kept, and puts it in the child's hand. A button acts at once, so that is only shown. */
  leadTo(thing: Thing, isByKey: boolean): void {
    const entry = thing as Entry;
    if (isItem(entry)) this.buttons.take(entry);
    const [tab, front] = this.wayTo(thing);
    if (tab && thing.shelf !== 'always') this.openShelf(thing.shelf, isByKey, front);
    else if (isByKey) this.buttons.of(thing).element.focus();
    this.buttons.of(thing).beckon();
  }

  /** Puts a star on each button that leads to a thing. */
  pointAt(thing: Thing | undefined): void {
    for (const { element } of this.starred) element.classList.remove('next-step');
    this.pointedAt = thing;
    const [tab, front] = thing ? this.wayTo(thing) : [];
    const things = thing && front ? [front, thing] : [];
    this.starred = [...(tab ? [tab] : []), ...things.map((each) => this.buttons.of(each))];
    for (const { element } of this.starred) element.classList.add('next-step');
  }

  /** The tab to press, unless it is on the table, and then the thing itself or the item that it is behind. */
  private wayTo(thing: Thing): [Button | undefined, Thing] {
    const { behind } = this.options.choice.catalogue;
    const front = [...behind].find(([, all]) => all.some((each) => each === thing))?.[0] ?? thing;
    const isOnTable = front.shelf === 'always' || this.onTable.includes(front);
    return [isOnTable ? undefined : this.tabOf(front.shelf as Shelf), front];
  }

  private thingsOn(shelf: Shelf): Thing[] {
    return (this.stock.shelves.get(shelf) ?? []).filter((thing) => !this.onTable.includes(thing));
  }

  private tabOf(shelf: Shelf): Button {
    let tab = this.tabButtons.get(shelf);
    if (!tab) {
      const { label, art } = SHELF_LOOKS[shelf];
      tab = new Button('tab', t(label), art, (event) => {
        this.options.sounds.cue('shelf');
        this.openShelf(shelf, !event);
      });
      Object.assign(tab.element, { ariaHasPopup: 'true', ariaExpanded: 'false' });
      tint(tab.element, shelf);
      this.tabButtons.set(shelf, tab);
    }
    return tab;
  }

  /** If the thing in hand came from a tray here, that opens too, so the next letter of a name is two taps away. */
  private openShelf(shelf: Shelf, isByKey: boolean, showing?: Thing): void {
    const things = this.thingsOn(shelf);
    const buttons = things.map((thing) => this.buttons.of(thing));
    if (shelf === 'animals') buttons.push(...this.creations);
    tint(this.shelf.element, shelf);
    this.choices.close();
    this.shelf.open(this.tabOf(shelf), buttons, {
      isByKey,
      showing: showing && this.buttons.of(showing),
    });
    const { item } = this.options.choice;
    const front = item && (this.wayTo(item)[1] as ShelfItem);
    const isFromTray = front && things.includes(front) && (front.tray || front !== item);
    if (isFromTray && !this.buttons.of(front).element.hidden) this.openTray(front, false, true);
  }

  private openTray(item: ShelfItem, isByKey: boolean, isUnasked = false): void {
    const { buttons } = this;
    const behind = this.options.choice.catalogue.behind.get(item) ?? [];
    const offered = loadTray(item).then((choices) => [
      ...choices.map((one, at) => buttons.choiceButton(item, one, at)),
      ...behind.map((each) => buttons.of(each)),
    ]);
    tint(this.choices.element, item.shelf);
    this.choices.open(buttons.of(item), offered, { isByKey, isUnasked, beside: this.shelf });
  }

  private close(): void {
    this.choices.close();
    this.shelf.close();
  }

  private update(): void {
    const { choice } = this.options;
    this.buttons.update();
    const [tab] = choice.item ? this.wayTo(choice.item) : [];
    if (!tab || !choice.item) this.reminder.remove();
    else {
      setPicture(this.reminderPicture, choice.iconOf(choice.item));
      showRunningOut(this.reminderPicture, choice.item.tool);
      if (this.reminder.parentNode !== tab.element) tab.element.append(this.reminder);
    }
  }
}
