import type { Clock } from '../loop/loop';
import type { SlicedTask } from '../loop/sliced-task';
import { type Changes, findChanges } from '../page/changes';
import type { Saver } from '../page/editor';
import { pictureIdOf } from '../page/identity';
import type { LivePage } from '../page/live-page';
import type { PageSnapshot } from '../page/snapshot';
import type { SaveKind, SaveOrder, SavePoint } from '../protocol/messages';

/** Milliseconds from a change to its save. The journal covers the gap. */
const SAVE_DELAY = 2500;
/**
 * On a page that is all astir each save has megabytes to copy and zip, so it is followed by a rest: so many
 * milliseconds for each byte, up to `most`. It ends early once its steps would take `replay` to replay.
 */
const REST = { perByte: 1 / 1000, most: 10_000, replay: 4000 };
/**
 * A page also changes by itself, as paint dries and animals wander. The journal replays that time too, so
 * it is saved only after `gap` milliseconds. Opening should not spend more than `replay` on it.
 */
export const UNTOUCHED = { gap: 30_000, replay: 1000 };

/** Decides when to save. It only copies the tiles that changed, a slice each tick; the save worker zips them. */
export class Autosave implements Saver {
  /** When the next save is due, if the page has changed. */
  private dueAt: number | undefined;
  /** Since the last save: when it was, the milliseconds that steps have taken, and whether they changed the page. */
  private untouched: { since: number; cost: number; hasChanged: boolean };
  /** The page has been replaced since the last save, and the journal may not lead to it. */
  private isReplaced = true;
  private version: number;
  private isUrgent = false;
  private unstored = 0;
  /** Milliseconds after the last save. */
  private rest = 0;
  /** What the save worker will have, once all that is in the queue has gone. */
  private sent: PageSnapshot | undefined;
  private readonly queue: { kind: SaveKind; point: SavePoint; task: SlicedTask<Changes> }[] = [];

  constructor(
    private readonly page: LivePage,
    private readonly clock: Clock,
    private readonly savePoint: () => SavePoint,
    private readonly post: (order: SaveOrder) => void,
  ) {
    this.version = page.world.mark();
    this.untouched = { since: clock.now(), cost: 0, hasChanged: false };
    page.world.hooks.restored.tap('autosave', () => {
      this.isReplaced = true;
    });
  }

  noteStep(milliseconds: number): void {
    this.untouched.cost += milliseconds;
  }

  /** The page has changed, perhaps by itself. */
  noteMovement(): void {
    if (this.isReplaced || this.page.world.gestures.length > 0) this.noteChange();
    else this.untouched.hasChanged = true;
  }

  noteChange(): void {
    const { since, cost, hasChanged } = this.untouched;
    // A touch can be replayed only after all the steps before it, so if those were slow it does not wait.
    const isSlowToReplay = hasChanged && cost >= UNTOUCHED.replay;
    this.dueAt ??= (isSlowToReplay ? since : this.clock.now()) + SAVE_DELAY;
  }

  saveSoon(): void {
    this.dueAt = this.clock.now();
    this.isUrgent = true;
  }

  noteStored(): void {
    this.unstored--;
  }

  /** Saves if it is time, and the last save has reached the store. */
  tick(): void {
    this.advance();
    this.watchLayers();
    if (this.unstored === 0 && this.isDue()) this.save();
  }

  /** Saves now, if there is anything new. */
  flush(): void {
    this.watchLayers();
    if (this.dueAt !== undefined || this.untouched.hasChanged) this.save();
    this.drain();
  }

  /** Sends all that is waiting, for when there will be no more ticks. */
  drain(): void {
    while (this.queue.length > 0) this.advance();
  }

  /** For when the clock is stopped: sends any save that is due already, with all that is waiting. */
  flushDue(): void {
    if (this.isDue()) this.save();
    this.drain();
  }

  file(snapshot: PageSnapshot): void {
    this.send('filed', snapshot);
    this.advance();
  }

  private isDue(): boolean {
    const now = this.clock.now();
    const { since, cost } = this.untouched;
    const isResting = !this.isUrgent && now < since + this.rest && cost < REST.replay;
    if (this.dueAt !== undefined) return now >= this.dueAt && !isResting;
    return this.untouched.hasChanged && now - since >= UNTOUCHED.gap;
  }

  private save(): void {
    this.dueAt = undefined;
    this.isUrgent = false;
    this.untouched = { since: this.clock.now(), cost: 0, hasChanged: false };
    this.isReplaced = false;
    this.version = this.page.world.mark();
    this.send('open', this.page.snapshot());
  }

  private advance(): void {
    if (this.queue.length === 0) return;
    const [{ kind, point, task }] = this.queue;
    const { done, value } = task.next();
    if (!done) return;
    this.queue.shift();
    this.post({ type: 'save', kind, point, changes: value });
  }

  private watchLayers(): void {
    for (const layer of this.page.world.layers) {
      if (layer.newest > this.version && !layer.spec.derived) this.noteMovement();
    }
  }

  private send(kind: SaveKind, snapshot: PageSnapshot): void {
    this.unstored++;
    this.queue.push({ kind, point: this.savePoint(), task: this.changesTo(snapshot, this.sent) });
    this.sent = snapshot;
  }

  private *changesTo(after: PageSnapshot, before: PageSnapshot | undefined): SlicedTask<Changes> {
    yield* this.page.queue.catchUp();
    const changes = yield* findChanges(before, after);
    // All of another page is new, which says nothing of how fast it changes.
    const isSamePage = pictureIdOf(before?.attachments) === pictureIdOf(after.attachments);
    this.rest = isSamePage ? Math.min(REST.most, REST.perByte * changes.bytes.length) : 0;
    return changes;
  }
}
