import type { Command, Rect } from '@splodge/kernel';
import { type Art, art } from './art';
import { PALETTE } from './palette';
import type { ShelfButton, ShelfItem, View } from './view';

/** The event that earns a card: `context.emit('discovered', cardId, 'discovery')`. */
export const DISCOVERED = 'discovered';

/** The picture of the shelf item or button with this id, or a blank one if no view has it. */
export type IconOf = (id: string, colour?: string) => Art;

/** A scene, without its `splodge` field. It starts on a blank page. */
export interface CardScene {
  readonly seconds: number;
  readonly seed?: number;
  readonly steps: readonly (Command & { readonly at?: number })[];
}

/** One card in the book of discoveries. */
export interface Card {
  /** Devices remember it by this, so never change it. */
  readonly id: string;
  /** Its accessible name: a sentence that says what happens. */
  readonly label: string;
  /** The hint. It must earn the card, using only what a child has: see `recipeOf`. */
  readonly scene: CardScene;
  /** The part of the page that the hint shows. The default is all of it. */
  readonly focus?: Rect;
  /** In colour, and about 4 : 3. The default is the shelf pictures that the scene uses, side by side. */
  picture?(iconOf: IconOf): Art;
  /** Ids of views that it needs, besides those whose shelf things it uses. */
  readonly needs?: readonly string[];
}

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
    entries.find((entry) => entry.id === id)?.icon(colour) ?? art([0, 0, 1, 1], '');
}

/** So that the ids in two pictures cannot clash. */
let fittings = 0;

/** A picture as part of another's body: centred on (x, y), `size` across its longer side, and turned by `degrees`. */
export function fitted(
  { box, body }: Art,
  x: number,
  y: number,
  size: number,
  degrees = 0,
): string {
  const [left, top, width, height] = box;
  const own = body.replace(/(\sid="|url\(#|href="#)/g, `$1f${fittings++}-`);
  const scale = size / Math.max(width, height);
  const middle = `${-left - width / 2} ${-top - height / 2}`;
  return `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale}) translate(${middle})">${own}</g>`;
}

function entryFor(step: Command, views: readonly View[]): Ingredient['entry'] | undefined {
  if (step.do === 'slope') return 'level';
  if (step.do === 'use') {
    return views
      .flatMap((view) => view.shelf ?? [])
      .find((item) => item.tool === step.tool && item.with === step.with);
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
