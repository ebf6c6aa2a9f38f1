import type { PageIdentity, SavePoint } from '@splodge/host';
import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from 'idb';
import { t } from '../language';
import { ownName } from '../remember';

/** Tells one save from every other. */
export interface SaveName {
  /** The tab that had the page in hand. */
  readonly tab?: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

/** A page that could not be played has no identity, and nor has one from the first layout of the store. */
export interface StoredPage extends SaveName, Partial<PageIdentity> {
  /** A `.splodge` file. */
  readonly bytes: Uint8Array;
  /** Where the save stands in its tab's journal. */
  readonly point?: SavePoint;
  /** Why it could not be played, if it was filed for that reason. */
  readonly fault?: string;
}

/** A page is in the bin because a grown-up deleted it, a later version took its place, or its child was removed. */
export type BinReason = 'deleted' | 'replaced' | 'removed';

export interface BinnedPage extends StoredPage {
  readonly binnedAt: number;
  readonly reason: BinReason;
}

export const IN_HAND = 'page';

export interface Schema extends DBSchema {
  open: { key: typeof IN_HAND; value: StoredPage };
  /** The `identity` index lists the gallery without reading any page's bytes. */
  filed: {
    key: number;
    value: StoredPage;
    indexes: { tab: string; identity: [string, string, number] };
  };
  /** A page keeps the key that it had in `filed`. */
  bin: { key: number; value: BinnedPage; indexes: { binned: [number, BinReason] } };
  /** PNGs, under the keys of their pages. An empty one marks a page that it is not safe to draw. */
  thumbnails: { key: number; value: Uint8Array };
}

export type Tables = IDBPDatabase<Schema>;

/** Milliseconds. Safari has been known never to answer a request to open a database. */
const PATIENCE = 8000;

const nameFor = (child: string): string => ownName(child, 'splodge');

export function deleteDatabase(child: string): Promise<void> {
  return deleteDB(nameFor(child));
}

function connect(child: string): Promise<Tables> {
  const opening = openDB<Schema>(nameFor(child), 3, {
    upgrade(tables, from, _to, upgrading) {
      if (from < 1) {
        tables.createObjectStore('open');
        tables.createObjectStore('filed', { autoIncrement: true });
      }
      if (from < 2) {
        upgrading.objectStore('filed').createIndex('tab', 'tab');
        tables.createObjectStore('thumbnails');
      }
      upgrading.objectStore('filed').createIndex('identity', ['id', 'fingerprint', 'savedAt']);
      tables.createObjectStore('bin').createIndex('binned', ['binnedAt', 'reason']);
    },
    // A newer Splodge in another tab must not wait for this one.
    blocking: (_from, _to, { target }) => (target as IDBDatabase).close(),
  });
  return new Promise((resolve, reject) => {
    const late = new DOMException(t('the store did not answer'), 'TimeoutError');
    const timer = setTimeout(() => reject(late), PATIENCE);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** One child's IndexedDB database. */
export class Database {
  private connection: Promise<Tables> | undefined;

  constructor(private readonly child: string) {}

  /** Browsers close connections when they please, so work that fails is tried once more on a new one. */
  async use<T>(work: (tables: Tables) => Promise<T>): Promise<T> {
    const tables = await this.connect();
    try {
      return await work(tables);
    } catch {
      tables.close();
      this.connection = undefined;
      return work(await this.connect());
    }
  }

  private connect(): Promise<Tables> {
    this.connection ??= connect(this.child).catch((error) => {
      this.connection = undefined;
      throw error;
    });
    return this.connection;
  }
}
