import type { Client, PageIdentity } from '@splodge/host';
import type { Renderer } from '@splodge/plugin-render';
import type { Turns } from '../children/turns';
import type { Trouble } from '../storage/page-store';
import { Album, type AlbumOptions } from './album';
import { BorrowedRenderer } from './borrowed-renderer';

/** Every child's album, for one visit to the gallery. It has the renderer until `close` has finished. */
export class Albums {
  /** The album of the child in hand. */
  inHand: Album;
  private readonly others = new Map<string, Promise<Album>>();
  private readonly options: AlbumOptions;

  constructor(
    private readonly turns: Turns,
    client: Client,
    renderer: Renderer,
    isTurned: () => boolean,
  ) {
    const storeInHand = () => turns.stores.inHand;
    this.options = {
      client,
      renderer: new BorrowedRenderer(client, renderer),
      isTurned,
      storeInHand,
    };
    this.inHand = new Album(turns.stores.inHand, this.options);
  }

  get isClosed(): boolean {
    return this.options.renderer.isGivenBack;
  }

  get trouble(): Trouble | undefined {
    return this.turns.stores.trouble;
  }

  async of(child: string): Promise<Album> {
    const { turns, others, options } = this;
    if (child === this.inHand.store.child) return this.inHand;
    const album =
      others.get(child) ?? turns.storeOf(child).then((store) => new Album(store, options));
    others.set(child, album);
    return album;
  }

  /** Of a `.splodge` file. It rejects a bad one, with why. */
  identify(bytes: Uint8Array): Promise<PageIdentity> {
    return this.options.client.ask('identify', bytes);
  }

  async switchTo(child: string): Promise<void> {
    await this.turns.switchTo(child);
    this.others.delete(child);
    this.inHand = new Album(this.turns.stores.inHand, this.options);
  }

  close(): Promise<void> {
    this.turns.stores.tidy();
    return this.options.renderer.giveBack();
  }
}
