import type { JournalEntry } from '@splodge/host';
import { remember, setOwner } from '../remember';
import { PageStore, type Trouble } from './page-store';

/** The store of the child in hand, and those of the others that are in use or cannot yet be let go. */
export class Stores {
  inHand: PageStore;
  private readonly resting = new Map<string, PageStore>();
  /** The child before this one. Her page stays in memory, in case the database is lost meanwhile. */
  private previous: string | undefined;

  constructor(
    child: string,
    private readonly onTrouble: (trouble: Trouble | undefined) => void,
  ) {
    this.inHand = this.make(child);
    setOwner(child);
    // A reload keeps this tab's child, whoever was picked in another.
    window.addEventListener('pagehide', () => remember('last-child', this.inHand.child));
  }

  /** The worst of any child's. */
  get trouble(): Trouble | undefined {
    const all = [this.inHand, ...this.resting.values()].flatMap(({ trouble }) => trouble ?? []);
    return all.find(({ isKept }) => !isKept) ?? all[0];
  }

  /** Her last store, if it knows of pages that the database cannot give back. */
  async needed(child: string): Promise<PageStore | undefined> {
    const store = this.resting.get(child);
    return store && !(await store.isSound()) ? store : undefined;
  }

  /** A new store for a child who is not in hand, in place of any other. */
  renew(child: string): PageStore {
    const store = this.make(child);
    this.resting.set(child, store);
    return store;
  }

  /** Every save and journal goes to this store from now on. `unstored` is the journal of the turn that ends. */
  takeUp(store: PageStore, unstored: readonly JournalEntry[]): void {
    this.inHand.unstored = unstored;
    this.previous = this.inHand.child;
    this.resting.set(this.previous, this.inHand);
    this.resting.delete(store.child);
    this.inHand = store;
    setOwner(store.child);
    remember('last-child', store.child);
    this.tidy();
  }

  /** Each store holds a page in memory, which is too much for a whole class. */
  tidy(): void {
    for (const [child, { trouble }] of this.resting)
      if (!trouble && child !== this.previous) this.resting.delete(child);
  }

  private make(child: string): PageStore {
    const store: PageStore = new PageStore(child, () => {
      this.onTrouble(this.trouble);
      if (store !== this.inHand || store.trouble) return;
      // One child's save has been stored, so there may be room for the others' now.
      for (const other of this.resting.values()) if (other.trouble) other.isSound();
    });
    return store;
  }
}
