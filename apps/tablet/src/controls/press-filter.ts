import { hasTravelled, isBrief, isMeasured, type Pointers } from '@splodge/host';
import { SecondTaps } from './second-taps';

/** Milliseconds. A palm that lands small has spread by then, and a tap is seldom shorter. */
const SPREADING = 120;
/** Milliseconds. A second tap that stays on the page for this long is taken for a stroke. */
const STAYING = 500;
/** A second tap would throw a switch back, or do a grown-up's task again to the next page. */
const ACTS_ONCE = '.toggle, .switch, summary, .task button';

/** Why a press is held back: it may be a palm that is landing, a pen's hand, or a stray second tap. */
type Doubt = 'spreading' | 'beside-pen' | 'second-tap';

/**
 * Hears every press before the page, the controls and the dialogs do, and keeps palms and stray second
 * taps from them. A press that is in doubt is held back, and is dispatched again if it proves to be meant.
 */
export function filterPresses(page: Element, pointers: Pointers): void {
  const secondTaps = new SecondTaps(
    (x, y) => document.elementFromPoint(x, y),
    (target) => (target as Element).closest(ACTS_ONCE),
  );
  /** The presses that are held back, by pointer id. One with no `doubt` has been refused for good. */
  const held = new Map<number, { press: PointerEvent; target: EventTarget; doubt?: Doubt }>();
  let isReleasing = false;
  /** Whether the latest press or lift was kept back. If so, the click that follows from it is too. */
  let isRefusing = false;

  const release = (press: PointerEvent): void => {
    const { pointerId, pointerType, clientX, clientY, width, height, pressure, button, buttons } =
      press;
    const waiting = held.get(pointerId);
    if (waiting?.press !== press || !waiting.doubt) return;
    held.delete(pointerId);
    const contact = { pointerId, pointerType, clientX, clientY, width, height, pressure };
    isReleasing = true;
    waiting.target.dispatchEvent(
      new PointerEvent('pointerdown', { ...contact, button, buttons, bubbles: true }),
    );
    isReleasing = false;
  };

  const hold = (press: PointerEvent, doubt?: Doubt, milliseconds?: number): void => {
    press.stopPropagation();
    held.set(press.pointerId, { press, target: press.target ?? page, doubt });
    isRefusing = !doubt;
    if (milliseconds) setTimeout(release, milliseconds, press);
  };

  const onDown = (press: PointerEvent): void => {
    if (isReleasing) return;
    held.delete(press.pointerId);
    isRefusing = false;
    const verdict = pointers.judge(press);
    const isStray = verdict !== 'palm' && secondTaps.press(press);
    // The page can take a palm's mark back, so it need not wait to see one.
    if (page.contains(press.target as Node)) {
      if (isStray) hold(press, 'second-tap', STAYING);
    } else if (isStray || verdict === 'palm') hold(press);
    else if (verdict === 'doubtful') hold(press, 'beside-pen');
    else if (isMeasured(press)) hold(press, 'spreading', SPREADING);
  };

  const onMove = (event: PointerEvent): void => {
    const waiting = held.get(event.pointerId);
    if (!waiting) return;
    if (pointers.judge(event) === 'palm') waiting.doubt = undefined;
    else if (hasTravelled(waiting.press, event)) release(waiting.press);
  };

  const onLift = (event: PointerEvent): void => {
    secondTaps.lift(event);
    const waiting = held.get(event.pointerId);
    if (waiting && event.type === 'pointerup') {
      const { press, doubt } = waiting;
      // The hand that holds a pen does not come and go while the pen stays down.
      const isTap = isBrief(press, event) && pointers.judge(press) === 'doubtful';
      if (doubt === 'spreading' || (doubt === 'beside-pen' && isTap)) release(press);
    }
    isRefusing = held.delete(event.pointerId);
    if (isRefusing) event.stopPropagation();
  };

  const refuse = (event: UIEvent): void => {
    // A click from a key or a screen reader has a `detail` of 0. One from a pointer never does.
    if (!isRefusing || (event.type === 'click' && event.detail === 0)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  // Chrome moves a touch onto a button that is close by, unless what it landed on takes clicks too.
  page.addEventListener('click', () => {});

  const first = { capture: true, passive: false };
  window.addEventListener('pointerdown', onDown, first);
  window.addEventListener('pointermove', onMove, first);
  window.addEventListener('pointerup', onLift, first);
  window.addEventListener('pointercancel', onLift, first);
  for (const type of ['touchstart', 'mousedown', 'click'] as const) {
    window.addEventListener(type, refuse, first);
  }
}
