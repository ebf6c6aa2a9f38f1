import type { Client } from '@splodge/host';
import type { Scene } from '@splodge/scene';
import firstPage from '../../../scenes/first-page.json';
import { causeOf, showNotice } from './messages';
import type { PageStore } from './store';

export function tellNotSaving(error: unknown): void {
  showNotice(`Splodge cannot save this picture (${causeOf(error)}). Earlier saves are untouched.`);
}

async function reopen(client: Client, store: PageStore): Promise<boolean> {
  const bytes = await store.load();
  if (!bytes) return false;
  try {
    await client.ask('open', bytes);
    return true;
  } catch (error) {
    await store.setAside(causeOf(error));
    showNotice(`The last page could not be opened, and has been kept as it is: ${causeOf(error)}.`);
    return false;
  }
}

/** Opens the page where the child left it, or else the very first page. */
export async function openPage(client: Client, store: PageStore): Promise<void> {
  if (await reopen(client, store).catch(tellNotSaving)) return;
  // With a plugin left out the scene cannot play, and a blank page will do.
  await client.ask('play', firstPage as Scene).catch(console.warn);
}
