import type { Pointers } from './pointers';
import type { Holding } from './protocol';

/**
 * Feeds `pointers` from a surface that has `touch-action: none`. Returns a function that takes over
 * a pointer which came down elsewhere, such as on a shelf.
 */
export function listenToPointers(
  surface: HTMLElement,
  pointers: Pointers,
  holding: () => Holding | undefined,
): (event: PointerEvent) => void {
  const adopt = (event: PointerEvent): void => {
    const held = holding();
    if (!held || event.button !== 0) return;
    pointers.down(event, held);
    try {
      surface.setPointerCapture(event.pointerId);
    } catch {
      // The pointer has already gone, and its lift will reach the window all the same.
    }
  };
  const cancel = (event: PointerEvent): void => pointers.cancel(event.pointerId);
  const cancelAll = (): void => pointers.keepOnly(() => false);
  const noteEmptyGlass = (event: TouchEvent): void => {
    if (event.touches.length === 0) pointers.keepOnly((type) => type !== 'touch');
  };

  surface.addEventListener('pointerdown', adopt);
  surface.addEventListener('lostpointercapture', cancel);
  window.addEventListener('pointermove', (event) => pointers.move(event));
  window.addEventListener('pointerup', (event) => pointers.up(event));
  window.addEventListener('pointercancel', cancel);
  window.addEventListener('touchend', noteEmptyGlass);
  window.addEventListener('touchcancel', noteEmptyGlass);
  window.addEventListener('blur', cancelAll);
  document.addEventListener('visibilitychange', cancelAll);
  return adopt;
}
