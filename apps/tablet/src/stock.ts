import { SHELVES, type Shelf } from '@splodge/view';
import type { Catalogue } from './choice';
import { isOut, type Thing } from './grown-ups/put-away';
import type { Count } from './layout';

/** However small the window, this many handy things stand beside those that are always there. */
const FEWEST_HANDY = 2;
/** The most things that can stand among the tools on any phone. */
const MOST_TOOLS = 5;

/** Which things stand on the table, and which are on the shelves. */
export class Stock {
  /** Those that stand among the tools if there is room, the likeliest first. */
  readonly tools: readonly Thing[];
  /** With so few things out that none needs a shelf, these stand where the tabs would. */
  readonly loose: readonly Thing[] = [];
  readonly shelves: ReadonlyMap<Shelf, readonly Thing[]>;
  readonly counts: { readonly tools: Count; readonly tabs: Count };

  /** `extras` are the app's own things, which come first on their shelves. */
  constructor({ always, handy, shelves, putAway }: Catalogue, extras: readonly Thing[]) {
    const own = (shelf: Shelf): Thing[] =>
      extras.filter((extra) => extra.shelf === shelf && isOut(extra, putAway));
    this.shelves = new Map([...shelves].map(([shelf, all]) => [shelf, [...own(shelf), ...all]]));
    this.tools = [...always, ...handy];
    let fewest = Math.min(this.tools.length, always.length + FEWEST_HANDY);

    const all = [...new Set([...this.tools, ...[...this.shelves.values()].flat()])];
    if (all.length <= MOST_TOOLS + SHELVES.length) {
      fewest = Math.min(all.length, MOST_TOOLS);
      [this.tools, this.loose] = [all.slice(0, fewest), all.slice(fewest)];
      this.shelves = new Map();
    }
    const tabs = this.shelves.size + this.loose.length;
    this.counts = { tools: [fewest, this.tools.length], tabs: [tabs, tabs] };
  }
}
