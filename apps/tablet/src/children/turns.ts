import type { Supervisor } from '@splodge/host';
import { findLeft, leftIn, openPage, saveUnsaved } from '../opening';
import { Queue } from '../queue';
import type { PageStore } from '../storage/page-store';
import type { Stores } from '../storage/stores';

/** Gives each child in turn the one world. Only the child in hand has a page in it. */
export class Turns {
  /** Called when another child's page is in hand. */
  onSwitched?: () => void;
  private readonly queue = new Queue();

  constructor(
    private readonly supervisor: Supervisor,
    readonly stores: Stores,
    private readonly isTurned: () => boolean,
  ) {}

  /** The id of the child in hand. */
  get child(): string {
    return this.stores.inHand.child;
  }

  async begin(): Promise<void> {
    const store = this.stores.inHand;
    await openPage(this.supervisor, store, await findLeft(store), this.isTurned());
  }

  /** Saves the page in hand, and opens this child's with no undos. No finger may be down, and the world stays hidden. */
  switchTo(child: string): Promise<void> {
    return this.queue.add(async () => {
      const { supervisor, stores } = this;
      if (child === this.child) return;
      const kept = await stores.needed(child);
      const store = kept ?? stores.renew(child);
      const left = kept ? leftIn(kept) : await findLeft(store);
      // Nothing is awaited between these, so no save or journal can reach the wrong child's store.
      stores.takeUp(store, await supervisor.close());
      await openPage(supervisor, store, left, this.isTurned());
      this.onSwitched?.();
    });
  }

  /** Any child's store, with all that she has drawn in it. */
  storeOf(child: string): Promise<PageStore> {
    return this.queue.add(async () => {
      const { supervisor, stores } = this;
      const kept = child === this.child ? stores.inHand : await stores.needed(child);
      if (kept) return kept;
      const store = stores.renew(child);
      await saveUnsaved(supervisor.client, store, await findLeft(store));
      return store;
    });
  }
}
