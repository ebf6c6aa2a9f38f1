import { element } from '../controls/dom';
import { cover } from '../gallery/cover';

/** Covers the table, in the gallery's style. Resolves when it has been closed, by Escape or by `close`. */
export function showRoom(dialog: HTMLDialogElement, label: string): Promise<void> {
  cover(dialog, label);
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve();
    }),
  );
}

export function createRoom(look: string, ...children: Node[]): HTMLDialogElement {
  return element('dialog', `gallery reading ${look}`, ...children);
}
