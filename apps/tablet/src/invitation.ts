import type { Client, Point, TouchInput, TouchSink } from '@splodge/host';
import type { ThingReport } from '@splodge/kernel';
import { distance } from '@splodge/math';
import { isByWetPaint } from './first-page';
import { recall, remember } from './remember';

type Page = Pick<Client, 'touch' | 'retract' | 'changePage' | 'ask'>;

/** Cells from an animal or a ball within which a finger has aimed at it, and that a tap may wobble. */
const REACH = 24;
/** Milliseconds between two looks at where those are. They stay well within reach meanwhile. */
const LOOK_EVERY = 150;

interface Stroke {
  readonly touches: TouchInput[];
  /** Where it came down, if that was on an animal or a ball. */
  readonly poke?: Point;
}

const isNear = (one: Point, other: Point): boolean => distance(one, other) < REACH;

const isPlay = ({ poke }: Stroke, at: Point): boolean =>
  isByWetPaint(at.x, at.y) || (!!poke && isNear(poke, at));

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
  /** The strokes that have only poked something or kept to the wet paint so far, by finger. They are play. */
  private readonly playing = new Map<string, Stroke>();
  private things: readonly ThingReport[] = [];
  private lookedAt = -Infinity;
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

  /** Call it at each frame. A touch cannot wait to ask where the animals have got to. */
  async follow(): Promise<void> {
    if (!this.isInHand || performance.now() - this.lookedAt < LOOK_EVERY) return;
    this.lookedAt = performance.now();
    this.things = await this.page.ask('things');
  }

  touch(touch: TouchInput): void {
    const { phase, finger, x, y, colour, size } = touch;
    const isDrawing = colour !== undefined && size !== undefined;
    const at = x === undefined || y === undefined ? undefined : { x, y };
    if (phase === 'down' && this.isInHand && isDrawing) {
      const poke = at && this.things.some((thing) => isNear(thing, at)) ? at : undefined;
      this.playing.set(finger, { touches: [], poke });
    } else if (phase === 'down' && recall('invitation')) this.end();

    const stroke = this.playing.get(finger);
    if (stroke && at && !isPlay(stroke, at)) this.clearFor(finger, stroke.touches);
    else stroke?.touches.push(touch);
    if (phase === 'up' || phase === 'cancel') this.playing.delete(finger);
    this.page.touch({ ...touch, finger: this.nameOf(finger) });
  }

  retract(fingers: readonly string[]): void {
    this.page.retract(fingers.map((finger) => this.nameOf(finger)));
  }

  /** A line that began as play is drawn again, whole, on the clean sheet. */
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
