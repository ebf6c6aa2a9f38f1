import type { Snapshot, World } from '@splodge/kernel';
import { changesBetween } from './changes';
import type { Clock } from './loop';
import type { SaveKind, SaveOrder } from './protocol';

/** Milliseconds from a change to its save. With the time to zip it, a crash loses under five seconds. */
export const SAVE_DELAY = 2500;

/** Decides when to save. It only copies the tiles that changed; the scribe does the slow part. */
export class Autosave {
  private changedAt: number | undefined;
  private version: number;
  private unstored = 0;
  /** What the scribe has. */
  private sent: Snapshot | undefined;

  constructor(
    private readonly world: World,
    private readonly clock: Clock,
    private readonly post: (order: SaveOrder) => void,
  ) {
    this.version = world.mark();
  }

  noteChange(): void {
    this.changedAt ??= this.clock.now();
  }

  noteStored(): void {
    this.unstored--;
  }

  /** Saves if it is time, and the last save has reached the store. */
  tick(): void {
    this.watchLayers();
    if (this.changedAt === undefined || this.unstored > 0) return;
    if (this.clock.now() - this.changedAt >= SAVE_DELAY) this.flush();
  }

  /** Saves now, if there is anything new. */
  flush(): void {
    this.watchLayers();
    if (this.changedAt === undefined) return;
    this.changedAt = undefined;
    this.version = this.world.mark();
    this.send('open', this.world.snapshot());
  }

  file(snapshot: Snapshot): void {
    this.send('filed', snapshot);
  }

  private watchLayers(): void {
    const { layers } = this.world;
    for (let i = 0; i < layers.length; i++) {
      if (layers[i].newest > this.version && !layers[i].spec.derived) this.noteChange();
    }
  }

  private send(kind: SaveKind, snapshot: Snapshot): void {
    this.unstored++;
    this.post({ type: 'save', kind, changes: changesBetween(this.sent, snapshot) });
    this.sent = snapshot;
  }
}
