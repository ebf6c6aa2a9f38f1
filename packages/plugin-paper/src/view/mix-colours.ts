import { colourText, type Helping } from '@splodge/view';
import { linearColourOf, toDisplay } from '../colour/pigment';
import { recipeFor } from '../colour/recipe';

/** The colour that these make when they are stirred together, as they would on the page. */
export function mixColours(helpings: readonly Helping[]): string {
  const total = helpings.reduce((sum, { amount }) => sum + amount, 0);
  const mix = [0, 0, 0, 0, 0];
  for (const { colour, amount } of helpings)
    for (const [k, pigment] of recipeFor(colour).entries()) mix[k] += (pigment * amount) / total;
  return colourText(toDisplay(linearColourOf(mix)));
}
