import type { Holding } from '@splodge/host';
import { type Command, DEFAULT_SIZE } from '@splodge/kernel';
import type { paper } from '@splodge/plugin-paper';
import { type Art, PALETTE, SHELVES, type ShelfItem, toSvg } from '@splodge/view';
import type { Bench, Run } from './bench';
import { button, el, swatch } from './dom';

/** What the pointer does on the page: hold a tool, send one command, or with neither, inspect. */
export interface Hand {
  readonly holding?: Holding;
  readonly click?: (x: number, y: number) => Command;
}

interface Entry {
  readonly shelf: string;
  readonly label: string;
  face(): (Node | string)[];
  hand?(): Hand;
  /** For a button that acts at once. */
  readonly command?: Command;
}

const INSPECT: Entry = { shelf: 'always', label: 'Inspect', face: () => ['Inspect'] };

const picture = (art: Art): HTMLElement =>
  el('img', {
    src: `data:image/svg+xml,${encodeURIComponent(toSvg(art))}`,
    alt: '',
    draggable: false,
  });

/** Every tool, kind and material of the loaded plugins, whether or not a view puts it on a shelf. */
export class Shelves {
  readonly element: HTMLElement;
  private readonly tabs = el('div', 'tabs');
  private readonly always = el('div', 'items');
  private readonly items = el('div', 'items');
  private readonly colour = el('input', {
    type: 'color',
    value: PALETTE.blue,
    ariaLabel: 'Colour',
  });
  private readonly size = el('input', { type: 'range', max: '1', step: '0.05', ariaLabel: 'Size' });
  private readonly inHand = el('span', 'in-hand');
  private entries: Entry[] = [];
  private shelf = '';
  private picked = INSPECT;

  constructor(private readonly bench: Bench) {
    this.size.valueAsNumber = DEFAULT_SIZE;
    this.colour.onchange = () => this.show();
    const { tabs, inHand, colour, size, always, items } = this;
    this.element = el(
      'div',
      'shelves',
      el('div', 'row', tabs, inHand, colour, size),
      el('div', 'tray', always, items),
    );
    bench.onOpen((run) => this.stock(run));
  }

  get hand(): Hand {
    return this.picked.hand?.() ?? {};
  }

  /** Picks whatever holds this tool and material. */
  hold({ tool, with: material }: Holding): void {
    const match = this.entries.find((entry) => {
      const held = entry.hand?.().holding;
      return held?.tool === tool && (!material || held.with === material);
    });
    if (match) this.pick(match);
  }

  private stock(run: Run): void {
    this.entries = [INSPECT, ...this.shelved(run), ...this.unshelved(run)];
    const { label, shelf } = this.picked;
    const same = this.entries.find((entry) => entry.label === label && entry.shelf === shelf);
    this.picked = same ?? INSPECT;
    const held = run.experiment?.holds?.(run.settings);
    if (held) this.hold(held);
    this.show();
  }

  private toolHand({
    tool,
    ...item
  }: Pick<ShelfItem, 'tool' | 'with' | 'coloured' | 'sized'>): Hand {
    const colour = item.coloured ? this.colour.value : undefined;
    const size = item.sized ? this.size.valueAsNumber : undefined;
    const given = Object.entries({ with: item.with, colour, size }).filter(
      ([, one]) => one !== undefined,
    );
    return { holding: { tool, ...Object.fromEntries(given) } };
  }

  /** A view may shelve a jar whose tool belongs to a plugin that is not loaded. */
  private shelved({ views, session }: Run): Entry[] {
    return views
      .flatMap((view) => [...(view.shelf ?? []), ...(view.buttons ?? [])])
      .filter((item) => !('tool' in item) || session.world.tools.find(item.tool))
      .sort((a, b) => a.order - b.order)
      .map((item) => ({
        shelf: item.shelf,
        label: item.label,
        face: () => [picture(item.icon(this.colour.value))],
        ...('tool' in item ? { hand: () => this.toolHand(item) } : { command: item.command }),
      }));
  }

  private unshelved({ session, views }: Run): Entry[] {
    const { tools, kinds } = session.world;
    const shelved = new Set(views.flatMap((view) => view.shelf ?? []).map(({ tool }) => tool));
    const materials = session.api<typeof paper>('paper')?.materials.list() ?? [];
    const entry = (shelf: string, id: string, hand: () => Hand, colour?: string): Entry => ({
      shelf,
      label: id,
      face: () => (colour ? [swatch(colour), id] : [id]),
      hand,
    });
    return [
      ...tools
        .list()
        .filter(({ id }) => !shelved.has(id))
        .map(({ id }) =>
          entry('other', id, () => this.toolHand({ tool: id, coloured: true, sized: true })),
        ),
      ...kinds
        .list()
        .map(({ id }) =>
          entry('place', id, () => ({ click: (x, y) => ({ do: 'place', kind: id, x, y }) })),
        ),
      ...materials.map(({ id, colour, form, takesColour }) => {
        const click = (x: number, y: number): Command => ({
          do: 'spread',
          material: id,
          from: [x, y],
          radius: Math.round(4 + 40 * this.size.valueAsNumber),
          depth: form === 'goop' ? 2.5 : 0.6,
          colour: takesColour ? this.colour.value : undefined,
        });
        return entry('spread', id, () => ({ click }), colour);
      }),
    ];
  }

  private pick(entry: Entry): void {
    if (entry.command) this.bench.send(entry.command);
    else this.picked = entry;
    if (entry.shelf !== 'always') this.shelf = entry.shelf;
    this.show();
  }

  private show(): void {
    const order = [...SHELVES, 'other', 'place', 'spread'];
    const shelves = order.filter((name) => this.entries.some(({ shelf }) => shelf === name));
    if (!shelves.includes(this.shelf)) this.shelf = shelves[0] ?? '';
    const open = (shelf: string): void => {
      this.shelf = shelf;
      this.show();
    };
    const pressed = (one: HTMLElement, isOn: boolean): HTMLElement =>
      Object.assign(one, { ariaPressed: String(isOn) });
    const on = (name: string): HTMLElement[] =>
      this.entries
        .filter(({ shelf }) => shelf === name)
        .map((entry) =>
          pressed(
            button(entry.label, () => this.pick(entry), ...entry.face()),
            entry === this.picked,
          ),
        );
    const focused =
      this.element.contains(document.activeElement) && document.activeElement?.ariaLabel;
    this.tabs.replaceChildren(
      ...shelves.map((name) =>
        pressed(
          button(name, () => open(name), name),
          name === this.shelf,
        ),
      ),
    );
    this.always.replaceChildren(...on('always'));
    this.items.replaceChildren(...on(this.shelf));
    this.inHand.textContent = this.picked.label;
    // The buttons are new, so the keyboard's place has to be found again.
    const buttons = [...this.element.querySelectorAll('button')];
    buttons.find(({ ariaLabel }) => ariaLabel === focused)?.focus();
  }
}
