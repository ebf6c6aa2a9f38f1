import { type Client, hasWork, type PageFile, type Supervisor } from '@splodge/host';
import { firstPage } from './first-page';
import { putAway } from './grown-ups/put-away';
import { markAsInvitation } from './invitation';
import { findWhereLeft, type LeftOff, writeJournal } from './storage/journals';
import { DAYS_IN_BIN, type PageStore } from './storage/page-store';
import { apartFrom } from './storage/tables';
import { notesLeftBehind, writeNote } from './storage/tabs';

/** What a child's earlier turns have left. */
export interface Left {
  /** Where she left off last. */
  readonly last?: LeftOff;
  /** Where she left off in other tabs. */
  readonly others: readonly LeftOff[];
  readonly strikes: ReadonlyMap<string, string>;
  /** The last save has been through its journal already. */
  readonly isAhead?: boolean;
}

/** Reads what was left, and has the store carry on from it. */
export async function findLeft(store: PageStore): Promise<Left> {
  const notes = await notesLeftBehind(store.child);
  const [last, ...others] = await findWhereLeft(notes.journal, store);
  store.carryOn(last?.save);
  return { last, others, strikes: notes.strikes };
}

/** What is left in a store that has been in use, for when the database cannot give it back. */
export function leftIn({ latest, unstored }: PageStore): Left {
  const last = latest && { save: latest, journal: unstored, time: latest.savedAt };
  return { last, others: [], strikes: new Map(), isAhead: true };
}

/** The pages that a journal leads to, oldest first. Each gets one try, since it may be what killed its tab. */
async function rebuild(
  client: Client,
  { child }: PageStore,
  { tab, save, journal }: LeftOff,
  id: string | undefined,
): Promise<PageFile[]> {
  if (tab) writeNote({ child, tab }, 'journal');
  if (!hasWork(journal)) return [];
  return client.ask('rebuild', { bytes: save?.bytes, id, journal }).catch(() => []);
}

/** Puts in the gallery what other tabs had drawn and not yet saved when they went. */
async function fileUnsaved(
  client: Client,
  store: PageStore,
  places: readonly LeftOff[],
): Promise<void> {
  for (const place of places) {
    const { id } = apartFrom(store.baseId, { id: place.save?.id, tab: place.tab });
    for (const file of await rebuild(client, store, place, id))
      await store.add(file).catch(console.warn);
  }
}

/** Opens the page where the child left it, or else the very first page. */
export async function openPage(
  supervisor: Supervisor,
  store: PageStore,
  { last, others, strikes, isAhead }: Left,
  isTurned: boolean,
): Promise<void> {
  const { child } = store;
  // Tabs that died side by side each began from the same count, so theirs are not added up.
  const count = Math.max(0, ...[...strikes.values()].map((each) => Number(each) || 0));
  const page = last && { bytes: last.save?.bytes, id: last.save?.id, journal: last.journal };
  const opening =
    page && (page.bytes || hasWork(page.journal)) && supervisor.open(page, count, isAhead);
  // This tab has written the strikes and the journal under its own name by now.
  for (const tab of strikes.keys()) writeNote({ child, tab }, 'strikes');
  if (last?.tab) writeNote({ child, tab: last.tab }, 'journal');
  // With a plugin left out the scene cannot play, and a blank page will do.
  if (!(await opening))
    await supervisor.client
      .ask('play', firstPage(isTurned, putAway()))
      .then(() => markAsInvitation(supervisor.client))
      .catch(console.warn);
  await fileUnsaved(supervisor.client, store, others);
  store.emptyBin(DAYS_IN_BIN).catch(console.warn);
}

/** For a child who is not in hand: turns her journals into pages, so that her store has her every stroke. */
export async function saveUnsaved(
  client: Client,
  store: PageStore,
  { last, others }: Left,
): Promise<void> {
  if (last && hasWork(last.journal)) {
    const files = await rebuild(client, store, last, last.save?.id);
    const inHand = files.pop();
    for (const file of files) await store.add(file).catch(console.warn);
    const point = { actions: 0, waited: 0 };
    if (inHand)
      await store.save({ ...inHand, kind: 'open', point }).catch(() => {
        // It is numbered as coming before that save, in case the store takes the save later.
        store.unstored = last.journal.map((entry) => ({ ...entry, number: -1 }));
        writeJournal(store, store.unstored);
      });
  }
  await fileUnsaved(client, store, others);
  await store.emptyBin(DAYS_IN_BIN).catch(console.warn);
}
