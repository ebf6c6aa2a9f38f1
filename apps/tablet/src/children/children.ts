// Who shares this device. Each child has a record of her own, so two tabs never write over each other's change.
import { FIRST_CHILD, readLocal, recall } from '../remember';

export interface Child {
  /** Names her things in this browser's storage. */
  readonly id: string;
  /** Names her in exported zips, and so on every device. It is '' until she has a record. */
  readonly uid: string;
  /** The picture on her peg. */
  readonly peg: string;
  /** May be ''. */
  readonly name: string;
  /** Her place in the row. */
  readonly place: number;
  /** Milliseconds since 1970. Her pages are in the bin. */
  readonly removedAt?: number;
}

/** A record's name in `localStorage` is this and then the child's id. */
export const RECORD = 'child-';

const ONLY_CHILD: Child = { id: FIRST_CHILD, uid: '', peg: 'apple', name: '', place: 0 };

/** A record that is damaged still leads to her pages. */
function parse([id, text]: [string, string]): Child {
  const plain = { ...ONLY_CHILD, uid: id, id };
  try {
    const child: Child = { ...plain, ...JSON.parse(text), id };
    return typeof child.name === 'string' ? child : plain;
  } catch {
    return plain;
  }
}

/** In the order of their pegs, with those who have been removed. At least one has not. */
export function everyChild(): Child[] {
  const all = [...readLocal(RECORD)].map(parse).sort((a, b) => a.place - b.place);
  if (all.some(({ removedAt }) => !removedAt)) return all;
  // Two tabs may each have removed one of the last two.
  const [first = ONLY_CHILD, ...rest] = all;
  return [{ ...first, removedAt: undefined }, ...rest];
}

/** Those who have a peg. */
export function children(): Child[] {
  return everyChild().filter(({ removedAt }) => !removedAt);
}

export const isShared = (): boolean => children().length > 1;

export function childWith(id: string): Child {
  return everyChild().find((child) => child.id === id) ?? { ...ONLY_CHILD, id };
}

/** The id of the child who played last or, if she has been removed, of the first. */
export function lastChild(): string {
  const all = children();
  return (all.find(({ id }) => id === recall('last-child')) ?? all[0]).id;
}

const changes = new EventTarget();

export function noteChildrenChanged(): void {
  changes.dispatchEvent(new Event('change'));
}

/** Hears of changes made in this tab and in others. */
export function onChildrenChange(listener: () => void, signal?: AbortSignal): void {
  changes.addEventListener('change', listener, { signal });
  window.addEventListener('storage', ({ key }) => key?.includes(RECORD) && listener(), { signal });
}
