import type { Client, Pointers } from '@splodge/host';
import { type ShelfButton, type ShelfItem, shownColour, type TrayChoice } from '@splodge/view';
import { type Choice, type Entry, isItem } from '../choice';
import type { Thing } from '../grown-ups/put-away';
import { t } from '../language';
import type { Sounds } from '../sounds';
import { Button } from './button';
import { onceDragged, showCarried } from './carry';
import { showRunningOut } from './running-out';

export interface ThingOptions {
  readonly choice: Choice;
  readonly client: Client;
  readonly sounds: Sounds;
  readonly pointers: Pointers;
  /** The app's own things, and their buttons. */
  readonly extras: ReadonlyMap<Thing, Button>;
  /** Hands a pointer that pressed a shelf over to the page. */
  adopt(event: PointerEvent): void;
  /** A button has been sent that acts on the whole page, and may let time pass there. */
  onPageChanged(): void;
}

export interface ThingListener {
  /** It has been picked or pressed, from its own button or from its tray. */
  onUse(thing: Thing): void;
  openTray(item: ShelfItem, isByKey: boolean): void;
  /** It is on its way to the page. */
  onCarry(): void;
}

/** The one button of each thing, wherever it stands. It is made when it is first shown. */
export class ThingButtons {
  private readonly buttons: Map<Thing, Button>;
  /** For each item's button, the colour and material that it was last drawn with. */
  private readonly drawn = new Map<ShelfItem, string>();

  constructor(
    private readonly options: ThingOptions,
    private readonly listener: ThingListener,
  ) {
    this.buttons = new Map(options.extras);
    for (const [thing, button] of options.extras) button.onPress = () => listener.onUse(thing);
  }

  of(thing: Thing): Button {
    const entry = thing as Entry;
    const button =
      this.buttons.get(thing) ??
      (isItem(entry) ? this.itemButton(entry) : this.commandButton(entry));
    this.buttons.set(thing, button);
    if (isItem(entry)) this.refresh(entry, button);
    return button;
  }

  hasTray(item: ShelfItem): boolean {
    return !!item.tray || this.options.choice.catalogue.behind.has(item);
  }

  update(): void {
    for (const item of this.drawn.keys()) this.of(item);
  }

  choiceButton(item: ShelfItem, one: TrayChoice, at: number): Button {
    const { choice } = this.options;
    const take = (event?: PointerEvent): void => this.take(item, one, event);
    const button = new Button('item', t(one.label), one.icon(shownColour(choice.colour, at)), take);
    button.setChosen(choice.materialOf(item) === one.with);
    return button;
  }

  /** Puts an item in the child's hand, and lets the press that picked it carry it to the page. */
  take(item: ShelfItem, fromTray?: TrayChoice, event?: PointerEvent): void {
    const { choice, sounds, pointers, adopt } = this.options;
    choice.pick(item, fromTray);
    sounds.cue('pick');
    this.listener.onUse(item);
    if (!event || !item.draggable) return;
    // The page lies under an open shelf, and a tap that only picks must put nothing on it.
    onceDragged(event, (press) => {
      this.listener.onCarry();
      adopt(press);
      showCarried(choice.iconOf(item), press, pointers);
    });
  }

  private refresh(item: ShelfItem, button: Button): void {
    const { choice } = this.options;
    button.setChosen(choice.item === item);
    button.element.classList.toggle('held', choice.item === item);
    showRunningOut(button.element, item.tool);
    button.element.ariaHasPopup = this.hasTray(item) ? 'true' : null;
    const state = `${choice.colour} ${choice.materialOf(item)}`;
    if (this.drawn.get(item) !== state) button.setArt(choice.iconOf(item));
    this.drawn.set(item, state);
  }

  private itemButton(item: ShelfItem): Button {
    return new Button('item', t(item.label), this.options.choice.iconOf(item), (event) => {
      this.take(item, undefined, event);
      if (this.hasTray(item)) this.listener.openTray(item, !event);
    });
  }

  private commandButton(entry: ShelfButton): Button {
    const { choice, client, sounds, onPageChanged } = this.options;
    const { label, icon, command, harmless } = entry;
    const look = harmless ? 'item repeats' : 'item';
    return new Button(look, t(label), icon(shownColour(choice.colour)), () => {
      sounds.cue('pick');
      this.listener.onUse(entry);
      if (harmless) return client.send(command);
      client.changePage(command);
      onPageChanged();
    });
  }
}
