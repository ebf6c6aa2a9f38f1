import type { PlaySet, Shelf, ShelfItem } from '@splodge/view';
import { recall, remember } from '../remember';

/** Anything that has a place on a shelf: an item, a button, or one of the app's own. */
export type Thing = Pick<ShelfItem, 'id' | 'label' | 'shelf' | 'icon' | 'fire' | 'sets'>;

/** One thing that a grown-up has decided. `out` and `away` name a thing by its id, and overrule the set. */
export type Stowable = Shelf | 'fire' | `set:${PlaySet}` | `out:${string}` | `away:${string}`;

const ART_SHELVES: readonly Thing['shelf'][] = ['paints', 'crafts'];

/** Where the things of each of the first release's shelves are now, if they are not all still on it. */
const SPLIT = new Map<string, Stowable[]>([
  ['paints', ['paints', 'crafts']],
  ['kitchen', ['kitchen', 'treats', 'drinks', 'science', 'away:bleach']],
]);

export function isOut({ id, shelf, fire, sets = [] }: Thing, away: readonly Stowable[]): boolean {
  if (fire && away.includes('fire')) return false;
  if (shelf === 'always') return true;
  if (away.includes(shelf) || away.includes(`away:${id}`)) return false;
  if (away.includes(`out:${id}`)) return true;
  if (away.includes('set:little')) return sets.includes('little');
  return !away.includes('set:art') || sets.includes('art') || ART_SHELVES.includes(shelf);
}

/** The first release kept its five shelves and fire under another name, which counts until a grown-up chooses again. */
export function putAway(): Stowable[] {
  const names =
    recall('stowed')?.split('\n') ??
    (recall('put-away') ?? '').split(' ').flatMap((name) => SPLIT.get(name) ?? name);
  return names.filter(Boolean) as Stowable[];
}

export function setPutAway(away: readonly Stowable[]): void {
  remember('stowed', away.join('\n'));
}

/** Takes one thing out or puts it away, and leaves the rest as they are. */
export function withThing(away: readonly Stowable[], thing: Thing, isWanted: boolean): Stowable[] {
  const others = away.filter((name) => name !== `out:${thing.id}` && name !== `away:${thing.id}`);
  if (isOut(thing, others) === isWanted) return others;
  return [...others, `${isWanted ? 'out' : 'away'}:${thing.id}`];
}

/** A shelf comes back as it was left or, if that would leave it bare, with all its `things`. */
export function withShelf(
  away: readonly Stowable[],
  shelf: Shelf,
  things: readonly Thing[],
  isWanted: boolean,
): Stowable[] {
  const others = away.filter((name) => name !== shelf);
  if (!isWanted) return [...others, shelf];
  if (things.some((thing) => isOut(thing, others))) return others;
  return things.reduce((names, thing) => withThing(names, thing, true), others);
}
