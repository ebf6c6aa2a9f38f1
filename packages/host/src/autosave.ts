import { type Changes, findChanges } from './changes';
import type { Chore } from './chore';
import type { Clock } from './loop';
import type { Moment } from './moment';
import type { PageInHand } from './page-in-hand';
import type { SaveKind, SaveOrder } from './protocol';

/** Milliseconds from a change to its save. With the time to zip it, a crash loses under five seconds. */
const SAVE_DELAY = 2500;

/** Decides when to save. It only copies the tiles that changed, a slice each tick; the scribe does the slow part. */
export class Autosave {
  private changedAt: number | undefined;
  private version: number;
  private unstored = 0;
  /** What the scribe will have, once all that is in the queue has gone. */
  private sent: Moment | undefined;
  private readonly queue: { kind: SaveKind; chore: Chore<Changes> }[] = [];

  constructor(
    private readonly page: PageInHand,
    private readonly clock: Clock,
    private readonly post: (order: SaveOrder) => void,
  ) {
    this.version = page.world.mark();
  }

  noteChange(): void {
    this.changedAt ??= this.clock.now();
  }

  noteStored(): void {
    this.unstored--;
  }

  /** Saves if it is time, and the last save has reached the store. */
  tick(): void {
    this.advance();
    this.watchLayers();
    if (this.changedAt === undefined || this.unstored > 0) return;
    if (this.clock.now() - this.changedAt >= SAVE_DELAY) this.save();
  }

  /** Saves now, if there is anything new. */
  flush(): void {
    this.watchLayers();
    if (this.changedAt !== undefined) this.save();
    this.drain();
  }

  /** Sends all that is waiting, for when there will be no more ticks. */
  drain(): void {
    while (this.queue.length > 0) this.advance();
  }

  file(moment: Moment): void {
    this.send('filed', moment);
    this.advance();
  }

  private save(): void {
    this.changedAt = undefined;
    this.version = this.page.world.mark();
    this.send('open', this.page.snapshot());
  }

  private advance(): void {
    if (this.queue.length === 0) return;
    const [{ kind, chore }] = this.queue;
    const { done, value } = chore.next();
    if (!done) return;
    this.queue.shift();
    this.post({ type: 'save', kind, changes: value });
  }

  private watchLayers(): void {
    const { layers } = this.page.world;
    for (let i = 0; i < layers.length; i++) {
      if (layers[i].newest > this.version && !layers[i].spec.derived) this.noteChange();
    }
  }

  private send(kind: SaveKind, moment: Moment): void {
    this.unstored++;
    this.queue.push({ kind, chore: this.changesTo(moment, this.sent) });
    this.sent = moment;
  }

  private *changesTo(moment: Moment, before: Moment | undefined): Chore<Changes> {
    yield* this.page.darkroom.catchUp();
    return yield* findChanges(before, moment);
  }
}
