/** Opens a dialog that fills the window and whose buttons act on press. */
export function cover(dialog: HTMLDialogElement, label: string): void {
  dialog.ariaLabel = label;
  // A press may open another dialog. Its click must not then land on whatever is under the finger.
  for (const type of ['touchstart', 'contextmenu']) {
    dialog.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  document.body.append(dialog);
  dialog.showModal();
  // Focusing the dialog itself keeps a focus ring off its first button.
  dialog.tabIndex = -1;
  dialog.focus();
}
