import { STEPS_PER_SECOND } from '@splodge/kernel';
import type { Action, JournalEntry, SavePoint } from '../protocol/messages';

export const NO_ACTIONS: SavePoint = { actions: 0, waited: 0 };

const UNJOURNALED: readonly Action['type'][] = ['watch', 'visible', 'pause', 'still'];

export function isJournaled(action: Action): boolean {
  if (action.type === 'ask') return ['swap', 'forget', 'play'].includes(action.name);
  return !UNJOURNALED.includes(action.type);
}

/** Whether somebody did anything in these entries, beyond holding the tablet. */
export function hasWork(entries: readonly JournalEntry[]): boolean {
  return entries.some(({ action }) => !['command', 'standing', 'idle'].includes(action.type));
}

/** The entries that lead on from a save. */
export function entriesAfter(entries: readonly JournalEntry[], point: SavePoint): JournalEntry[] {
  return entries
    .filter(({ number }) => number >= point.actions)
    .map((entry, at) =>
      at > 0 ? entry : { ...entry, wait: Math.max(0, entry.wait - point.waited) },
    );
}

function stepOf(action: Action | undefined): number | undefined {
  const time = action?.type === 'touch' ? action.touch.time : undefined;
  return time === undefined ? undefined : Math.floor(time * STEPS_PER_SECOND);
}

/**
 * The actions since the last save that reached the store. A save takes too long to finish while a tab
 * closes, but these can be written at once, and replaying them on that save gives the same page.
 */
export class Journal {
  /** What the worker has carried out. */
  private done: JournalEntry[] = [];
  private count = 0;

  /** The number that the next action will have. */
  get next(): number {
    return this.count;
  }

  /** `waits` has one number for each action. */
  noteDone(actions: readonly Action[], waits: readonly number[]): void {
    for (const [at, action] of actions.entries()) {
      const number = this.count++;
      if (isJournaled(action)) this.done.push({ number, wait: waits[at], action });
    }
  }

  /** The worker has gone, and may have saved some of these actions, so their numbers are not used again. */
  noteLost(count: number): void {
    this.count += count;
  }

  noteStored({ actions }: SavePoint): void {
    this.done = this.done.filter(({ number }) => number >= actions);
  }

  /** Forgets what was done after a save, because the world has gone back to it. */
  cutAt({ actions }: SavePoint): void {
    this.done = this.done.filter(({ number }) => number < actions);
  }

  /** Carries on from a journal that is about to be replayed, until a save takes it in. */
  adopt(entries: readonly JournalEntry[]): void {
    this.done = entries.map((entry) => ({ ...entry, number: this.count }));
  }

  /** With actions that the worker has not answered yet, whose waits are guessed from the events' times. */
  including(pending: readonly Action[]): JournalEntry[] {
    const entries = [...this.done];
    for (const [at, action] of pending.entries()) {
      if (!isJournaled(action)) continue;
      const [from, to] = [stepOf(entries.at(-1)?.action), stepOf(action)];
      const guess = from === undefined || to === undefined ? 0 : to - from;
      // The quickest tap lasts one step.
      const least = action.type === 'touch' && action.touch.phase === 'up' ? 1 : 0;
      entries.push({ number: this.count + at, wait: Math.max(least, guess), action });
    }
    return entries;
  }
}
