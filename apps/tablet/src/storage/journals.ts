import { entriesAfter, hasWork, type JournalEntry, type SavedPage } from '@splodge/host';
import type { PageStore } from './page-store';
import type { SparePage } from './spare';
import { writeNote } from './tabs';

interface StoredJournal {
  /** The picture id of the save that it leads on from. */
  readonly baseId?: string;
  readonly writtenAt: number;
  readonly entries: readonly JournalEntry[];
}

/** Where a tab left off: a save, unless it began with none, and what was done after it. */
export interface LeftOff {
  readonly tab?: string;
  readonly save?: SparePage;
  readonly journal: readonly JournalEntry[];
  /** Milliseconds since 1970. */
  readonly time: number;
}

/** If it does not fit, the journal that was written before stays, and is still good as far as it goes. */
export function writeJournal(store: PageStore, entries: readonly JournalEntry[]): void {
  const journal: StoredJournal = { baseId: store.baseId, writtenAt: Date.now(), entries };
  const withoutFiles = (key: string, value: unknown): unknown =>
    key === 'bytes' ? undefined : value;
  writeNote(
    store,
    'journal',
    entries.length > 0 ? JSON.stringify(journal, withoutFiles) : undefined,
  );
}

/** A page that was taken from the gallery is in the journal by its key. One that has gone is blank. */
async function withFiles(entry: JournalEntry, store: PageStore): Promise<JournalEntry> {
  const { action } = entry;
  if (action.type !== 'ask' || action.name !== 'swap') return entry;
  const { key = 0, id } = action.input as SavedPage;
  const page = await store.read(key).catch(() => undefined);
  return { ...entry, action: { ...action, input: page ? { key, id, bytes: page.bytes } : {} } };
}

/** Resolves with undefined if the save beneath the journal is out of reach for now. */
async function readJournal(
  tab: string,
  text: string,
  saves: readonly SparePage[],
  store: PageStore,
): Promise<LeftOff | undefined> {
  const { baseId, writtenAt, entries }: StoredJournal = JSON.parse(text);
  const own = saves.find((save) => save.tab === tab);
  const filed = own ? undefined : await store.findFiled(tab, baseId).catch(() => undefined);
  const copy = filed?.tab === tab ? filed : undefined;
  const save = own ?? copy ?? saves.find(({ id }) => id === baseId) ?? filed;
  if (!save && baseId && store.trouble) return undefined;
  const rest = save?.tab === tab && save.point ? entriesAfter(entries, save.point) : entries;
  const journal = await Promise.all(rest.map((entry) => withFiles(entry, store)));
  return { tab, save, journal, time: hasWork(journal) ? writtenAt : (save?.savedAt ?? 0) };
}

/** Where each tab left off, the latest first. A journal that cannot be read is thrown away. */
export async function findWhereLeft(
  journals: ReadonlyMap<string, string>,
  store: PageStore,
): Promise<LeftOff[]> {
  const saves = await store.load();
  const places: LeftOff[] = [];
  for (const [tab, text] of journals) {
    const drop = (): void => writeNote({ child: store.child, tab }, 'journal');
    const place = await readJournal(tab, text, saves, store).catch(drop);
    if (place && (place.save || hasWork(place.journal))) places.push(place);
    else if (place) drop();
  }
  if (saves.length > 0) places.push({ save: saves[0], journal: [], time: saves[0].savedAt });
  const [newest] = saves;
  // A journal of the newest save is ahead of it, even if the clock has been put back since.
  const timeOf = ({ save, time }: LeftOff): number =>
    save && save === newest ? Math.max(time, save.savedAt) : time;
  return places.sort((a, b) => timeOf(b) - timeOf(a));
}
