import { type Art, type Ingredient, PALETTE, shownColour, tones } from '@splodge/view';
import { SHELF_LOOKS } from '../art/shelves';
import type { Thing } from '../grown-ups/put-away';
import { t } from '../language';
import { Button } from './button';
import { element, pictureOf } from './dom';
import { LEVEL } from './level';

export function thingOf({ entry }: Ingredient): Thing {
  return entry === 'level' ? LEVEL : entry;
}

export function pictureOfIngredient(ingredient: Ingredient): Art {
  return thingOf(ingredient).icon(shownColour(ingredient.colour ?? PALETTE.blue));
}

/** The shelf's own picture of it, in the colour of that shelf and with the shelf's tab as a badge. */
export function ingredientButton(
  ingredient: Ingredient,
  act: (event?: PointerEvent) => void,
): Button {
  const { shelf, label } = thingOf(ingredient);
  const look = shelf === 'always' ? undefined : SHELF_LOOKS[shelf];
  const thing = t(label);
  const name = look
    ? t('Try it: {thing}, from {shelf}', { thing, shelf: t(look.label) })
    : t('Try it: {thing}', { thing });
  const button = new Button('item', name, pictureOfIngredient(ingredient), act);
  if (look) {
    button.element.append(element('span', 'badge', pictureOf(look.art)));
    button.element.style.setProperty('--base', look.colour);
    button.element.style.setProperty('--outline', tones(look.colour).outline);
  }
  return button;
}
