import { forgetSettingsOf, writeLocal } from '../remember';
import { forgetCreations } from '../storage/creations';
import { deleteDatabase } from '../storage/database';
import { DAY, DAYS_IN_BIN } from '../storage/page-store';
import { everyChild, noteChildrenChanged, RECORD } from './children';

/** Deletes for good the pages, doodles, book and name of each child who was removed at least so many days ago. */
export async function eraseRemoved(days: number = DAYS_IN_BIN): Promise<void> {
  for (const { id, removedAt } of everyChild()) {
    if (!removedAt || (days > 0 && Date.now() - removedAt < days * DAY)) continue;
    await deleteDatabase(id);
    await forgetCreations(id);
    forgetSettingsOf(id);
    writeLocal(RECORD + id, undefined);
    noteChildrenChanged();
  }
}
