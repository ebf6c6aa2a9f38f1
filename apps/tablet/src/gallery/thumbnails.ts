import { WorldStopped } from '@splodge/host';
import { t } from '../language';
import { screenPixels } from '../page-canvas';
import { Queue } from '../queue';
import type { PageStore } from '../storage/page-store';

/** A filed page's key, or the page in hand. */
export type PageKey = number | 'in-hand';

/** Pixels: sharp in the gallery of a tablet, where a picture takes at most half of the screen. */
const WIDTH = Math.min(480, screenPixels() / 2);
/** Thumbnails that the store cannot keep are held in memory, up to a few walls of them. */
const MOST_HELD = 36;

/** One child's small pictures. A filed page's is drawn once, and kept if there is room. */
export class Thumbnails {
  private readonly held = new Map<PageKey, Uint8Array>();
  private readonly queue = new Queue();

  constructor(
    private readonly store: PageStore,
    private readonly draw: (key: PageKey, width: number) => Promise<Blob>,
  ) {}

  /** A PNG. One that is out of sight by the time it could be drawn is not, so that none waits behind hundreds. */
  async of(key: PageKey, isWanted: () => boolean): Promise<Uint8Array | undefined> {
    const drawIfWanted = async (): Promise<Uint8Array | undefined> =>
      isWanted() ? ((await this.find(key)) ?? this.make(key)) : undefined;
    return (await this.find(key)) ?? this.queue.add(drawIfWanted);
  }

  forgetInHand(): void {
    this.held.delete('in-hand');
  }

  private async find(key: PageKey): Promise<Uint8Array | undefined> {
    const held = this.held.get(key);
    const png =
      held || key === 'in-hand' ? held : await this.store.thumbnail(key).catch(() => undefined);
    if (png?.length === 0) throw new Error(t('drawing this page once stopped Splodge'));
    return png;
  }

  private async make(key: PageKey): Promise<Uint8Array> {
    try {
      const png = new Uint8Array(await (await this.draw(key, WIDTH)).arrayBuffer());
      await this.keep(key, png);
      return png;
    } catch (error) {
      // Without this mark, the page would stop the world again at every visit to the gallery.
      if (error instanceof WorldStopped) await this.keep(key, new Uint8Array(0));
      throw error;
    }
  }

  private async keep(key: PageKey, png: Uint8Array): Promise<void> {
    const { held } = this;
    held.set(key, png);
    if (held.size > MOST_HELD) held.delete([...held.keys()][0]);
    if (key !== 'in-hand') await this.store.keepThumbnail(key, png).catch(console.warn);
  }
}
