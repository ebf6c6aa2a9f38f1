import type { Pointers } from '@splodge/host';
import type { Art } from '@splodge/view';
import { pictureOf } from './dom';

/** CSS px that a press must move before it is a drag. */
const DRAG = 10;
/** The same, where a slip of the finger would otherwise leave a thing on the page. */
const SURE_DRAG = 28;

/** If this press becomes a drag, calls back with a press at the place that it has reached. */
export function onceDragged(press: PointerEvent, begin: (press: PointerEvent) => void): void {
  const waiting = new AbortController();
  const follow = ({ type, pointerId, pointerType, clientX, clientY }: PointerEvent): void => {
    if (pointerId !== press.pointerId) return;
    const isMove = type === 'pointermove';
    if (isMove && Math.hypot(clientX - press.clientX, clientY - press.clientY) < SURE_DRAG) return;
    waiting.abort();
    if (isMove)
      begin(new PointerEvent('pointerdown', { pointerId, pointerType, clientX, clientY }));
  };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, follow, { signal: waiting.signal });
  }
}

/** Shows a thing under the finger on its way from the shelf. On the page, the real one takes over. */
export function showCarried(art: Art, press: PointerEvent, pointers: Pointers): void {
  const ghost = pictureOf(art);
  ghost.className = 'carried';
  const carrying = new AbortController();
  const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (!pointers.isApproaching(press.pointerId)) {
      ghost.remove();
      carrying.abort();
    } else if (pointerId === press.pointerId) {
      ghost.style.translate = `${clientX}px ${clientY}px`;
      const isDrag = Math.hypot(clientX - press.clientX, clientY - press.clientY) > DRAG;
      if (isDrag && !ghost.isConnected) document.body.append(ghost);
    }
  };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, follow, { signal: carrying.signal });
  }
}
