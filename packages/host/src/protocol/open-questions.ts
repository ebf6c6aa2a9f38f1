import type { Action, FromWorker, Questions } from './messages';

/** These questions take as long as their asker chooses, so they are never taken for a hang. */
const OPEN_ENDED: readonly (keyof Questions)[] = ['play', 'step'];

/** What a question is rejected with when the world stops before it has answered. */
export class WorldStopped extends Error {}

interface Asked {
  readonly name: keyof Questions;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** The questions that the world has not answered yet. */
export class OpenQuestions {
  private readonly asked = new Map<number, Asked>();
  private lastId = 0;

  get count(): number {
    return this.asked.size;
  }

  get mayTakeLong(): boolean {
    return [...this.asked.values()].some(({ name }) => OPEN_ENDED.includes(name));
  }

  /** Returns the action that asks it. */
  add(asked: Asked, input: unknown): Action {
    this.asked.set(++this.lastId, asked);
    return { type: 'ask', id: this.lastId, name: asked.name, input };
  }

  answer({ id, value, fault }: Extract<FromWorker, { type: 'answer' }>): void {
    const asked = this.asked.get(id);
    this.asked.delete(id);
    if (fault === undefined) asked?.resolve(value);
    else asked?.reject(new Error(fault));
  }

  rejectAll(reason: string): void {
    for (const { reject } of this.asked.values()) reject(new WorldStopped(reason));
    this.asked.clear();
  }
}
