// These run in the browser, before the app's own scripts.

/**
 * A test taps faster than any child, so by the events' own clock each press comes a
 * second after the last lift, and is no double tap. `window.isHasty` leaves the clock alone.
 */
export function pauseBetweenTaps() {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  const stamps = new WeakMap();
  let [ahead, hasLifted] = [0, false];
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', {
    get() {
      return stamps.get(this) ?? real.call(this) + ahead;
    },
  });
  const note = (event) => {
    if (event.isTrusted && event.type === 'pointerdown' && hasLifted && !window.isHasty)
      ahead += 1000;
    hasLifted = event.type !== 'pointerdown';
    stamps.set(event, event.timeStamp);
  };
  for (const type of ['pointerdown', 'pointerup', 'pointercancel'])
    addEventListener(type, note, true);
}

/** With `&inkless` in the address, thumbnails and exported pictures come out plain. */
export function drawNoPictures() {
  if (!location.search.includes('inkless')) return;
  Object.assign(WebGL2RenderingContext.prototype, {
    drawElements() {},
    drawArraysInstanced() {},
    readPixels: (...args) => args[6].fill(255),
  });
}

/**
 * Most tests draw on the very first page as on any other, so the app is kept from
 * noting that it is only an invitation. `window.isInvited` lets it.
 */
export function keepFirstPage() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (window.isInvited || !key.endsWith('invitation')) setItem.call(this, key, value);
  };
}
