import type { Ingredient } from '@splodge/view';

const listeners: ((ingredient: Ingredient) => void)[] = [];

/** Asks the controls to open the shelf that has this on it, so that the book need not know them. */
export function leadTo(ingredient: Ingredient): void {
  for (const listener of listeners) listener(ingredient);
}

export function onLeadTo(listener: (ingredient: Ingredient) => void): void {
  listeners.push(listener);
}
