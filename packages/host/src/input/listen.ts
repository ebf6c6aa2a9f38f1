import type { PointerHolding, Pointers } from './pointers';

/** The bit of `buttons`, and the `button`, of a pen's eraser end. */
const ERASER_END = { buttons: 32, button: 5 };

/** A mouse presses with its main button. A pen presses with either end, and with its side button held. */
export function isPress({ button, pointerType }: PointerEvent): boolean {
  return button === 0 || pointerType === 'pen';
}

/**
 * Feeds `pointers` from a surface that has `touch-action: none`. Returns a function that takes over
 * a pointer which came down elsewhere, such as on a shelf.
 */
export function listenToPointers(
  surface: HTMLElement,
  pointers: Pointers,
  holding: (isEraserEnd: boolean) => PointerHolding | undefined,
): (event: PointerEvent) => void {
  const follow = (event: PointerEvent, more?: Pick<PointerHolding, 'slidOn'>): void => {
    const { button, buttons } = event;
    const held = holding(button === ERASER_END.button || (buttons & ERASER_END.buttons) !== 0);
    if (!held || !isPress(event)) return;
    pointers.down(event, { ...held, ...more });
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

  surface.addEventListener('pointerdown', follow);
  surface.addEventListener('lostpointercapture', cancel);
  window.addEventListener('pointermove', (event) => pointers.move(event));
  window.addEventListener('pointerup', (event) => pointers.up(event));
  window.addEventListener('pointercancel', cancel);
  window.addEventListener('touchend', noteEmptyGlass);
  window.addEventListener('touchcancel', noteEmptyGlass);
  window.addEventListener('blur', cancelAll);
  document.addEventListener('visibilitychange', cancelAll);
  return (event) => follow(event, { slidOn: true });
}
