import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { arrow } from '../art/actions';
import { backToPainting, padlock, pictures } from '../art/gallery';
import { Button } from '../controls/button';
import { element } from '../controls/dom';
import { play } from '../film/art';
import { openCinema } from '../film/cinema';
import { openGate } from '../grown-ups/gate';
import { openRoom, type RoomOptions } from '../grown-ups/room';
import { t } from '../language';
import { causeOf, showNotice } from '../messages';
import type { PageKey } from './album';
import { cover } from './cover';
import { gridFor } from './grid';
import { nameOf, thumbnailOf } from './thumbnail';

/** Covers the table with every page. Resolves when it has gone, and the renderer is free again. */
export function openGallery(options: RoomOptions): Promise<void> {
  return new Promise((resolve) => new Gallery(options, resolve).open());
}

class Gallery {
  private readonly wall = element('div', 'wall');
  private readonly dialog = element('dialog', 'gallery');
  private readonly resizing = new ResizeObserver(() => this.layOut());
  private readonly arrows: Button[];
  /** None until they are listed, so that no picture moves from under a finger. */
  private keys: PageKey[] = [];
  private turns = 0;
  private isLeaving = false;

  constructor(
    private readonly options: RoomOptions,
    private readonly onGone: () => void,
  ) {
    const turner = (by: number) => (): void => {
      options.sounds.cue('slide');
      this.turns += by;
      this.layOut();
    };
    this.arrows = [
      new Button('round back', t('Newer pictures'), arrow, turner(-1)),
      new Button('round', t('Older pictures'), arrow, turner(1)),
    ];
    for (const button of this.arrows) button.element.hidden = true;
    const buttons = [
      new Button('round home', t('Back to painting'), backToPainting, () => this.leave('in-hand')),
      ...this.arrows,
      new Button('round lock', t('For grown-ups'), padlock, () => this.admitGrownUp()),
    ];
    this.dialog.append(element('div', 'bar', ...buttons.map((each) => each.element)), this.wall);
  }

  open(): void {
    const { dialog, options } = this;
    options.sounds.cue('shelf');
    dialog.addEventListener('close', () => this.leave('in-hand'));
    cover(dialog, t('Gallery'));
    this.resizing.observe(this.wall);
    this.followStore(true);
    this.refresh();
  }

  private followStore(isFollowing: boolean): void {
    this.options.albums.inHand.store.onFiled = isFollowing ? () => this.refresh() : undefined;
  }

  private async refresh(hasChanged = false): Promise<void> {
    const { keys } = await this.options.albums.inHand.list();
    // Laying out again replaces every button, even one that is under a finger.
    if (!hasChanged && keys.join() === this.keys.join()) return;
    this.keys = keys;
    this.layOut();
  }

  /** After the last page comes the first, as on a shelf. */
  private layOut(): void {
    const { wall, keys } = this;
    if (this.isLeaving || keys.length === 0) return;
    // In an upright window the pictures are turned, as the page is.
    const isTurned = innerHeight > innerWidth;
    const shape = isTurned ? PAGE_HEIGHT / PAGE_WIDTH : PAGE_WIDTH / PAGE_HEIGHT;
    const { columns, rows, width } = gridFor(
      wall.clientWidth,
      wall.clientHeight,
      keys.length,
      shape,
    );
    wall.classList.toggle('turned', isTurned);
    const each = columns * rows;
    const walls = Math.ceil(keys.length / each);
    const first = each * (((this.turns % walls) + walls) % walls);
    for (const button of this.arrows) button.element.hidden = walls === 1;
    wall.style.setProperty('--cell', `${Math.floor(width)}px`);
    wall.replaceChildren(
      ...keys.slice(first, first + each).map((key, at) => this.frame(key, nameOf(first + at))),
    );
  }

  /** A picture, with the button for its film at the corner. */
  private frame(key: PageKey, name: string): HTMLElement {
    const { albums, sounds } = this.options;
    const album = albums.inHand;
    const sheet = new Button('sheet', name, pictures, () => this.leave(key));
    sheet.setFace(thumbnailOf(album.thumbnail(key, () => sheet.element.isConnected)));
    sheet.element.classList.toggle('in-hand', key === 'in-hand');
    const watch = new Button(
      'round watch',
      t('{page}: watch it again', { page: name }),
      play,
      () => {
        if (!this.isLeaving) openCinema(album, key, sounds);
      },
    );
    return element('div', 'hung', sheet.element, watch.element);
  }

  private async admitGrownUp(): Promise<void> {
    if (this.isLeaving) return;
    this.options.sounds.cue('pick');
    if (!(await openGate())) return;
    this.followStore(false);
    await openRoom(this.options);
    this.followStore(true);
    // The page in hand may have been deleted, or its child removed.
    await this.refresh(true);
  }

  private async leave(key: PageKey): Promise<void> {
    if (this.isLeaving) return;
    this.isLeaving = true;
    const { albums, sounds } = this.options;
    sounds.cue('page');
    this.followStore(false);
    this.resizing.disconnect();
    try {
      if (key !== 'in-hand') await albums.inHand.takeUp(key);
    } catch (error) {
      showNotice(
        t('That page cannot be opened, and has been kept as it is: {cause}.', {
          cause: causeOf(error),
        }),
      );
    }
    await albums.close().catch(console.warn);
    this.dialog.close();
    this.dialog.remove();
    this.onGone();
  }
}
