import {
  type Art,
  art,
  type Card,
  fitted,
  type Ingredient,
  iconsOf,
  loadCards,
  recipeOf,
  type View,
} from '@splodge/view';
import { pictureOfIngredient, thingOf } from '../controls/ingredient';
import { isOut, type Stowable } from '../grown-ups/put-away';

/** A card that can be earned with what is on the shelves. */
export interface Entry {
  readonly card: Card;
  readonly recipe: readonly Ingredient[];
  picture(): Art;
}

/** For a card with no picture of its own. */
function sideBySide(pictures: readonly Art[]): Art {
  const side = Math.min(90, 150 / pictures.length);
  const left = 80 - (side * (pictures.length - 1)) / 2;
  return art(
    [0, 0, 160, 120],
    pictures.map((each, at) => fitted(each, left + at * side, 60, side)).join(''),
  );
}

/** Leaves out each card that needs a missing plugin, or something that has been put away. */
export async function deckOf(
  views: readonly View[],
  putAway: readonly Stowable[],
): Promise<Entry[]> {
  const iconOf = iconsOf(views);
  return (await loadCards(views)).flatMap((card) => {
    const recipe = recipeOf(card.scene, views);
    const isLoaded = (card.needs ?? []).every((needed) => views.some(({ id }) => id === needed));
    if (!recipe || !isLoaded) return [];
    if (!recipe.every((each) => isOut(thingOf(each), putAway))) return [];
    const picture = (): Art =>
      card.picture?.(iconOf) ?? sideBySide(recipe.map(pictureOfIngredient));
    return [{ card, recipe, picture }];
  });
}
