import type { SaveKind } from '@splodge/host';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

interface SavedPage {
  /** A `.splodge` file. */
  readonly bytes: Uint8Array;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** Why it could not be opened, if it was filed for that reason. */
  readonly fault?: string;
}

interface Schema extends DBSchema {
  open: { key: typeof IN_HAND; value: SavedPage };
  filed: { key: number; value: SavedPage };
}

const IN_HAND = 'page';

/** The page in hand and the filed pages, in IndexedDB. */
export class PageStore {
  private database: Promise<IDBPDatabase<Schema>> | undefined;
  /** Pages still to be filed. Until they are, the save in hand may be their only copy. */
  private readonly toFile: SavedPage[] = [];
  /** Why the save in hand must not be written over: nobody has seen what it is. */
  private barred: unknown;

  async load(): Promise<Uint8Array | undefined> {
    try {
      return (await this.use((database) => database.get('open', IN_HAND)))?.bytes;
    } catch (error) {
      this.barred = error;
      throw error;
    }
  }

  async save(kind: SaveKind, bytes: Uint8Array): Promise<void> {
    const page = { bytes, savedAt: Date.now() };
    if (kind === 'filed') this.toFile.push(page);
    while (this.toFile.length > 0) {
      await this.use((database) => database.add('filed', this.toFile[0]));
      this.toFile.shift();
    }
    if (kind === 'filed') return;
    if (this.barred) throw this.barred;
    await this.use((database) => database.put('open', page, IN_HAND));
  }

  /** Moves the save in hand among the filed pages, byte for byte, in one transaction. */
  async setAside(fault: string): Promise<void> {
    try {
      await this.use(async (database) => {
        const moving = database.transaction(['open', 'filed'], 'readwrite');
        const page = await moving.objectStore('open').get(IN_HAND);
        if (page)
          await Promise.all([
            moving.objectStore('filed').add({ ...page, fault }),
            moving.objectStore('open').delete(IN_HAND),
            moving.done,
          ]);
      });
    } catch (error) {
      this.barred = error;
      throw error;
    }
  }

  /** Browsers close connections when they please, so a failure is tried once more on a new one. */
  private async use<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    try {
      return await work(await this.connect());
    } catch {
      this.database?.then((database) => database.close()).catch(() => undefined);
      this.database = undefined;
      return work(await this.connect());
    }
  }

  private connect(): Promise<IDBPDatabase<Schema>> {
    this.database ??= openDB<Schema>('splodge', 1, {
      upgrade(database) {
        database.createObjectStore('open');
        database.createObjectStore('filed', { autoIncrement: true });
      },
    });
    return this.database;
  }
}
