import type { Ingredient } from '@splodge/view';

const listeners: ((steps: readonly Ingredient[]) => void)[] = [];

/** Asks the controls to lead the child to each of these in turn, so that the book need not know them. */
export function leadThrough(steps: readonly Ingredient[]): void {
  for (const listener of listeners) listener(steps);
}

export function onLeadThrough(listener: (steps: readonly Ingredient[]) => void): void {
  listeners.push(listener);
}
