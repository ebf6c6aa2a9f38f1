import { InputError } from './errors';

export interface Names {
  /** The number in the latest automatic name of each kind. */
  named: Record<string, number>;
  /** Given names that look like automatic ones, which `newName` must pass over. */
  reserved?: string[];
}

/** The shape of an automatic name, such as `mug-2`. */
const AUTOMATIC = /^(.+)-([1-9]\d*)$/;

function latest({ named }: Names, kind: string): number {
  return Object.hasOwn(named, kind) ? named[kind] : 0;
}

export function looksAutomatic(name: string): boolean {
  return AUTOMATIC.test(name);
}

export function newName(names: Names, kind: string): string {
  let count = latest(names, kind) + 1;
  while (names.reserved?.includes(`${kind}-${count}`)) count++;
  names.named[kind] = count;
  return `${kind}-${count}`;
}

/** Throws an `InputError` if a thing has been given this name automatically. */
export function checkName(names: Names, name: string, place: string): void {
  const [, kind, count] = AUTOMATIC.exec(name) ?? [];
  if (kind === undefined || names.reserved?.includes(name)) return;
  if (Number(count) <= latest(names, kind)) {
    throw new InputError(`'${name}' is already used`, place);
  }
}

export function reserveName(names: Names, name: string): void {
  if (!looksAutomatic(name) || names.reserved?.includes(name)) return;
  // Sorted, so that the hash does not depend on the order in which a scene lists them.
  names.reserved = [...(names.reserved ?? []), name].sort();
}
