import type { Pointers } from '@splodge/host';
import type { Tray } from './tray';

/** Presses that leave the shelf unfolded: on a tab, on an arrow, or on its rim, which is a near miss. */
const KEEPS_OPEN = '.tab, .arrow, .shelf';

/** Hears every press of a finger or a key, once it has acted. */
export function onPress(pointers: Pointers, listener: (target: Element) => void): void {
  const tell = ({ target }: Event): void => listener(target as Element);
  window.addEventListener(
    'pointerdown',
    (event) => pointers.judge(event) !== 'palm' && tell(event),
  );
  // A click from a key or a screen reader has a `detail` of 0. One from a pointer never does.
  window.addEventListener('click', (event) => event.detail === 0 && tell(event));
}

/** An unfolded shelf covers the page, so it folds at Escape, and once any other press has acted. */
export function foldWhenDone(shelf: Tray, pointers: Pointers): void {
  onPress(pointers, (target) => target.matches?.(KEEPS_OPEN) || shelf.fold(target));
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && shelf.fold());
}
