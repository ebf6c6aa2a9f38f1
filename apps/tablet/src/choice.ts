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

export type Entry = ShelfItem | ShelfButton;

export function isItem(entry: Entry): entry is ShelfItem {
  return 'tool' in entry;
}

/** All that the plugins offer to pick from. */
export interface Catalogue {
  readonly always: readonly ShelfItem[];
  /** Only the shelves that have something on them. */
  readonly shelves: ReadonlyMap<Shelf, readonly Entry[]>;
  readonly swatches: readonly Swatch[];
  readonly mixColours: ColourMixer | undefined;
  /** What a pen's eraser end uses, even if its shelf is put away. */
  readonly eraser: ShelfItem | undefined;
  /** Whether there are any cards for a book of discoveries. */
  readonly hasBook: boolean;
}

/** What a grown-up can put away. */
export type Stowable = Shelf | 'fire';

export function isOut(
  { shelf, fire }: Pick<Entry, 'shelf' | 'fire'>,
  putAway: readonly Stowable[],
): boolean {
  return !putAway.some((name) => name === shelf || (fire && name === 'fire'));
}

export function catalogueOf(views: readonly View[], putAway: readonly Stowable[] = []): Catalogue {
  const items = views
    .flatMap((view) => [...(view.shelf ?? []), ...(view.buttons ?? [])])
    .filter((entry) => isOut(entry, putAway))
    .sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
  const on = (shelf: ShelfItem['shelf']): Entry[] => items.filter((item) => item.shelf === shelf);
  return {
    always: on('always').filter(isItem),
    shelves: new Map(
      SHELVES.filter((shelf) => on(shelf).length).map((shelf) => [shelf, on(shelf)]),
    ),
    swatches: views.flatMap((view) => view.swatches ?? []),
    mixColours: views.find((view) => view.mixColours)?.mixColours,
    eraser: views.flatMap((view) => view.shelf ?? []).find((item) => item.onEraserEnd),
    hasBook: views.some((view) => view.cards),
  };
}

/** What the child has picked. A finger keeps what it came down with. */
export class Choice {
  shelf: Shelf | undefined;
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
    [this.shelf] = catalogue.shelves.keys();
    [this.item] = items;
    this.lastColoured = items.find((item) => item.coloured);
  }

  get items(): readonly Entry[] {
    return (this.shelf && this.catalogue.shelves.get(this.shelf)) ?? [];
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

  open(shelf: Shelf): void {
    this.shelf = shelf;
    this.tell();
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
    if (!this.item?.coloured && !this.item?.dips && this.lastColoured) {
      this.item = this.lastColoured;
      if (this.item.shelf !== 'always') this.shelf = this.item.shelf;
    }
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
