import { InputError, noSuch } from './errors';

/** Named entries that plugins add during setup. They are listed by id, not in the order that they were added. */
export class Registry<T extends { readonly id: string }> {
  private readonly entries = new Map<string, T>();

  /** `noun` is what an entry is called in error messages. */
  constructor(private readonly noun: string) {}

  add(entry: T): void {
    if (this.entries.has(entry.id)) {
      throw new InputError(`the ${this.noun} '${entry.id}' is declared twice`);
    }
    this.entries.set(entry.id, entry);
  }

  find(id: string): T | undefined {
    return this.entries.get(id);
  }

  /** For names that people typed: any letter case will do, and a wrong one is an input error. */
  get(id: string, place = ''): T {
    const entry = this.entries.get(id) ?? this.entries.get(id.toLowerCase());
    if (entry) return entry;
    throw new InputError(noSuch(this.noun, id, [...this.entries.keys()]), place);
  }

  list(): T[] {
    return [...this.entries.values()].sort(byId);
  }
}

/** By code unit, since `localeCompare` differs between devices. */
export function compareIds(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function byId(a: { readonly id: string }, b: { readonly id: string }): number {
  return compareIds(a.id, b.id);
}
