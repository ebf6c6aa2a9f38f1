import type { SaveKind } from '@splodge/host';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

interface SavedPage {
  /** A `.splodge` file. */
  readonly bytes: Uint8Array;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** Why it could not be played, if it was filed for that reason. */
  readonly fault?: string;
  /** The tab that had it in hand. */
  readonly tab?: string;
}

interface Schema extends DBSchema {
  open: { key: typeof IN_HAND; value: SavedPage };
  filed: { key: number; value: SavedPage; indexes: { tab: string } };
  /** PNGs, under the keys of the filed pages. An empty one marks a page that it is not safe to draw. */
  thumbnails: { key: number; value: Uint8Array };
}

const IN_HAND = 'page';

/** The page in hand and the filed pages, in IndexedDB. */
export class PageStore {
  /** Called when the filed pages have changed. */
  onFiled?: () => void;
  // `randomUUID` needs a secure context.
  private readonly tab = crypto.getRandomValues(new Uint32Array(2)).join('-');
  /** The save that this tab began from, which is therefore its to replace. */
  private loaded: Pick<SavedPage, 'tab' | 'savedAt'> | undefined;
  private database: Promise<IDBPDatabase<Schema>> | undefined;
  /** Pages still to be filed. Until they are, the save in hand may be their only copy. */
  private readonly toFile: SavedPage[] = [];
  /** Why the save in hand must not be written over: nobody has seen what it is. */
  private barred: unknown;

  async load(): Promise<Uint8Array | undefined> {
    try {
      const page = await this.use((database) => database.get('open', IN_HAND));
      this.loaded = page && { tab: page.tab, savedAt: page.savedAt };
      return page?.bytes;
    } catch (error) {
      this.barred = error;
      throw error;
    }
  }

  async save(kind: SaveKind, bytes: Uint8Array): Promise<void> {
    const page = { bytes, savedAt: Date.now() };
    if (kind === 'filed') this.toFile.push(page);
    await this.fileAll();
    if (kind === 'filed') return;
    if (this.barred) throw this.barred;
    await this.use((database) => this.putInHand(database, { ...page, tab: this.tab }));
  }

  /** Pages that there has been no room to file. */
  get unfiled(): Uint8Array[] {
    return this.toFile.map(({ bytes }) => bytes);
  }

  /** The keys of the filed pages, newest first. */
  async list(): Promise<number[]> {
    return (await this.use((database) => database.getAllKeys('filed'))).reverse();
  }

  async read(key: number): Promise<Uint8Array> {
    const page = await this.use((database) => database.get('filed', key));
    if (!page) throw new Error('this page is no longer in the gallery');
    return page.bytes;
  }

  /** Keeps a page for good, even if it is another tab's copy that its next save would replace. */
  async hold(key: number): Promise<void> {
    await this.use(async (database) => {
      const page = await database.get('filed', key);
      if (page?.tab) await database.put('filed', { ...page, tab: undefined }, key);
    });
  }

  async add(bytes: Uint8Array): Promise<void> {
    await this.use((database) => database.add('filed', { bytes, savedAt: Date.now() }));
  }

  async delete(key: number): Promise<void> {
    await this.use((database) => database.delete('thumbnails', key));
    await this.use((database) => database.delete('filed', key));
  }

  thumbnail(key: number): Promise<Uint8Array | undefined> {
    return this.use((database) => database.get('thumbnails', key));
  }

  async keepThumbnail(key: number, png: Uint8Array): Promise<void> {
    await this.use((database) => database.put('thumbnails', png, key));
  }

  /** Files a page that cannot be played, byte for byte, and then removes this tab's save in hand. */
  async setAside(bytes: Uint8Array, fault: string): Promise<void> {
    this.toFile.push({ bytes, savedAt: Date.now(), fault });
    await this.fileAll();
    await this.use(async (database) => {
      const { store, done } = database.transaction('open', 'readwrite');
      const page = await store.get(IN_HAND);
      await Promise.all([page && this.isOurs(page) && store.delete(IN_HAND), done]);
    });
  }

  private async fileAll(): Promise<void> {
    while (this.toFile.length > 0) {
      await this.use((database) => database.add('filed', this.toFile[0]));
      this.toFile.shift();
      this.onFiled?.();
    }
  }

  private isOurs({ tab, savedAt }: SavedPage): boolean {
    return tab === this.tab || (tab === this.loaded?.tab && savedAt === this.loaded?.savedAt);
  }

  /** Another tab's save is filed, not written over. Each tab has at most one such copy: its latest. */
  private async putInHand(database: IDBPDatabase<Schema>, page: SavedPage): Promise<void> {
    const saving = database.transaction(['open', 'filed', 'thumbnails'], 'readwrite');
    const [open, filed] = [saving.objectStore('open'), saving.objectStore('filed')];
    const write = async (): Promise<void> => {
      const last = await open.get(IN_HAND);
      if (last && !this.isOurs(last)) await filed.add(last);
      await open.put(page, IN_HAND);
      for (const key of await filed.index('tab').getAllKeys(this.tab)) {
        await Promise.all([filed.delete(key), saving.objectStore('thumbnails').delete(key)]);
      }
    };
    await Promise.all([write(), saving.done]);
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
    this.database ??= openDB<Schema>('splodge', 2, {
      upgrade(database, from, _to, upgrading) {
        if (from < 1) {
          database.createObjectStore('open');
          database.createObjectStore('filed', { autoIncrement: true });
        }
        upgrading.objectStore('filed').createIndex('tab', 'tab');
        database.createObjectStore('thumbnails');
      },
      // A newer Splodge in another tab must not wait for this one.
      blocking: (_from, _to, { target }) => (target as IDBDatabase).close(),
    });
    return this.database;
  }
}
