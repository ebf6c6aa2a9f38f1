import type { Client, TouchInput, TouchSink } from '@splodge/host';
import { isByWetPaint } from './first-page';
import { recall, remember } from './remember';

type Page = Pick<Client, 'touch' | 'retract' | 'changePage' | 'ask'>;

/** Notes that the page in hand is the very first one, and that the child has not made it her own. */
export async function markAsInvitation(client: Pick<Client, 'ask'>): Promise<void> {
  remember('invitation', (await client.ask('identify', undefined)).id);
}

/**
 * Stands between the fingers and the page. The very first page is there to be played with, but its ball
 * and its pigeon would spoil a picture. So as the child starts to draw on it, it goes into the gallery
 * and her line goes onto a clean sheet. If she brings any other tool to it first, it is hers to keep.
 */
export class Invitation implements TouchSink {
  private isInHand = false;
  /** The strokes that have kept to the wet paint so far, by finger. They are only play. */
  private readonly playing = new Map<string, TouchInput[]>();
  /** A finger's name is never used twice, so one whose stroke began again goes by another. */
  private renamed: string | undefined;

  constructor(
    private readonly page: Page,
    private readonly onCleared: () => void,
  ) {}

  /** Call it whenever another page may be in hand. */
  async check(): Promise<void> {
    this.isInHand = false;
    if (!recall('invitation')) return;
    const { id } = await this.page.ask('identify', undefined);
    this.isInHand = id === recall('invitation');
  }

  touch(touch: TouchInput): void {
    const { phase, finger, x, y, colour, size } = touch;
    const isDrawing = colour !== undefined && size !== undefined;
    if (phase === 'down' && this.isInHand && isDrawing) this.playing.set(finger, []);
    else if (phase === 'down' && recall('invitation')) this.end();

    const stroke = this.playing.get(finger);
    if (stroke && x !== undefined && y !== undefined && !isByWetPaint(x, y))
      this.clearFor(finger, stroke);
    else stroke?.push(touch);
    if (phase === 'up' || phase === 'cancel') this.playing.delete(finger);
    this.page.touch({ ...touch, finger: this.nameOf(finger) });
  }

  retract(fingers: readonly string[]): void {
    this.page.retract(fingers.map((finger) => this.nameOf(finger)));
  }

  /** A line that began in the wet paint is drawn again, whole, on the clean sheet. */
  private clearFor(finger: string, stroke: readonly TouchInput[]): void {
    const { page } = this;
    this.end();
    if (stroke.length > 0) {
      page.touch({ phase: 'cancel', finger });
      page.retract([finger]);
      this.renamed = finger;
    }
    page.changePage();
    for (const touch of stroke) page.touch({ ...touch, finger: this.nameOf(finger) });
    this.onCleared();
  }

  private nameOf(finger: string): string {
    return finger === this.renamed ? `${finger}-again` : finger;
  }

  private end(): void {
    this.isInHand = false;
    this.playing.clear();
    remember('invitation', '');
  }
}
