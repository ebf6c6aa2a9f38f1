/** Opens a dialog that fills the window and whose buttons act on press. */
export function cover(dialog: HTMLDialogElement, label: string): void {
  dialog.ariaLabel = label;
  // Or the press that opens something over it would go on to click whatever is then under the finger.
  for (const type of ['touchstart', 'contextmenu']) {
    dialog.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  document.body.append(dialog);
  dialog.showModal();
  // Or the first button would wear a keyboard's ring.
  dialog.tabIndex = -1;
  dialog.focus();
}
