import { element } from '../controls/dom';

/** Covers the table, in the gallery's style. Resolves when it has been closed, by Escape or by `close`. */
export function showRoom(dialog: HTMLDialogElement): Promise<void> {
  for (const type of ['touchstart', 'contextmenu']) {
    dialog.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  document.body.append(dialog);
  dialog.showModal();
  // Or the first button would wear a keyboard's ring.
  dialog.tabIndex = -1;
  dialog.focus();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve();
    }),
  );
}

export function createRoom(look: string, label: string, ...children: Node[]): HTMLDialogElement {
  const dialog = element('dialog', `gallery reading ${look}`, ...children);
  dialog.ariaLabel = label;
  return dialog;
}
