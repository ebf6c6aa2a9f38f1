// What the child has made and may bring to any page. It has a database of its own, so the pages' is never upgraded for it.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { ownName } from '../remember';

export interface StoredCreation {
  /** A hash of its picture, so that one which is made again is kept once. */
  readonly name: string;
  /** For a `place` command. */
  readonly kind: string;
  readonly fields: Readonly<Record<string, unknown>>;
  /** A PNG, as a data URL. */
  readonly icon: string;
  /** Milliseconds since 1970. */
  readonly keptAt: number;
}

interface Schema extends DBSchema {
  creations: { key: string; value: StoredCreation };
}

/** One more takes the place of the oldest. That one is still on its own page. */
export const MOST_CREATIONS = 24;

async function use<T>(
  child: string,
  work: (tables: IDBPDatabase<Schema>) => Promise<T>,
): Promise<T> {
  const tables = await openDB<Schema>(ownName(child, 'splodge-creations'), 1, {
    upgrade: (fresh) => fresh.createObjectStore('creations', { keyPath: 'name' }),
  });
  return work(tables).finally(() => tables.close());
}

/** Newest first. */
export async function listCreations(child: string): Promise<StoredCreation[]> {
  const all = await use(child, (tables) => tables.getAll('creations'));
  return all.sort((a, b) => b.keptAt - a.keptAt);
}

export async function keepCreation(child: string, creation: StoredCreation): Promise<void> {
  await use(child, (tables) => tables.put('creations', creation));
  for (const { name } of (await listCreations(child)).slice(MOST_CREATIONS))
    await use(child, (tables) => tables.delete('creations', name));
}

export async function forgetCreations(child: string): Promise<void> {
  await use(child, (tables) => tables.clear('creations'));
}
