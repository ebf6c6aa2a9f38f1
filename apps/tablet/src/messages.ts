import { spill } from './art/actions';
import { element, pictureOf } from './controls/dom';
import { t } from './language';

export { causeOf } from './language/causes';

export function textButton(text: string, act: (event: MouseEvent) => void): HTMLButtonElement {
  const button = element('button', 'worded', text);
  button.addEventListener('click', act);
  return button;
}

const told = new Set<string>();
/** Holds the notice and the warning, from when there is first one to show. */
let board: HTMLElement | undefined;

/** A modal dialog hides and disables all that is outside it, so the board follows the one on top. */
function messageBoard(): HTMLElement {
  if (board) return board;
  const made = element('div', 'messages');
  const follow = (): void => {
    const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    if (made.parentElement !== top) top.append(made);
  };
  const changes = { subtree: true, childList: true, attributeFilter: ['open'] };
  new MutationObserver(follow).observe(document.body, changes);
  follow();
  // Some dialogs cancel every touch, which would keep OK from being clicked.
  made.addEventListener('touchstart', (event) => event.stopPropagation());
  board = made;
  return made;
}

/** A line for grown-ups that does not stop play. Each is shown once. */
export function showNotice(text: string): void {
  if (told.has(text)) return;
  told.add(text);
  board?.querySelector('.notice')?.remove();
  const notice = element('div', 'card notice', element('p', '', text));
  notice.setAttribute('role', 'status');
  notice.append(textButton(t('OK'), () => notice.remove()));
  messageBoard().append(notice);
}

/** A small line that takes no touches and cannot be dismissed. With no text, it goes. */
export function setWarning(text: string | undefined): void {
  const shown = board?.querySelector('.lasting-warning');
  if (shown?.textContent === text) return;
  shown?.remove();
  if (!text) return;
  const warning = element('p', 'lasting-warning', text);
  warning.ariaLive = 'polite';
  messageBoard().append(warning);
}

export interface Fault {
  readonly title: string;
  readonly cause: string;
  readonly advice?: string;
}

/** Takes the place of the app. The first fault stays, since later ones follow from it. */
export function showFault({ title, cause, advice }: Fault): void {
  if (document.querySelector('.fault')) return;
  for (const dialog of document.querySelectorAll('dialog')) dialog.remove();
  const card = element(
    'div',
    'card fault',
    pictureOf(spill),
    element('h1', '', title),
    element('p', 'cause', cause),
    element('p', '', advice ? `${advice} ` : '', t('Your saved pictures are still here.')),
    textButton(t('Try again'), () => location.reload()),
  );
  card.setAttribute('role', 'alert');
  document.querySelector('main')?.replaceChildren(card);
}
