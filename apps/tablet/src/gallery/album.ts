import { type Client, type Keepsakes, type Recording, WorldStopped } from '@splodge/host';
import type { Renderer } from '@splodge/plugin-render';
import { screenPixels, turned } from '../easel';
import type { PageStore } from '../store';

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
  private readonly thumbnails = new Map<PageKey, Promise<Uint8Array>>();

  constructor(
    readonly store: PageStore,
    private readonly client: Client,
    private readonly renderer: Renderer,
  ) {}

  /** A PNG, unturned, in which things stand as they did for the child. */
  async picture(key: PageKey, width: number): Promise<Blob> {
    const bytes = await this.bytesOf(key);
    return this.inTurn(async () => {
      if (this.isClosed) throw new Error('the gallery has closed');
      const { isTurned } = await this.client.ask('keepsakes', bytes);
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

  async keepsakes(key: PageKey): Promise<Keepsakes> {
    return this.client.ask('keepsakes', await this.bytesOf(key));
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

  /** Files a `.splodge` file, or rejects with why it cannot be opened. */
  async add(bytes: Uint8Array): Promise<void> {
    await this.client.ask('picture', bytes);
    await this.store.add(bytes);
  }

  async delete(key: number): Promise<void> {
    await this.client.ask('forgetFiling');
    await this.store.delete(key);
  }

  /** Takes a filed page in hand, and files the one that was. */
  async takeUp(key: number): Promise<void> {
    const bytes = await this.store.read(key);
    // A full store must not keep a child from a page.
    await this.store.hold(key).catch(console.warn);
    await this.client.ask('swap', bytes);
  }

  /** Gives the renderer the page in hand again. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.inTurn(async () => this.renderer.apply(await this.client.ask('picture')));
  }

  private async findThumbnail(key: PageKey): Promise<Uint8Array> {
    if (key === 'in-hand') return bytesIn(await this.picture(key, THUMBNAIL_WIDTH));
    const kept = await this.store.thumbnail(key);
    if (kept?.length === 0) throw new Error('drawing this page once stopped Splodge');
    if (kept) return kept;
    const keep = (png: Uint8Array) => this.store.keepThumbnail(key, png).catch(console.warn);
    try {
      const png = await bytesIn(await this.picture(key, THUMBNAIL_WIDTH));
      await keep(png);
      return png;
    } catch (error) {
      // Or it would stop the world again at every visit to the gallery.
      if (error instanceof WorldStopped) await keep(new Uint8Array(0));
      throw error;
    }
  }

  private async bytesOf(key: PageKey): Promise<Uint8Array | undefined> {
    return key === 'in-hand' ? undefined : this.store.read(key);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }
}
