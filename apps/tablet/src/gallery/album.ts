import {
  type Client,
  newPictureId,
  type PageIdentity,
  type Recording,
  WorldStopped,
} from '@splodge/host';
import type { Command } from '@splodge/kernel';
import { t } from '../language';
import { turned } from '../page-canvas';
import type { BinReason, StoredPage } from '../storage/database';
import type { PageStore } from '../storage/page-store';
import type { Listing } from '../storage/tables';
import type { BorrowedRenderer } from './borrowed-renderer';
import { isSamePicture, shownOf } from './shown';
import { type PageKey, Thumbnails } from './thumbnails';

export type { PageKey };

/** A page of any child's. */
export interface PageRef {
  readonly album: Album;
  readonly key: PageKey;
}

export interface AlbumOptions {
  readonly client: Client;
  readonly renderer: BorrowedRenderer;
  isTurned(): boolean;
  storeInHand(): PageStore;
}

/**
 * One child's pages, for one visit to the gallery. If the album `isLive`, her page in hand is in the world.
 * Otherwise it is the last save in her store, and she may have none.
 */
export class Album {
  readonly isTurned: () => boolean;
  private readonly client: Client;
  private readonly renderer: BorrowedRenderer;
  private readonly thumbnails: Thumbnails;
  private readonly identified = new Set<number>();
  private readonly blanks = new Map<number, boolean>();

  constructor(
    readonly store: PageStore,
    private readonly options: AlbumOptions,
  ) {
    ({ client: this.client, renderer: this.renderer, isTurned: this.isTurned } = options);
    this.thumbnails = new Thumbnails(store, (key, width) => this.picture(key, width));
  }

  /** Removing the child in hand changes this while work on her pages may be under way. */
  private get isLive(): boolean {
    return this.store === this.options.storeInHand();
  }

  /**
   * The page in hand, and then each other picture once, newest first. With an `error`, some are missing.
   * A blank page in hand is listed only if it is in the world, unless `keepsBlank` says otherwise.
   */
  async list(keepsBlank: boolean = this.isLive): Promise<{ keys: PageKey[]; error?: unknown }> {
    const hasPage = this.isLive || this.store.latest !== undefined;
    const isListed = hasPage && (keepsBlank || !(await this.isBlank('in-hand')));
    const inHand = isListed ? await this.inHand().catch(() => ({})) : {};
    // A page that was filed a moment ago may still be on its way to the store.
    await this.client.filed();
    const { listings, error } = await this.store.list();
    const keys = shownOf(await this.withoutBlanks(listings), inHand).map(({ key }) => key);
    return { keys: isListed ? ['in-hand', ...keys] : keys, error };
  }

  /** A PNG, unturned, in which things stand as they did for the child. */
  async picture(key: PageKey, width: number): Promise<Blob> {
    const { isTurned } = await this.keepsakes(key);
    return this.renderer.draw(await this.bytesOf(key), width, isTurned);
  }

  /** A PNG, turned the way that the child saw it. */
  async pictureAsSeen(key: PageKey, width: number): Promise<Blob> {
    const { isTurned } = await this.keepsakes(key);
    const png = await this.renderer.draw(await this.bytesOf(key), width, isTurned);
    return isTurned ? turned(png) : png;
  }

  /** A small PNG, unturned. There is none if it had to be drawn and was no longer wanted. */
  thumbnail(key: PageKey, isWanted: () => boolean): Promise<Uint8Array | undefined> {
    return this.thumbnails.of(key, isWanted);
  }

  async thumbnailAsSeen(key: PageKey, isWanted = (): boolean => true): Promise<Blob | undefined> {
    const png = await this.thumbnail(key, isWanted);
    if (!png || !isWanted()) return undefined;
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

  /** An ordinary `.splodge` file or, if this Splodge cannot read it, what was saved. */
  async bytes(key: PageKey): Promise<Uint8Array> {
    const saved = await this.bytesOf(key);
    if (!saved) return this.client.ask('write', {});
    return this.client.ask('whole', saved).catch((error) => {
      // The file may be sound but amended, and would then leave with what she has since rubbed out.
      if (error instanceof WorldStopped) throw error;
      return saved;
    });
  }

  /** A `.splodge` file with its thumbnail or, if this Splodge cannot read it, as it was saved. */
  async file(key: PageKey): Promise<Uint8Array> {
    const png = await this.thumbnailAsSeen(key).catch(() => undefined);
    if (!png) return this.bytes(key);
    const thumbnail = new Uint8Array(await png.arrayBuffer());
    return this.client.ask('write', { bytes: await this.bytesOf(key), thumbnail });
  }

  /** Of the page in hand and of every picture in the gallery, ready to be compared with a page of this id. */
  async identities(id = ''): Promise<Partial<PageIdentity>[]> {
    const inHand = await this.inHand();
    return [inHand, ...shownOf(await this.labelledFor(id), inHand)];
  }

  /** Files a `.splodge` file, and resolves with false if it is here already. */
  async add(bytes: Uint8Array, page: PageIdentity): Promise<boolean> {
    const here = await this.identities(page.id);
    if (here.some(({ fingerprint }) => fingerprint === page.fingerprint)) return false;
    // There is no telling which of two versions from different places is wanted, so both are kept.
    const isTaken = !page.id || here.some(({ id }) => id === page.id);
    await this.store.add({ bytes, ...page, ...(isTaken && { id: newPictureId() }) });
    return true;
  }

  /** Takes pictures out of the gallery, the hand and the undos, in every version. With no `reason`, they skip the bin. */
  async delete(keys: readonly PageKey[], reason?: BinReason): Promise<void> {
    const { client, store } = this;
    const { listings, error } = await store.list();
    const chosen = new Set(keys.map((key) => key !== 'in-hand' && store.keyOf(key)));
    const pages = listings.filter(({ key }) => chosen.has(key));
    if (error && pages.length === 0 && !keys.includes('in-hand')) throw error;
    const inHand = keys.includes('in-hand') ? await this.inHand() : undefined;
    const pictures = [...pages, ...(inHand ? [inHand] : [])];
    const filed =
      inHand?.fingerprint && listings.find((page) => page.fingerprint === inHand.fingerprint);
    const why = reason ?? 'deleted';

    const reasons = new Map<number, BinReason>();
    for (const page of listings) {
      if (chosen.has(page.key) || page === filed) reasons.set(page.key, why);
      else if (pictures.some((each) => isSamePicture(page, each)))
        reasons.set(page.key, 'replaced');
    }
    const unfiled: StoredPage | undefined =
      inHand && !filed
        ? { ...inHand, bytes: await this.bytes('in-hand'), savedAt: Date.now() }
        : undefined;
    await store.delete(reasons, !reason, unfiled && [unfiled, why]);
    this.thumbnails.forgetInHand();
    if (!this.isLive) return inHand && store.dropInHand();
    await Promise.all(pictures.map(({ id }) => id && client.ask('forget', id)));
    // The blank page's save is sent before this is answered.
    await client.ask('status');
    await client.saved();
  }

  /** Takes a filed page in hand, and files the one that was. Only for a live album. */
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
    this.thumbnails.forgetInHand();
  }

  private async inHand(): Promise<Partial<PageIdentity>> {
    if (this.isLive) return this.client.ask('identify');
    const { bytes, id, fingerprint } = this.store.latest ?? {};
    if (fingerprint || !bytes) return { id, fingerprint };
    return this.client.ask('identify', bytes).catch(() => ({}));
  }

  /** A page that cannot be read is not blank. */
  private isBlank(key: PageKey): Promise<boolean> {
    return this.bytesOf(key)
      .then((bytes) => this.client.ask('isBlank', bytes))
      .catch(() => false);
  }

  /** A tab never files a blank page of its own, but it stores one that is in hand, and other tabs list that. */
  private async withoutBlanks(listings: readonly Listing[]): Promise<Listing[]> {
    for (const { key, isCopy } of listings) {
      if (!isCopy || this.blanks.has(key)) continue;
      this.blanks.set(key, await this.isBlank(key));
      if (key > 0) await this.makeWhole(key).catch(console.warn);
    }
    return listings.filter(({ key }) => !this.blanks.get(key));
  }

  /** Another tab's save comes to the gallery as it was, which may be amended and twice as long. */
  private async makeWhole(key: number): Promise<void> {
    const { bytes } = await this.store.read(key);
    const whole = await this.client.ask('whole', bytes);
    if (whole.length < bytes.length) await this.store.replaceFile(key, whole);
  }

  /**
   * The gallery's pages. Those with no fingerprint are given one. Those with this id are read again, since
   * an update to a plugin can change a fingerprint.
   */
  private async labelledFor(id: string): Promise<Listing[]> {
    const { listings } = await this.store.list();
    // Labelling a blank copy would put it in the gallery for good.
    const pages = await this.withoutBlanks(listings);
    for (const [at, listing] of pages.entries()) {
      const { key } = listing;
      if ((listing.fingerprint && listing.id !== id) || this.identified.has(key)) continue;
      this.identified.add(key);
      try {
        const { bytes, fault } = await this.store.read(key);
        if (fault) continue;
        const { fingerprint } = await this.client.ask('identify', bytes);
        const identity = { id: listing.id ?? newPictureId(), fingerprint };
        pages[at] = { ...listing, ...identity };
        if (fingerprint !== listing.fingerprint) await this.store.label(key, identity);
      } catch (error) {
        console.warn(error);
      }
    }
    return pages;
  }

  /** There are none for the page that is in the world. */
  private async bytesOf(key: PageKey): Promise<Uint8Array | undefined> {
    if (key !== 'in-hand') return (await this.store.read(key)).bytes;
    if (this.isLive) return undefined;
    if (!this.store.latest) throw new Error(t('this page is no longer in the gallery'));
    return this.store.latest.bytes;
  }
}
