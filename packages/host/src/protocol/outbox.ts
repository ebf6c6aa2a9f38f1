import type { Action, Batch } from './messages';

/** Actions that may wait for a busy worker: about half a second of ten fingers at 120 Hz. */
export const MOST_WAITING = 600;

/** Drops every other move of each finger, counting back from its latest, so strokes keep their shape. */
function thin(actions: readonly Action[]): Action[] {
  const dropsNext = new Set<string>();
  const keeps = (action: Action): boolean => {
    if (action.type !== 'touch' || action.touch.phase !== 'move') return true;
    if (dropsNext.delete(action.touch.finger)) return false;
    dropsNext.add(action.touch.finger);
    return true;
  };
  return [...actions].reverse().filter(keeps).reverse();
}

/** Sends one batch at a time, so that input waits here, where it can be thinned, and not in the port. */
export class Outbox {
  private waiting: Action[] = [];
  private readonly fingers = new Set<string>();
  private sent: readonly Action[] = [];
  private isBusy = false;
  private hasNews = false;

  constructor(private readonly post: (batch: Pick<Batch, 'actions' | 'fingers'>) => void) {}

  /** The actions of the batch that the worker has not answered yet. */
  get inFlight(): readonly Action[] {
    return this.sent;
  }

  /** Those, and then the actions that wait for the next batch. */
  get pending(): Action[] {
    return [...this.sent, ...this.waiting];
  }

  add(action: Action): void {
    if (action.type === 'touch') {
      const { phase, finger } = action.touch;
      if (phase === 'down') this.fingers.add(finger);
      else if (phase !== 'move') this.fingers.delete(finger);
      if (this.waiting.length >= MOST_WAITING) this.waiting = thin(this.waiting);
    }
    // Losing a lift is safe: the batch's list of fingers lets go of it.
    if (action.type !== 'touch' || this.waiting.length < MOST_WAITING) this.waiting.push(action);
    if (!this.hasNews) queueMicrotask(() => this.flush());
    this.hasNews = true;
  }

  /** The worker has gone. What waits is dropped, and what is added from now on waits for `resume`. */
  hold(): void {
    this.sent = [];
    this.waiting = [];
    this.isBusy = true;
  }

  /** Sends these to a new worker, ahead of whatever has been waiting. */
  resume(first: readonly Action[]): void {
    this.waiting.unshift(...first);
    this.hasNews = true;
    this.noteDone();
  }

  noteDone(): void {
    this.sent = [];
    this.isBusy = false;
    this.flush();
  }

  private flush(): void {
    if (this.isBusy || !this.hasNews) return;
    this.isBusy = true;
    this.hasNews = false;
    this.sent = this.waiting.splice(0);
    this.post({ actions: this.sent, fingers: [...this.fingers] });
  }
}
