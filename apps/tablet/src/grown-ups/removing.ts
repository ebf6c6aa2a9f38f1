// Removing a child puts her pages in the bin, and bringing her back takes them out.
import { children, everyChild } from '../children/children';
import { bringBack, markRemoved } from '../children/register';
import type { Album } from '../gallery/album';
import type { Albums } from '../gallery/albums';

async function binEveryPage(album: Album): Promise<void> {
  const { keys, error } = await album.list();
  if (error) throw error;
  if (keys.length > 0) await album.delete(keys, 'removed');
}

/** If her pages cannot be moved, she stays. */
export async function removeChild(albums: Albums, id: string): Promise<void> {
  const other = children().find((child) => child.id !== id);
  if (!other) return;
  if (albums.inHand.store.child === id) await albums.switchTo(other.id);
  await binEveryPage(await albums.of(id));
  markRemoved(id);
}

/** A child may have been drawing in another tab when she was removed, and that page was saved afterwards. */
export async function binPagesOfRemoved(albums: Albums): Promise<void> {
  for (const { id, removedAt } of everyChild()) {
    if (removedAt && id !== albums.inHand.store.child)
      await binEveryPage(await albums.of(id)).catch(console.warn);
  }
}

/** With every page that went to the bin with her. */
export async function restoreChild(albums: Albums, id: string): Promise<void> {
  const { store } = await albums.of(id);
  bringBack(id);
  for (const { key, reason } of await store.listBin())
    if (reason === 'removed') await store.takeFromBin(key);
}
