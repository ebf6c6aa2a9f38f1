import type { Point } from '@splodge/host';
import { levelArt } from '../art/level';
import type { Thing } from '../grown-ups/put-away';
import { msg, t } from '../language';
import type { Tilting } from '../tilting/tilting';
import { ALL_ARROWS } from './arrows';
import { Button } from './button';

/** CSS px from the middle of the level at which the page is tipped all the way. */
const REACH = 40;
/** Even a press in the middle tips it this much, so that a press always does something. */
const GENTLEST = 0.3;
/** How long a key or a screen reader tips it for. */
const KEY_MS = 1500;

export const LEVEL: Thing = {
  id: 'level',
  label: msg('Tip the page'),
  shelf: 'toys',
  icon: () => levelArt(0, 0),
};

/** The on-screen level. While it is held, the page tips towards the finger. */
export function levelButton(tilting: Tilting, onPress: () => void): Button {
  const tip = (push?: Point): void => {
    tilting.hold(push);
    const length = Math.max(1, Math.hypot(push?.x ?? 0, push?.y ?? 0));
    button.setArt(levelArt((push?.x ?? 0) / length, (push?.y ?? 0) / length));
  };
  /** Where it was pressed. */
  let box = new DOMRect();
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    const { x, y, width, height } = box;
    const [dx, dy] = [clientX - x - width / 2, clientY - y - height / 2];
    const size = Math.max(GENTLEST, Math.hypot(dx, dy) / REACH);
    const angle = Math.atan2(dy, dx);
    tip({ x: size * Math.cos(angle), y: size * Math.sin(angle) });
  };

  let finger: number | undefined;
  const button = new Button('item repeats', t(LEVEL.label), levelArt(0, 0), (event) => {
    onPress();
    if (event) {
      finger = event.pointerId;
      box = button.element.getBoundingClientRect();
      follow(event);
    } else {
      tip({ x: 1, y: 0 });
      setTimeout(tip, KEY_MS);
    }
  });
  button.element.ariaKeyShortcuts = ALL_ARROWS;
  // On the window, since another finger may close the shelf while this one is still down.
  window.addEventListener('pointermove', (event) => {
    if (event.pointerId === finger && button.element.offsetParent) follow(event);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, ({ pointerId }) => {
      if (pointerId !== finger) return;
      finger = undefined;
      tip();
    });
  }
  return button;
}
