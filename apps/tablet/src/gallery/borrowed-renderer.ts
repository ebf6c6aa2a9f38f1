import type { Client } from '@splodge/host';
import type { Renderer } from '@splodge/plugin-render';
import { t } from '../language';
import { Queue } from '../queue';

/**
 * The table's renderer, lent to draw other pages one at a time. The world must stand still and the canvas
 * be covered until `giveBack` has finished.
 */
export class BorrowedRenderer {
  isGivenBack = false;
  private readonly queue = new Queue();

  constructor(
    private readonly client: Client,
    private readonly renderer: Renderer,
  ) {}

  /** A PNG of a `.splodge` file or, with none, of the page in hand. See `Renderer.capture`. */
  draw(bytes: Uint8Array | undefined, width: number, willBeTurned: boolean): Promise<Blob> {
    return this.queue.add(async () => {
      if (this.isGivenBack) throw new Error(t('the gallery has closed'));
      this.renderer.apply(await this.client.ask('picture', bytes));
      return this.renderer.capture(width, willBeTurned);
    });
  }

  /** Gives the renderer the page in hand again. */
  giveBack(): Promise<void> {
    this.isGivenBack = true;
    return this.queue.add(async () => this.renderer.apply(await this.client.ask('picture')));
  }
}
