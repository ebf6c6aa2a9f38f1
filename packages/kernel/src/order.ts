import type { SyncHook } from 'tapable';
import { InputError } from './errors';

/**
 * Where a listener runs among the others of its stage. Both lists hold plugin ids, each of which is
 * `kernel` or in this plugin's `requires` or `uses`. One that is not loaded has no effect.
 */
export interface Order {
  readonly before?: readonly string[];
  readonly after?: readonly string[];
}

/** Decides between two plugin ids when nothing that is declared does. */
export type TieBreak = (a: string, b: string) => number;

/** Any tapable hook whose listeners have the type `Listener`. */
export interface Tappable<Listener> {
  readonly taps: SyncHook<[]>['taps'];
  tap(options: { name: string; stage: number }, listener: Listener): void;
}

interface Tap {
  readonly name: string;
  readonly stage?: number;
  readonly order?: Order;
}

/** Puts each item after its predecessors, and otherwise keeps the order given. A circle throws. */
export function sortTopologically<T>(
  items: readonly T[],
  predecessorsOf: (item: T) => readonly T[],
  describeCircle: (circle: readonly T[]) => string,
): T[] {
  const sorted = new Set<T>();
  const visit = (item: T, path: readonly T[]): void => {
    if (sorted.has(item)) return;
    if (path.includes(item))
      throw new InputError(describeCircle([...path.slice(path.indexOf(item)), item]));
    for (const earlier of predecessorsOf(item)) visit(earlier, [...path, item]);
    sorted.add(item);
  };
  for (const item of items) visit(item, []);
  return [...sorted];
}

function mustPrecede(a: Tap, b: Tap): boolean {
  return Boolean(a.order?.before?.includes(b.name) || b.order?.after?.includes(a.name));
}

/** Taps a hook and sorts that stage again, because tapable runs a stage in the order of tapping. */
export function tapInOrder<Listener>(
  hook: Tappable<Listener>,
  tap: Required<Tap>,
  listener: Listener,
  tieBreak: TieBreak,
): void {
  hook.tap(tap, listener);
  const isInStage = ({ stage = 0 }: Tap): boolean => stage === tap.stage;
  const taps = hook.taps.filter(isInStage).sort((a, b) => tieBreak(a.name, b.name));
  const sorted = sortTopologically(
    taps,
    (later) => taps.filter((other) => mustPrecede(other, later)),
    (circle) =>
      `'before' and 'after' make a circle: ${circle.map(({ name }) => name).join(' after ')}`,
  );
  hook.taps.splice(hook.taps.findIndex(isInStage), sorted.length, ...sorted);
}
