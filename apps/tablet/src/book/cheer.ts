import './cheer.css';
import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { element, pictureOf, setBox, wantsLessMotion } from '../controls/dom';
import { putAway } from '../grown-ups/put-away';
import { t } from '../language';
import type { Box } from '../layout';
import type { Services } from '../services';
import { goldStar } from './art';
import { deckOf } from './deck';

const STARS = 9;
/** Milliseconds for the whole animation, and until the card is coloured. Keep the style sheet in step. */
const LASTS = 3200;
const COLOURS_AT = 450;

/** The corner or edge of the page that is nearest to the book, where it hides least of the play. */
function placeFor({ display, root }: Services, book: DOMRect): Box {
  const { x = 0, y = 0, scale = 1, turned = false } = display.page ?? {};
  const [across, down] = turned ? [PAGE_HEIGHT, PAGE_WIDTH] : [PAGE_WIDTH, PAGE_HEIGHT];
  const width = Math.min(200, 0.3 * Math.min(root.clientWidth, root.clientHeight));
  const height = 0.75 * width;
  const within = (at: number, start: number, room: number): number =>
    Math.max(start + 0.1 * width, Math.min(at, start + room - 0.1 * width));
  return {
    x: within(book.x - width / 2, x, across * scale - width),
    y: within(book.y - height / 2, y, down * scale - height),
    width,
    height,
  };
}

/** A card slips out of the book, fills with colour and goes back in. Fingers pass through it. */
export async function cheer(services: Services, id: string, onFiled: () => void): Promise<void> {
  const entry = (await deckOf(services.views, putAway())).find(({ card }) => card.id === id);
  const book = services.root.querySelector('.book-button')?.getBoundingClientRect();
  if (!entry || !book) return;

  const picture = entry.picture();
  const stars = Array.from({ length: wantsLessMotion() ? 0 : STARS }, (_, at) => {
    const star = element('span', 'spark', pictureOf(goldStar));
    star.style.setProperty('--turn', `${at / STARS}turn`);
    return star;
  });
  const card = element('span', 'plate', pictureOf(picture), pictureOf(picture));
  const moment = element('div', 'cheer', ...stars, card);
  const box = placeFor(services, book);
  setBox(moment, box);
  const [dx, dy] = [
    book.x - box.x + (book.width - box.width) / 2,
    book.y - box.y + (book.height - box.height) / 2,
  ];
  moment.style.setProperty('--to-book', `${dx}px ${dy}px`);
  moment.role = 'status';
  services.root.append(moment);

  await wait(COLOURS_AT);
  // A screen reader reads a status only when its text changes, so the text is set after it is added.
  moment.append(element('span', 'unseen', t('Found: {card}', { card: t(entry.card.label) })));
  services.sounds.cue('found');
  await wait(LASTS - COLOURS_AT);
  moment.remove();
  onFiled();
}

function wait(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
