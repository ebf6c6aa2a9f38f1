import './hint.css';
import type { Ingredient } from '@splodge/view';
import { book } from '../art/book';
import { Button } from '../controls/button';
import { element, pictureOf } from '../controls/dom';
import { ingredientButton } from '../controls/ingredient';
import { t } from '../language';
import { causeOf } from '../messages';
import type { Services } from '../services';
import { again } from './art';
import type { Entry } from './deck';
import type { HintPlayer } from './hint-player';
import { createRoom, showRoom } from './room';

/** Seconds. A shelf picture lights up just before its thing comes onto the page. */
const AHEAD = 0.3;

/** Plays a card's scene on the spare page. Resolves when it is left, with the steps from the one that was pressed on. */
export async function showHint(
  services: Services,
  entry: Entry,
  spare: HintPlayer,
): Promise<Ingredient[]> {
  const { card, recipe } = entry;
  let picked: Ingredient[] = [];

  const steps = recipe.map((ingredient, at) =>
    ingredientButton(ingredient, () => {
      picked = recipe.slice(at);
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
