import { element } from '../controls/dom';
import { t } from '../language';
import { textButton } from '../messages';

export interface Panel {
  readonly dialog: HTMLDialogElement;
  /** Resolves with the dialog's `returnValue`. */
  readonly closed: Promise<string>;
}

/** A card over everything else, with a title and a way out. */
export function openPanel(look: string, title: string, ...content: Node[]): Panel {
  const close = textButton(t('Close'), () => dialog.close());
  const head = element('div', 'head', element('h1', '', title), close);
  const dialog = element('dialog', `panel ${look}`, head, ...content);
  dialog.ariaLabel = title;
  document.body.append(dialog);
  dialog.showModal();
  const closed = new Promise<string>((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue);
    }),
  );
  return { dialog, closed };
}

/** Resolves with whether the grown-up pressed the button that says `yes`. */
export async function confirm(question: string, content: Node, yes: string): Promise<boolean> {
  const sure = textButton(yes, () => dialog.close('sure'));
  const { dialog, closed } = openPanel('gate', question, content, sure);
  return (await closed) === 'sure';
}

export function section(title: string, ...content: (Node | string)[]): HTMLElement {
  return element('section', '', element('h2', '', title), ...content);
}

export function input(type: string, fields: Partial<HTMLInputElement> = {}): HTMLInputElement {
  const made = element('input', '');
  made.type = type;
  Object.assign(made, fields);
  return made;
}

/** A line that a screen reader reads out when it changes. */
export function statusLine(): HTMLElement {
  const line = element('p', 'said');
  line.setAttribute('role', 'status');
  return line;
}
