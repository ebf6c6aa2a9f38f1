const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])';

/**
 * Runs an action for each of these keys. A text field keeps every key, and a control that was reached
 * with Tab keeps those that work it. One that has the focus only because it was clicked keeps none.
 */
export function bindKeys(actions: Readonly<Record<string, (event: KeyboardEvent) => void>>): void {
  let wasClicked = false;
  const noteClick = (): void => {
    wasClicked = true;
  };
  addEventListener('pointerdown', noteClick, { capture: true });
  addEventListener('keydown', (event) => {
    const { key } = event;
    const target = event.target as HTMLElement;
    if (key === 'Tab') wasClicked = false;
    if (!Object.hasOwn(actions, key) || event.ctrlKey || event.metaKey || event.altKey) return;
    const users = key === ' ' ? 'input, select, button, summary' : 'select, [type=range]';
    if (target.matches(TEXT_FIELDS) || (!wasClicked && target.matches(users))) return;
    // Some browsers press the focused control when Space comes up, whatever was prevented.
    if (wasClicked) target.blur();
    event.preventDefault();
    actions[key](event);
  });
}
