// What can be done to the database. Each change is one transaction, so a page is never in two places or in none.
import { newPictureId, type PageIdentity } from '@splodge/host';
import type { IDBPTransaction } from 'idb';
import { type BinReason, IN_HAND, type Schema, type StoredPage, type Tables } from './database';

/** A page of the gallery, without its bytes. */
export interface Listing extends Partial<PageIdentity> {
  readonly key: number;
  readonly savedAt?: number;
  /** It is another tab's page in hand, which nobody chose to file. */
  readonly isCopy?: boolean;
}

export interface BinListing {
  readonly key: number;
  readonly binnedAt: number;
  readonly reason: BinReason;
}

const ALL = ['open', 'filed', 'bin', 'thumbnails'] as const;
type Change = IDBPTransaction<Schema, typeof ALL, 'readwrite'>;

async function change<T>(tables: Tables, work: (change: Change) => Promise<T>): Promise<T> {
  const transaction = tables.transaction(ALL, 'readwrite');
  const working = work(transaction).catch((error) => {
    // A request that throws at once, unlike one that fails later, would leave the rest to be committed.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result, ending] = await Promise.allSettled([working, transaction.done]);
  if (result.status === 'rejected') throw transaction.error ?? result.reason;
  if (ending.status === 'rejected') throw ending.reason;
  return result.value;
}

async function listIn(change: Change): Promise<Listing[]> {
  const filed = change.objectStore('filed');
  const known = new Map<number, Listing>();
  let cursor = await filed.index('identity').openKeyCursor();
  for (; cursor; cursor = await cursor.continue()) {
    const [id, fingerprint, savedAt] = cursor.key;
    known.set(cursor.primaryKey, { key: cursor.primaryKey, id, fingerprint, savedAt });
  }
  const copies = new Set(await filed.index('tab').getAllKeys());
  const keys = (await filed.getAllKeys()).reverse();
  return keys.map((key) => ({ key, ...known.get(key), isCopy: copies.has(key) }));
}

async function moveToBin(change: Change, key: number, reason: BinReason): Promise<void> {
  const page = await change.objectStore('filed').get(key);
  if (!page) return;
  await change.objectStore('filed').delete(key);
  await change
    .objectStore('bin')
    .put({ ...page, tab: undefined, binnedAt: Date.now(), reason }, key);
}

async function updateIn(change: Change, key: number, fields: Partial<StoredPage>): Promise<void> {
  const page = await change.objectStore('filed').get(key);
  if (page) await change.objectStore('filed').put({ ...page, ...fields }, key);
}

async function destroyIn(change: Change, keys: readonly number[]): Promise<void> {
  for (const key of keys) {
    for (const table of ['filed', 'bin', 'thumbnails'] as const)
      await change.objectStore(table).delete(key);
  }
}

/** Newest first. */
export function listFiled(tables: Tables): Promise<Listing[]> {
  return change(tables, listIn);
}

/** Files a page, unless it is there already, and bins its earlier versions. Resolves with its key. */
export function file(tables: Tables, page: StoredPage): Promise<number> {
  return change(tables, async (change) => {
    const filed = change.objectStore('filed');
    const listings = page.id && !page.tab ? await listIn(change) : [];
    // Another tab's copy does not count, since that tab's next save removes it.
    const same = listings.find(
      ({ fingerprint, isCopy }) => fingerprint === page.fingerprint && !isCopy,
    );
    for (const { key, id } of listings)
      if (id === page.id && key !== same?.key) await moveToBin(change, key, 'replaced');
    if (!same) return filed.add(page);
    // Under its old id it might be hidden, as an earlier version of another picture.
    if (same.id !== page.id) await updateIn(change, same.key, { id: page.id });
    return same.key;
  });
}

/** Makes a picture of its own of each version of this one that another tab has carried on. */
export function separateForks(
  tables: Tables,
  id: string,
  isFork: (savedAt: number) => boolean,
): Promise<void> {
  return change(tables, async (change) => {
    const versions = IDBKeyRange.bound([id], [id, []]);
    let cursor = await change.objectStore('filed').index('identity').openKeyCursor(versions);
    for (; cursor; cursor = await cursor.continue())
      if (isFork(cursor.key[2])) await updateIn(change, cursor.primaryKey, { id: newPictureId() });
    const open = await change.objectStore('open').get(IN_HAND);
    if (open?.id === id && isFork(open.savedAt))
      await change.objectStore('open').put(apartFrom(id, open), IN_HAND);
  });
}

/** Two tabs that carry on one picture make two pictures of it, so the other tab's needs another id. */
export function apartFrom<Stored extends Pick<StoredPage, 'id' | 'tab'>>(
  id: string | undefined,
  page: Stored,
): Stored {
  return page.id === id ? { ...page, id: page.tab } : page;
}

/** Another tab's save is filed, not written over. Each tab has at most one such copy: its latest. */
export function putInHand(
  tables: Tables,
  page: StoredPage & { tab: string },
  isOurs: (page: StoredPage) => boolean,
): Promise<void> {
  return change(tables, async (change) => {
    const [open, filed] = [change.objectStore('open'), change.objectStore('filed')];
    const last = await open.get(IN_HAND);
    if (last && !isOurs(last)) await filed.add(apartFrom(page.id, last));
    await open.put(page, IN_HAND);
    await destroyIn(change, await filed.index('tab').getAllKeys(page.tab));
  });
}

export function removeInHand(tables: Tables, isIt: (page: StoredPage) => boolean): Promise<void> {
  return change(tables, async (change) => {
    const page = await change.objectStore('open').get(IN_HAND);
    if (page && isIt(page)) await change.objectStore('open').delete(IN_HAND);
  });
}

/** Changes these fields of a filed page, if it is still there. */
export function update(tables: Tables, key: number, fields: Partial<StoredPage>): Promise<void> {
  return change(tables, (change) => updateIn(change, key, fields));
}

/** Bins the filed pages with these keys, and these pages that were never filed. */
export function bin(
  tables: Tables,
  keys: ReadonlyMap<number, BinReason>,
  unfiled: ReadonlyMap<StoredPage, BinReason>,
): Promise<void> {
  return change(tables, async (change) => {
    for (const [key, reason] of keys) await moveToBin(change, key, reason);
    // Filing a page gives it a key that no other will have.
    for (const [page, reason] of unfiled)
      await moveToBin(change, await change.objectStore('filed').add(page), reason);
  });
}

/** The most lately binned comes first. */
export async function listBin(tables: Tables): Promise<BinListing[]> {
  const listings: BinListing[] = [];
  let cursor = await tables.transaction('bin').store.index('binned').openKeyCursor(null, 'prev');
  for (; cursor; cursor = await cursor.continue())
    listings.push({ key: cursor.primaryKey, binnedAt: cursor.key[0], reason: cursor.key[1] });
  return listings;
}

/** The page comes back as a picture of its own, beside any later version. */
export function takeFromBin(tables: Tables, key: number, id: string): Promise<void> {
  return change(tables, async (change) => {
    const binned = await change.objectStore('bin').get(key);
    if (!binned) return;
    const { binnedAt, reason, ...page } = binned;
    await change.objectStore('bin').delete(key);
    await change.objectStore('filed').put({ ...page, id }, key);
  });
}

/** Deletes pages for good, from the gallery or from the bin. */
export function destroy(tables: Tables, keys: readonly number[]): Promise<void> {
  return change(tables, (change) => destroyIn(change, keys));
}
