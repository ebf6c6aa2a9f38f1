import { loadTray } from '@splodge/view';
import { book } from '../art/book';
import { isItem } from '../choice';
import { t } from '../language';
import { boxOfPage, type Counts, type Layout } from '../layout';
import { Actions } from './actions';
import { Button } from './button';
import { ChoiceTray } from './choice-tray';
import { element } from './dom';
import { Guide } from './guide';
import { Paintbox } from './paintbox';
import { Shelves } from './shelves';
import { Slider } from './slider';
import { StartTray, type StartTrayOptions } from './start-tray';
import type { ThingOptions } from './thing-buttons';
import { Tray } from './tray';

export interface ControlsOptions extends StartTrayOptions, ThingOptions {
  openGallery(): void;
  openBook(): void;
  /** The peg of the child in hand, if there are several children. */
  pegs(): Button[];
}

/** Everything round the page. It shows the `Choice`. */
export class Controls {
  readonly element = element('div', 'controls');
  private readonly shelves: Shelves;
  private readonly paintbox: Paintbox;
  private readonly moreColours: ChoiceTray;
  private readonly slider: Slider;
  private readonly actions: Actions;
  private readonly undos = new Tray('bare', t('Undo and redo'));
  private readonly others = new Tray('bare', t('Actions'));
  private readonly book: readonly Button[];
  private readonly starts: StartTray;
  private readonly guide: Guide;

  constructor(private readonly options: ControlsOptions) {
    const { choice, client, sounds, pointers, openGallery, openBook } = options;
    const onTurn = (): void => sounds.cue('slide');
    this.shelves = new Shelves(options, onTurn);
    this.moreColours = new ChoiceTray('choices', t('More colours'), pointers, onTurn);
    this.paintbox = new Paintbox(choice, this.moreColours, sounds, pointers);
    this.slider = new Slider(choice, (size) => sounds.cue('tick', 1.6 - size));
    this.starts = new StartTray(options, onTurn);
    this.actions = new Actions(client, sounds, openGallery, this.starts);
    this.book = choice.catalogue.hasBook
      ? [new Button('round book-button', t('Book of discoveries'), book, openBook)]
      : [];
    this.guide = new Guide(choice, this.shelves, this.element);
    this.undos.fill(this.actions.undoing);
    choice.onChange(() => this.slider.update());

    const { paintbox, moreColours, slider, undos, others, starts, guide } = this;
    const rest = [paintbox.tray, moreColours, paintbox.dish, slider, undos, others];
    this.element.append(
      ...this.shelves.elements,
      ...[...rest, ...starts.trays, guide].flatMap((part) => part?.element ?? []),
    );
  }

  get counts(): Counts {
    const undos = this.actions.undoing.length;
    const actions = this.actions.buttons.length + this.book.length + this.options.pegs().length;
    return {
      ...this.shelves.stock.counts,
      colours: this.paintbox.count,
      undos: [undos, undos],
      actions: [actions, actions],
    };
  }

  /** Call it when the choice has another catalogue, and then `place`. */
  restock(): void {
    this.shelves.restock();
    this.guide.show([]);
  }

  place(layout: Layout): void {
    const { places, page } = layout;
    for (const tray of [this.moreColours, ...this.starts.trays]) tray.lieIn(layout);
    this.shelves.place(layout);
    this.paintbox.place(places.colours, boxOfPage(page));
    this.slider.place(places.size);
    this.undos.place(places.undos);
    this.others.fill([...this.actions.buttons, ...this.book, ...this.options.pegs()]);
    this.others.place(places.actions);
    this.guide.place(layout);
  }

  /** Fetches every tray, so that each opens at once, and still opens if the server has gone. */
  async loadTrays(): Promise<void> {
    const { always, shelves } = this.options.choice.catalogue;
    await Promise.all([always, ...shelves.values()].flat().filter(isItem).map(loadTray));
    await this.starts.load();
  }

  setCreations(buttons: readonly Button[]): void {
    this.shelves.setCreations(buttons);
  }

  /** Draws the eye to the gallery, where a page has just gone. */
  showFiled(): void {
    this.actions.gallery.beckon();
  }

  setUndos(count: number, redos: number): void {
    this.actions.setUndos(count, redos);
  }
}
