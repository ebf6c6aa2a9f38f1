import { type Client, newPictureId, type Recording, WorldStopped } from '@splodge/host';
import type { Command } from '@splodge/kernel';
import type { Renderer } from '@splodge/plugin-render';
import { t } from '../language';
import { screenPixels, turned } from '../page-canvas';
import type { PageStore } from '../storage/page-store';
import type { Listing } from '../storage/tables';
import { isSamePicture, shownOf } from './shown';

/** A filed page's key, or the page in hand. */
export type PageKey = number | 'in-hand';

/** Pixels: sharp in the gallery of a tablet, where a picture takes at most half of the screen. */
const THUMBNAIL_WIDTH = Math.min(480, screenPixels() / 2);

const bytesIn = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

/**
 * Every page, for one visit to the gallery. It borrows the renderer to draw them, one at a time, so
 * the world must stand still and the canvas be covered until `close` has finished.
 */
export class Album {
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;
  private readonly identified = new Set<number>();
  private readonly thumbnails = new Map<PageKey, Promise<Uint8Array>>();

  constructor(
    readonly store: PageStore,
    private readonly client: Client,
    private readonly renderer: Renderer,
    readonly isTurned: () => boolean,
  ) {}

  /** The page in hand, and then each other picture once, newest first. With an `error`, some are missing. */
  async list(): Promise<{ keys: PageKey[]; error?: unknown }> {
    const inHand = await this.client.ask('identify').catch(() => ({}));
    // A page that was filed a moment ago may still be on its way to the store.
    await this.client.filed();
    const { listings, error } = await this.store.list();
    return { keys: ['in-hand', ...shownOf(listings, inHand).map(({ key }) => key)], error };
  }

  /** A PNG, unturned, in which things stand as they did for the child. */
  async picture(key: PageKey, width: number): Promise<Blob> {
    const bytes = await this.bytesOf(key);
    return this.inTurn(async () => {
      if (this.isClosed) throw new Error(t('the gallery has closed'));
      const { isTurned } = await this.keepsakes(key);
      this.renderer.apply(await this.client.ask('picture', bytes));
      return this.renderer.capture(width, isTurned);
    });
  }

  /** A PNG. A filed page's is drawn once, and kept if there is room. */
  thumbnail(key: PageKey): Promise<Uint8Array> {
    const png = this.thumbnails.get(key) ?? this.findThumbnail(key);
    this.thumbnails.set(key, png);
    return png;
  }

  /** A PNG of this page, turned the way that the child saw it. */
  async asSeen(key: PageKey, png: Blob | Uint8Array): Promise<Blob> {
    const blob = new Blob([png as BlobPart], { type: 'image/png' });
    return (await this.keepsakes(key)).isTurned ? turned(blob) : blob;
  }

  /** A page in hand that has no strokes to tell by is the way up that it now lies. */
  async keepsakes(key: PageKey): Promise<{ stills: readonly Uint8Array[]; isTurned: boolean }> {
    const { stills, isTurned } = await this.client.ask('keepsakes', await this.bytesOf(key));
    return { stills, isTurned: isTurned ?? (key === 'in-hand' && this.isTurned()) };
  }

  lastMinute(): Promise<Recording> {
    return this.client.ask('lastMinute');
  }

  /** A `.splodge` file with its thumbnail or, if this Splodge cannot read it, as it was saved. */
  async file(key: PageKey): Promise<Uint8Array> {
    const bytes = await this.bytesOf(key);
    const thumbnail = await this.thumbnail(key)
      .then(async (png) => bytesIn(await this.asSeen(key, png)))
      .catch(() => undefined);
    return bytes && !thumbnail ? bytes : this.client.ask('write', { bytes, thumbnail });
  }

  /** Files a `.splodge` file, and resolves with false if it is here already. It rejects a bad one, with why. */
  async add(bytes: Uint8Array): Promise<boolean> {
    const page = await this.client.ask('identify', bytes);
    const inHand = await this.client.ask('identify');
    const here = [inHand, ...shownOf(await this.labelledFor(page.id), inHand)];
    if (here.some(({ fingerprint }) => fingerprint === page.fingerprint)) return false;
    // There is no telling which of two versions from different places is wanted, so both are kept.
    const isTaken = !page.id || here.some(({ id }) => id === page.id);
    await this.store.add({ bytes, ...page, ...(isTaken && { id: newPictureId() }) });
    return true;
  }

  /** Takes a picture out of the gallery, the hand and the undos, in every version. */
  async delete(key: PageKey, isForGood: boolean): Promise<void> {
    const { client, store } = this;
    const page =
      key === 'in-hand'
        ? { ...(await client.ask('identify')), bytes: await client.ask('write', {}) }
        : await store.read(key);
    const versions = (await store.list()).listings.filter(
      (other) => other.key === key || isSamePicture(other, page),
    );
    const isFiled = key !== 'in-hand' || versions.some((v) => v.fingerprint === page.fingerprint);
    const keys = versions.map((version) => version.key);
    await store.delete(keys, isForGood, isFiled ? undefined : page);
    this.thumbnails.delete('in-hand');
    if (page.id) await client.ask('forget', page.id);
    // The blank page's save is sent before this is answered.
    await client.ask('status');
    await client.saved();
  }

  /** Takes a filed page in hand, and files the one that was. */
  async takeUp(key: number): Promise<void> {
    const { client, store } = this;
    const { bytes, id = newPictureId(), fingerprint, tab, savedAt } = await store.read(key);
    store.noteKnown({ savedAt });
    await client.ask('swap', { bytes, id, key });
    // A full store must not keep a child from a page.
    if (tab || !fingerprint)
      await store.label(key, await client.ask('identify')).catch(console.warn);
  }

  /** Makes a new page with a huge command, and takes it in hand. It is stored first, so the journal need hold only its key. */
  async bring(command: Command): Promise<void> {
    const file = await this.client.ask('compose', command);
    await this.store.add(file);
    const { listings } = await this.store.list();
    const key = listings.find(({ id }) => id === file.id)?.key;
    await this.client.ask('swap', { bytes: file.bytes, id: file.id, key });
    this.thumbnails.delete('in-hand');
  }

  /** Gives the renderer the page in hand again. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.inTurn(async () => this.renderer.apply(await this.client.ask('picture')));
  }

  /**
   * The gallery's pages, ready to be compared with one of this id. Those with no fingerprint are given
   * one. Those with the id are read again, since an update to a plugin can change a fingerprint.
   */
  private async labelledFor(id: string): Promise<Listing[]> {
    const { listings } = await this.store.list();
    for (const [at, listing] of listings.entries()) {
      const { key } = listing;
      if ((listing.fingerprint && listing.id !== id) || this.identified.has(key)) continue;
      this.identified.add(key);
      try {
        const { bytes, fault } = await this.store.read(key);
        if (fault) continue;
        const { fingerprint } = await this.client.ask('identify', bytes);
        const identity = { id: listing.id ?? newPictureId(), fingerprint };
        listings[at] = { ...listing, ...identity };
        if (fingerprint !== listing.fingerprint) await this.store.label(key, identity);
      } catch (error) {
        console.warn(error);
      }
    }
    return listings;
  }

  private async findThumbnail(key: PageKey): Promise<Uint8Array> {
    if (key === 'in-hand') return bytesIn(await this.picture(key, THUMBNAIL_WIDTH));
    const kept = await this.store.thumbnail(key).catch(() => undefined);
    if (kept?.length === 0) throw new Error(t('drawing this page once stopped Splodge'));
    if (kept) return kept;
    const keep = (png: Uint8Array) => this.store.keepThumbnail(key, png).catch(console.warn);
    try {
      const png = await bytesIn(await this.picture(key, THUMBNAIL_WIDTH));
      await keep(png);
      return png;
    } catch (error) {
      // Without this mark, the page would stop the world again at every visit to the gallery.
      if (error instanceof WorldStopped) await keep(new Uint8Array(0));
      throw error;
    }
  }

  private async bytesOf(key: PageKey): Promise<Uint8Array | undefined> {
    return key === 'in-hand' ? undefined : (await this.store.read(key)).bytes;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }
}
