import {
  type JournalEntry,
  newPictureId,
  type PageFile,
  type PageIdentity,
  type Save,
} from '@splodge/host';
import { t } from '../language';
import { Queue } from '../queue';
import { type BinReason, Database, IN_HAND, type SaveName, type StoredPage } from './database';
import { dropSpare, keepSpare, readSpares, type SparePage } from './spare';
import * as tables from './tables';
import { newTurn, writeNote } from './tabs';

export const DAYS_IN_BIN = 30;
export const DAY: number = 24 * 3600 * 1000;

/** Why the database cannot be used, and whether all that it has missed is in the spare store. */
export interface Trouble {
  readonly error: unknown;
  readonly isKept: boolean;
}

/** A page of the gallery that is not in the `filed` table. Its key is negative. */
interface Unfiled {
  readonly page: StoredPage;
  /** Its name in the spare store. Another tab's save in `open` has none. */
  readonly spare?: string;
  isKept: boolean;
}

const isSameSave = (a: SaveName, b: SaveName | undefined): boolean =>
  a.tab === b?.tab && a.savedAt === b?.savedAt;

/** One child's page in hand, gallery and bin, for one turn. What IndexedDB cannot take waits in the spare store. */
export class PageStore {
  /** Called when the gallery's pages have changed. */
  onFiled?: () => void;
  trouble: Trouble | undefined;
  /** The picture id of the save that this tab's journal leads on from. */
  baseId: string | undefined;
  /** Her latest page in hand, whether or not it could be stored. */
  latest: StoredPage | undefined;
  /** Once her turn is over: the journal that led to `latest`, if that could not be stored. */
  unstored: readonly JournalEntry[] = [];
  readonly tab = newTurn();
  private readonly database: Database;
  /** The save in `open` that this tab began from, which is therefore its to replace. */
  private parent: SaveName | undefined;
  /** The latest page in hand, until it is in the database. */
  private inHand: (StoredPage & { tab: string }) | undefined;
  /** Names in the spare store that this tab's next save makes needless. */
  private readonly outdated = new Set<string>();
  private readonly unfiled = new Map<number, Unfiled>();
  /** The keys that unfiled pages have since been given. */
  private readonly filedAs = new Map<number, number>();
  private readonly openedAt = Date.now();
  /** The times of the saves that this tab has made or carried on. Any other since it opened is another tab's. */
  private readonly known = new Set<number>();
  private lastKey = 0;
  private readonly flushing = new Queue();
  private spares = new Map<string, SparePage>();

  constructor(
    readonly child: string,
    private readonly onTrouble: () => void,
  ) {
    this.database = new Database(child);
  }

  /** Every tab's latest page in hand, from the database and the spare store, newest first. */
  async load(): Promise<SparePage[]> {
    const reading = this.database.use((all) => all.get('open', IN_HAND));
    const open = await reading.catch((error) => this.setTrouble({ error, isKept: true }));
    this.spares = await readSpares(this.child);
    const saves: SparePage[] = [...this.spares.values()].filter(({ tab }) => tab);
    if (open) saves.push({ ...open, parent: { tab: open.tab, savedAt: open.savedAt } });
    return saves.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Says which save this tab carries on. Every other page in the spare store goes to the gallery. */
  carryOn(save: SparePage | undefined): void {
    this.parent = save?.parent;
    this.baseId = save?.id;
    this.latest = save;
    if (save) this.noteKnown(save);
    for (const [spare, { parent, ...page }] of this.spares) {
      if (page.tab && page.tab === save?.tab) this.outdated.add(spare);
      else {
        const apart = page.tab ? tables.apartFrom(save?.id, page) : page;
        this.unfiled.set(--this.lastKey, { page: apart, spare, isKept: true });
      }
    }
    this.spares.clear();
  }

  /** This tab has had this save in hand, so what it makes of it may replace it. */
  noteKnown({ savedAt }: SaveName): void {
    this.known.add(savedAt);
  }

  /** A filed page that is this tab's copy or, failing that, is this picture. */
  findFiled(tab: string, id: string | undefined): Promise<StoredPage | undefined> {
    return this.database.use(async (all) => {
      const copy = await all.getFromIndex('filed', 'tab', tab);
      if (copy || !id) return copy;
      return all.getFromIndex('filed', 'identity', IDBKeyRange.bound([id], [id, []]));
    });
  }

  /** Rejects if the page is nowhere but in memory. */
  save({ kind, point, isAmended, ...file }: Save): Promise<void> {
    if (kind === 'filed') return this.add(file);
    this.inHand = { ...file, point, tab: this.tab, savedAt: Date.now() };
    this.latest = this.inHand;
    this.noteKnown(this.inHand);
    return this.flush(isAmended);
  }

  /** Files a page, and bins any earlier version. It rejects if the page is nowhere but in memory. */
  add(file: PageFile | Pick<StoredPage, 'bytes' | 'fault'>): Promise<void> {
    const key = --this.lastKey;
    const page = { ...file, savedAt: Date.now() };
    this.noteKnown(page);
    this.unfiled.set(key, { page, spare: `filed-${this.tab}${key}`, isKept: false });
    // The listener may itself be waiting for this save, so its promise is not awaited.
    return this.flush().finally(() => void this.onFiled?.());
  }

  /** Files a page that cannot be played, byte for byte, and then removes this tab's save in hand. */
  async setAside(bytes: Uint8Array, fault: string): Promise<void> {
    this.inHand = undefined;
    await this.add({ bytes, fault });
    await this.removeInHand();
  }

  /** Between her turns, leaves the child with no page in hand. */
  async dropInHand(): Promise<void> {
    this.inHand = undefined;
    this.unstored = [];
    writeNote(this, 'journal');
    await this.removeInHand();
  }

  /** Whether the database has all that this store was given, and can be read. */
  async isSound(): Promise<boolean> {
    try {
      await this.flush();
      await this.database.use((all) => all.count('open'));
      return !this.trouble;
    } catch {
      return false;
    }
  }

  /** The gallery's pages, newest first. If the database cannot be read, it gives the rest and the error. */
  async list(): Promise<{ listings: tables.Listing[]; error?: unknown }> {
    const found: { listings: tables.Listing[]; error?: unknown } = { listings: [] };
    try {
      // A fork keeps its id in the store for now: this tab's journal may have no other save to go on from.
      found.listings = (await this.database.use(tables.listFiled)).map((page) =>
        page.id === this.baseId && this.isFork(page.savedAt) ? { ...page, id: undefined } : page,
      );
      this.noteOpen(await this.database.use((all) => all.get('open', IN_HAND)));
    } catch (error) {
      found.error = error;
    }
    for (const [key, { page }] of this.unfiled) {
      const { id, fingerprint, savedAt, tab } = page;
      found.listings.unshift({ key, id, fingerprint, savedAt, isCopy: !!tab });
    }
    return found;
  }

  /** The key that a page has now. It is given another when it reaches the database. */
  keyOf(given: number): number {
    return this.filedAs.get(given) ?? given;
  }

  /** From the gallery or the bin. */
  async read(given: number): Promise<StoredPage> {
    const key = this.keyOf(given);
    const page =
      this.unfiled.get(key)?.page ??
      (await this.database.use(
        async (all) => (await all.get('filed', key)) ?? all.get('bin', key),
      ));
    if (!page) throw new Error(t('this page is no longer in the gallery'));
    return page;
  }

  /** Gives a filed page its identity, and keeps it for good even if it was another tab's copy. */
  label(key: number, identity: PageIdentity): Promise<void> {
    return this.database.use((all) => tables.update(all, key, { ...identity, tab: undefined }));
  }

  /** Swaps a filed page's file for another of the same page. */
  replaceFile(key: number, bytes: Uint8Array): Promise<void> {
    return this.database.use((all) => tables.update(all, key, { bytes }));
  }

  /** Moves pages of the gallery to the bin, with a page that is in no table. For good, it skips the bin. */
  async delete(
    given: ReadonlyMap<number, BinReason>,
    isForGood: boolean,
    other?: readonly [StoredPage, BinReason],
  ): Promise<void> {
    const reasons = new Map([...given].map(([key, reason]) => [this.keyOf(key), reason]));
    const keys = [...reasons.keys()];
    const unfiled = keys.flatMap((key) => this.unfiled.get(key) ?? []);
    const pages = new Map<StoredPage, BinReason>();
    for (const [key, reason] of reasons) {
      const page = this.unfiled.get(key)?.page;
      if (page) pages.set(page, reason);
    }
    if (other) pages.set(...other);
    await this.database.use((all) =>
      isForGood ? tables.destroy(all, keys) : tables.bin(all, reasons, pages),
    );
    for (const key of keys) this.unfiled.delete(key);
    for (const { page, spare } of unfiled) {
      if (spare) await dropSpare(this.child, spare);
      else
        await this.database.use((all) =>
          tables.removeInHand(all, (open) => isSameSave(open, page)),
        );
    }
    await this.flush().catch(() => undefined);
  }

  listBin(): Promise<tables.BinListing[]> {
    return this.database.use(tables.listBin);
  }

  async takeFromBin(key: number): Promise<void> {
    await this.database.use((all) => tables.takeFromBin(all, key, newPictureId()));
    this.onFiled?.();
  }

  /** Deletes for good what has been in the bin for at least so many days. */
  async emptyBin(days: number): Promise<void> {
    const isDue = ({ binnedAt }: tables.BinListing): boolean =>
      days === 0 || Date.now() - binnedAt >= days * DAY;
    const keys = (await this.listBin()).filter(isDue).map(({ key }) => key);
    if (keys.length > 0) await this.database.use((all) => tables.destroy(all, keys));
    // There may be room now.
    await this.flush().catch(() => undefined);
  }

  thumbnail(key: number): Promise<Uint8Array | undefined> {
    return this.database.use((all) => all.get('thumbnails', key));
  }

  async keepThumbnail(key: number, png: Uint8Array): Promise<void> {
    if (key > 0) await this.database.use((all) => all.put('thumbnails', png, key));
  }

  private async removeInHand(): Promise<void> {
    this.latest = undefined;
    await this.dropOutdated();
    await this.database.use((all) => tables.removeInHand(all, (page) => this.isOurs(page)));
  }

  private isOurs(page: SaveName): boolean {
    return page.tab === this.tab || isSameSave(page, this.parent);
  }

  private readonly isFork = (savedAt = 0): boolean =>
    savedAt > this.openedAt && !this.known.has(savedAt);

  /** Otherwise this tab's version of the picture would hide another tab's, and then bin it. */
  private async separateForks(id: string | undefined): Promise<void> {
    if (id) await this.database.use((all) => tables.separateForks(all, id, this.isFork));
  }

  /** If another tab saved last, its page is in no gallery yet, so it is listed from here. */
  private noteOpen(open: StoredPage | undefined): void {
    const listed = [...this.unfiled].find(([, { spare }]) => !spare);
    if (listed && isSameSave(listed[1].page, open)) return;
    if (listed) this.unfiled.delete(listed[0]);
    if (!open || this.isOurs(open)) return;
    this.unfiled.set(--this.lastKey, { page: tables.apartFrom(this.baseId, open), isKept: true });
  }

  /** Stores all that is waiting. Calls take turns. A failure is no trouble yet if a smaller file is to follow. */
  private flush(hasSmallerToTry = false): Promise<void> {
    return this.flushing.add(async () => {
      try {
        await this.storeInDatabase();
        this.setTrouble(undefined);
      } catch (error) {
        if (hasSmallerToTry) throw error;
        const isKept = await this.storeInSpare();
        this.setTrouble({ error, isKept });
        if (!isKept) throw error;
      }
    });
  }

  /** Filed pages go first: until they are stored, the last save in hand may be their only copy. */
  private async storeInDatabase(): Promise<void> {
    for (const [key, { page, spare, isKept }] of this.unfiled) {
      if (!spare) continue;
      await this.separateForks(page.id);
      this.filedAs.set(key, await this.database.use((all) => tables.file(all, page)));
      this.unfiled.delete(key);
      if (isKept) await dropSpare(this.child, spare);
    }
    const page = this.inHand;
    if (!page) return;
    await this.separateForks(page.id);
    await this.database.use((all) => tables.putInHand(all, page, (last) => this.isOurs(last)));
    this.parent = { tab: page.tab, savedAt: page.savedAt };
    this.baseId = page.id;
    if (page === this.inHand) this.inHand = undefined;
    await this.dropOutdated();
  }

  private async storeInSpare(): Promise<boolean> {
    for (const unfiled of this.unfiled.values()) {
      if (unfiled.spare)
        unfiled.isKept ||= await keepSpare(this.child, unfiled.spare, unfiled.page);
      if (!unfiled.isKept) return false;
    }
    const { inHand: page, parent } = this;
    if (!page) return true;
    const name = `open-${this.tab}`;
    if (!(await keepSpare(this.child, name, { ...page, parent }))) return false;
    this.baseId = page.id;
    this.outdated.delete(name);
    await this.dropOutdated();
    this.outdated.add(name);
    return true;
  }

  private async dropOutdated(): Promise<void> {
    for (const name of this.outdated) await dropSpare(this.child, name);
    this.outdated.clear();
  }

  private setTrouble(trouble: Trouble | undefined): undefined {
    this.trouble = trouble;
    this.onTrouble();
  }
}
