import type { PointerHolding } from '@splodge/host';
import { DEFAULT_SIZE } from '@splodge/kernel';
import {
  type Art,
  type ColourMixer,
  PALETTE,
  SHELVES,
  type Shelf,
  type ShelfButton,
  type ShelfItem,
  type Swatch,
  shownColour,
  type TrayChoice,
  type View,
} from '@splodge/view';
import { isOut, type Stowable } from './grown-ups/put-away';

export type { Stowable };

export type Entry = ShelfItem | ShelfButton;

export function isItem(entry: Entry): entry is ShelfItem {
  return 'tool' in entry;
}

/** All that the plugins offer to pick from. */
export interface Catalogue {
  readonly always: readonly ShelfItem[];
  /** Only the shelves that have something on them. */
  readonly shelves: ReadonlyMap<Shelf, readonly Entry[]>;
  /** Those on the shelves that stand on the table if there is room, the likeliest first. */
  readonly handy: readonly ShelfItem[];
  /** What is in an item's tray, and not on its shelf. */
  readonly behind: ReadonlyMap<Entry, readonly ShelfItem[]>;
  readonly putAway: readonly Stowable[];
  readonly swatches: readonly Swatch[];
  readonly mixColours: ColourMixer | undefined;
  /** What a pen's eraser end uses, even if it is put away. */
  readonly eraser: ShelfItem | undefined;
  /** Whether there are any cards for a book of discoveries. */
  readonly hasBook: boolean;
}

/** Every item and button, in order. */
export function entriesOf(views: readonly View[]): Entry[] {
  return views
    .flatMap((view) => [...(view.shelf ?? []), ...(view.buttons ?? [])])
    .sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
}

export function catalogueOf(views: readonly View[], putAway: readonly Stowable[] = []): Catalogue {
  const entries = entriesOf(views).filter((entry) => isOut(entry, putAway));
  const items = entries.filter(isItem);
  const behind = new Map<Entry, ShelfItem[]>();
  for (const item of items) {
    const front = items.find(({ id, behind }) => id === item.behind && !behind);
    if (front) behind.set(front, [...(behind.get(front) ?? []), item]);
  }
  const hidden: Entry[] = [...behind.values()].flat();
  const on = (shelf: Entry['shelf']): Entry[] =>
    entries.filter((entry) => entry.shelf === shelf && !hidden.includes(entry));
  return {
    always: on('always').filter(isItem),
    shelves: new Map(
      SHELVES.filter((shelf) => on(shelf).length).map((shelf) => [shelf, on(shelf)]),
    ),
    handy: items
      .filter(({ handy, shelf }) => handy !== undefined && shelf !== 'always')
      .sort((a, b) => (a.handy ?? 0) - (b.handy ?? 0)),
    behind,
    putAway,
    swatches: views.flatMap((view) => view.swatches ?? []),
    mixColours: views.find((view) => view.mixColours)?.mixColours,
    eraser: views.flatMap((view) => view.shelf ?? []).find((item) => item.onEraserEnd),
    hasBook: views.some((view) => view.cards),
  };
}

/** What the child has picked. A finger keeps what it came down with. */
export class Choice {
  item: ShelfItem | undefined;
  /** `#rrggbb`, or the rainbow. */
  colour: string;
  size = DEFAULT_SIZE;
  private isDipped = false;
  private lastColoured: ShelfItem | undefined;
  /** What was last taken from each item's tray. */
  private readonly taken = new Map<ShelfItem, TrayChoice>();
  private readonly listeners: (() => void)[] = [];

  constructor(public catalogue: Catalogue) {
    this.colour = catalogue.swatches[0]?.colour ?? PALETTE.ink;
    this.restock(catalogue);
  }

  /** Starts again from the first thing on offer, since what was in hand may have been put away. */
  restock(catalogue: Catalogue): void {
    this.catalogue = catalogue;
    const items = [...catalogue.shelves.values(), catalogue.always].flat().filter(isItem);
    [this.item] = items;
    this.lastColoured = items.find((item) => item.coloured);
  }

  get holding(): PointerHolding | undefined {
    return this.holdingFor(false);
  }

  holdingFor(isEraserEnd: boolean): PointerHolding | undefined {
    const { colour, size } = this;
    const item = isEraserEnd ? this.catalogue.eraser : this.item;
    if (!item) return undefined;
    const material = this.materialOf(item);
    return {
      tool: item.tool,
      ...(material && { with: material }),
      ...((item.coloured || (item.dips && this.isDipped)) && { colour }),
      ...(item.sized && { size }),
      ...(item.wholePage && { wholePage: true }),
      ...(item.takesPalm && { takesPalm: true }),
      ...(item.draggable && { draggable: true }),
    };
  }

  materialOf(item: ShelfItem): string | undefined {
    return (this.taken.get(item) ?? item).with;
  }

  /** With the rainbow, each thing on a shelf takes the next of its colours. */
  iconOf(item: ShelfItem): Art {
    const shelf = this.catalogue.shelves.get(item.shelf as Shelf) ?? [];
    const at = shelf.filter((entry) => isItem(entry) && entry.coloured).indexOf(item);
    return (this.taken.get(item) ?? item).icon(shownColour(this.colour, Math.max(0, at)));
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  pick(item: ShelfItem, fromTray?: TrayChoice): void {
    this.item = item;
    this.isDipped = false;
    if (fromTray) this.taken.set(item, fromTray);
    if (item.coloured) this.lastColoured = item;
    this.tell();
  }

  /** A child who picks a colour means to paint, so a thing that takes none is swapped for the last that did. */
  pickColour(colour: string): void {
    this.colour = colour;
    this.isDipped = true;
    if (!this.item?.coloured && !this.item?.dips && this.lastColoured)
      this.item = this.lastColoured;
    this.tell();
  }

  /** On dark paper the first stroke should show, so a clear paint is swapped for the first on its shelf that covers. */
  pickCovering(): void {
    if (!this.item?.clear) return;
    const shelf = this.catalogue.shelves.get(this.item.shelf as Shelf) ?? [];
    const covering = shelf.filter(isItem).find((item) => item.coloured && !item.clear);
    if (covering) this.pick(covering);
  }

  setSize(size: number): void {
    this.size = Math.max(0, Math.min(1, size));
    this.tell();
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}
