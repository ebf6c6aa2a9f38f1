import { hasWork, type Supervisor } from '@splodge/host';
import { firstPage } from './first-page';
import { findWhereLeft, type LeftOff } from './storage/journals';
import { DAYS_IN_BIN, type PageStore } from './storage/page-store';
import { apartFrom } from './storage/tables';
import { notesLeftBehind, writeNote } from './storage/tabs';

/** Puts in the gallery what other tabs had drawn and not yet saved when they went. */
async function fileUnsaved(
  { client }: Supervisor,
  store: PageStore,
  places: readonly LeftOff[],
): Promise<void> {
  for (const { tab, save, journal } of places) {
    // Each gets one try, since it may be what killed its tab.
    if (tab) writeNote('journal', undefined, tab);
    if (!hasWork(journal)) continue;
    const { id } = apartFrom(store.baseId, { id: save?.id, tab });
    const files = await client.ask('rebuild', { bytes: save?.bytes, id, journal }).catch(() => []);
    for (const file of files) await store.add(file).catch(console.warn);
  }
}

/** Opens the page where the child left it, or else the very first page. */
export async function openPage(
  supervisor: Supervisor,
  store: PageStore,
  isTurned: boolean,
): Promise<void> {
  const notes = await notesLeftBehind();
  const [last, ...others] = await findWhereLeft(notes.journal, store);
  store.carryOn(last?.save);
  // Tabs that died side by side each began from the same count, so theirs are not added up.
  const strikes = Math.max(0, ...[...notes.strikes.values()].map((count) => Number(count) || 0));
  const page = last && { bytes: last.save?.bytes, id: last.save?.id, journal: last.journal };
  const opening = page && (page.bytes || hasWork(page.journal)) && supervisor.open(page, strikes);
  // This tab has written the strikes and the journal under its own name by now.
  for (const tab of notes.strikes.keys()) writeNote('strikes', undefined, tab);
  if (last?.tab) writeNote('journal', undefined, last.tab);
  // With a plugin left out the scene cannot play, and a blank page will do.
  if (!(await opening))
    await supervisor.client.ask('play', firstPage(isTurned)).catch(console.warn);
  await fileUnsaved(supervisor, store, others);
  store.emptyBin(DAYS_IN_BIN).catch(console.warn);
}
