import './hint.css';
import { type Ingredient, tones } from '@splodge/view';
import { book } from '../art/book';
import { SHELF_LOOKS } from '../art/shelves';
import { Button } from '../controls/button';
import { element, pictureOf } from '../controls/dom';
import { LEVEL } from '../controls/level';
import { t } from '../language';
import { causeOf } from '../messages';
import type { Services } from '../services';
import { again } from './art';
import { type Entry, pictureOfIngredient } from './deck';
import type { HintPlayer } from './hint-player';
import { createRoom, showRoom } from './room';

/** Seconds. A shelf picture lights up just before its thing comes onto the page. */
const AHEAD = 0.3;

/** The shelf's own picture of it, in the colour of that shelf and with the shelf's tab as a badge. */
function ingredientButton(services: Services, ingredient: Ingredient, act: () => void): Button {
  const { shelf, label } = ingredient.entry === 'level' ? LEVEL : ingredient.entry;
  const look = shelf === 'always' ? undefined : SHELF_LOOKS[shelf];
  const thing = t(label);
  const name = look
    ? t('Try it: {thing}, from {shelf}', { thing, shelf: t(look.label) })
    : t('Try it: {thing}', { thing });
  const button = new Button('item', name, pictureOfIngredient(ingredient, services.views), act);
  if (look) {
    button.element.append(element('span', 'badge', pictureOf(look.art)));
    button.element.style.setProperty('--base', look.colour);
    button.element.style.setProperty('--outline', tones(look.colour).outline);
  }
  return button;
}

/** Plays a card's scene on the spare page. Resolves when it is left, with the shelf picture that was pressed, if any. */
export async function showHint(
  services: Services,
  entry: Entry,
  spare: HintPlayer,
): Promise<Ingredient | undefined> {
  const { card, recipe } = entry;
  let picked: Ingredient | undefined;

  const steps = recipe.map((ingredient) =>
    ingredientButton(services, ingredient, () => {
      picked = ingredient;
      dialog.close();
    }),
  );
  const follow = (seconds: number): void => {
    const now = recipe.findLastIndex(({ at }) => at - AHEAD <= seconds);
    for (const [at, step] of steps.entries()) step.element.classList.toggle('now', at === now);
  };
  const play = async (): Promise<void> => {
    services.sounds.cue('pick');
    dialog.classList.remove('over');
    try {
      if (await spare.play(card, follow)) dialog.classList.add('over');
    } catch (error) {
      const notice = element(
        'p',
        'card notice',
        t('This hint cannot be played: {cause}.', { cause: causeOf(error) }),
      );
      notice.role = 'alert';
      dialog.append(notice);
    }
  };

  const back = new Button('round book-button', t('Back to the book'), book, () => {
    services.sounds.cue('shelf');
    dialog.close();
  });
  const replay = new Button('round replay', t('Watch again'), again, play);
  const things = element('div', 'recipe', ...steps.map((step) => step.element));
  things.role = 'group';
  things.ariaLabel = t('What it takes, in order');
  const goal = pictureOf(entry.picture());
  goal.className = 'goal';
  const dialog = createRoom(
    'hint',
    element('div', 'bar', back.element, replay.element),
    goal,
    spare.element,
    things,
  );

  const closed = showRoom(dialog, t(card.label));
  play();
  await closed;
  spare.stop();
  return picked;
}
