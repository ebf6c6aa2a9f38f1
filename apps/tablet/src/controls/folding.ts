import type { Pointers } from '@splodge/host';
import type { Tray } from './tray';

/** Presses that leave the shelf unfolded: on a tab, on an arrow, or on its rim, which is a near miss. */
const KEEPS_OPEN = '.tab, .arrow, .shelf';

/** An unfolded shelf covers the page, so it folds at Escape, and once any other press has acted. */
export function foldWhenDone(shelf: Tray, pointers: Pointers): void {
  const fold = ({ target }: Event): void => {
    if (!(target as Element).matches?.(KEEPS_OPEN)) shelf.fold(target);
  };
  window.addEventListener(
    'pointerdown',
    (event) => pointers.judge(event) !== 'palm' && fold(event),
  );
  // A click from a key or a screen reader has a `detail` of 0. One from a pointer never does.
  window.addEventListener('click', (event) => event.detail === 0 && fold(event));
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && shelf.fold());
}
