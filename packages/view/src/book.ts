// What the book of discoveries gathers from a list of views.
import type { Command } from '@splodge/kernel';
import { art } from './art';
import type { Card, CardScene, IconOf } from './card';
import { PALETTE, shownColour } from './palette';
import type { ShelfButton, ShelfItem, View } from './view';

/** One thing that a child picks in order to repeat a scene. */
export interface Ingredient {
  /** 'level' is the app's own control that tips the page. */
  readonly entry: ShelfItem | ShelfButton | 'level';
  /** `#rrggbb`, if it takes a colour. */
  readonly colour?: string;
  /** The seconds at which it comes into use. */
  readonly at: number;
}

/** The cards of all these views. */
export async function loadCards(views: readonly View[]): Promise<Card[]> {
  const lists = views.map(({ cards = [] }) => (typeof cards === 'function' ? cards() : cards));
  return (await Promise.all(lists)).flat();
}

export function iconsOf(views: readonly View[]): IconOf {
  const entries = views.flatMap((view) => [...(view.shelf ?? []), ...(view.buttons ?? [])]);
  return (id, colour = PALETTE.blue) =>
    entries.find((entry) => entry.id === id)?.icon(shownColour(colour)) ?? art([0, 0, 1, 1], '');
}

function entryFor(step: Command, views: readonly View[]): Ingredient['entry'] | undefined {
  if (step.do === 'slope') return 'level';
  if (step.do === 'use') {
    const items = views
      .flatMap((view) => view.shelf ?? [])
      .filter(({ tool }) => tool === step.tool);
    const isInTray = ({ tray = [] }: ShelfItem): boolean =>
      typeof tray !== 'function' && tray.some((choice) => choice.with === step.with);
    return (
      items.find((item) => item.with === step.with) ??
      items.find(isInTray) ??
      items.find(({ tray }) => tray)
    );
  }
  const { at: _, ...sent } = step;
  const isSent = ({ command }: ShelfButton): boolean =>
    Object.keys({ ...command, ...sent }).every((name) => command[name] === sent[name]);
  return views.flatMap((view) => view.buttons ?? []).find(isSent);
}

/**
 * What a child picks, in order, to do all that a scene does. Undefined if any step is not the `use`
 * of a shelf item, the command of a shelf button, or the level's `slope`.
 */
export function recipeOf(scene: CardScene, views: readonly View[]): Ingredient[] | undefined {
  const recipe: Ingredient[] = [];
  for (const step of [...scene.steps].sort((a, b) => (a.at ?? 0) - (b.at ?? 0))) {
    const entry = entryFor(step, views);
    if (!entry) return undefined;
    const colour = typeof step.colour === 'string' ? step.colour : undefined;
    const last = recipe.at(-1);
    if (last?.entry !== entry || last.colour !== colour)
      recipe.push({ entry, colour, at: step.at ?? 0 });
  }
  return recipe;
}
