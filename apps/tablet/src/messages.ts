import { spill } from './art/actions';
import { element, pictureOf } from './controls/dom';

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

export function textButton(text: string, act: (event: MouseEvent) => void): HTMLButtonElement {
  const button = element('button', 'worded', text);
  button.addEventListener('click', act);
  return button;
}

const told = new Set<string>();

/** A line for grown-ups that does not stop play. Each is shown once. */
export function showNotice(text: string): void {
  if (told.has(text)) return;
  told.add(text);
  document.querySelector('.notice')?.remove();
  const notice = element('div', 'card notice', element('p', '', text));
  notice.setAttribute('role', 'status');
  notice.append(textButton('OK', () => notice.remove()));
  document.body.append(notice);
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
    element('p', '', advice ? `${advice} ` : '', 'Your saved pictures are still here.'),
    textButton('Try again', () => location.reload()),
  );
  card.setAttribute('role', 'alert');
  document.querySelector('main')?.replaceChildren(card);
}
