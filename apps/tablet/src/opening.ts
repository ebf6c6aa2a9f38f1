import type { Supervisor } from '@splodge/host';
import type { Scene } from '@splodge/scene';
import firstPage from '../../../scenes/first-page.json';
import { causeOf, showNotice } from './messages';
import type { PageStore } from './store';

export function tellNotSaving(error: unknown): void {
  showNotice(`Splodge cannot save this picture (${causeOf(error)}). Earlier saves are untouched.`);
}

/** Opens the page where the child left it, or else the very first page. */
export async function openPage(supervisor: Supervisor, store: PageStore): Promise<void> {
  const bytes = await store.load().catch(tellNotSaving);
  if (bytes && (await supervisor.open(bytes))) return;
  // With a plugin left out the scene cannot play, and a blank page will do.
  await supervisor.client.ask('play', firstPage as Scene).catch(console.warn);
}
