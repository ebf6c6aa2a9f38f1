import type { Pointers } from '@splodge/host';

/** Hears every press of a finger or a key, once it has acted or, with `capture`, before it does. */
export function onPress(
  pointers: Pointers,
  listener: (target: Element) => void,
  capture = false,
): void {
  const tell = ({ target }: Event): void => listener(target as Element);
  window.addEventListener(
    'pointerdown',
    (event) => pointers.judge(event) !== 'palm' && tell(event),
    capture,
  );
  // A click from a key or a screen reader has a `detail` of 0. One from a pointer never does.
  window.addEventListener('click', (event) => event.detail === 0 && tell(event), capture);
}
