import { setTimeout as delay } from 'node:timers/promises';
import { expect } from 'vitest';

/** Milliseconds. A control that has only just appeared ignores a press, as the end of a double tap. */
const BETWEEN_PRESSES = 500;

export const eventually = (read) => expect.poll(read, { timeout: 90_000, interval: 100 });

const rounded = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });

/** Uses the app with a mouse, in one of `BROWSERS`. It knows only the controls and `window.splodge`. */
export class Visit {
  constructor(readonly browser) {}

  /** Waits until the page is drawn, and starts to collect errors and the files that are sent out. */
  async started() {
    const state = () =>
      document.querySelector('.fault')?.textContent ?? window.splodge?.framesDrawn() > 0;
    await eventually(() => this.browser.evaluate(state)).not.toBe(false);
    expect(await this.browser.evaluate(state)).toBe(true);
    await this.browser.evaluate(() => {
      const seen = { errors: [], files: [] };
      addEventListener('error', ({ message }) => seen.errors.push(message));
      addEventListener('unhandledrejection', ({ reason }) => seen.errors.push(String(reason)));
      addEventListener('securitypolicyviolation', ({ blockedURI }) => seen.errors.push(blockedURI));
      // WebDriver cannot answer a download's prompt, so a file is taken from its link.
      const blobs = new Map();
      const { createObjectURL } = URL;
      URL.createObjectURL = (blob) => {
        const url = createObjectURL(blob);
        blobs.set(url, blob);
        return url;
      };
      HTMLAnchorElement.prototype.click = function () {
        const reader = new FileReader();
        reader.onload = () => seen.files.push(reader.result.split(',')[1]);
        reader.readAsDataURL(blobs.get(this.href));
      };
      window.seen = seen;
    });
  }

  /** Uncaught errors, and any notice that the app has shown. */
  complaints = () =>
    this.browser.evaluate(() => [
      ...window.seen.errors,
      ...[...document.querySelectorAll('.notice')].map(({ textContent }) => textContent),
    ]);

  toScreen = async (cell) =>
    rounded(await this.browser.evaluate(([x, y]) => window.splodge.toScreen(x, y), cell));

  async isMarked([x, y]) {
    const pigmentIn = async (rect) =>
      (await window.splodge.ask('look', rect)).readings.paper.pigment;
    return (await this.browser.evaluate(pigmentIn, [x - 8, y - 8, 16, 16])) > 0;
  }

  async stroke(cells) {
    const points = [];
    for (const cell of cells) points.push(await this.toScreen(cell));
    await this.browser.drag(points);
  }

  /** The middle of the button with this name, in the topmost dialog if one is open. */
  async find(name) {
    const middleOf = (wanted) => {
      const room = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
      const button = [...room.querySelectorAll('button')].find(
        (one) => (one.getAttribute('aria-label') ?? one.textContent) === wanted && one.offsetWidth,
      );
      if (!button) return null;
      if (button.classList.contains('worded')) button.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = button.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    await eventually(() => this.browser.evaluate(middleOf, name)).not.toBeNull();
    await delay(BETWEEN_PRESSES);
    return rounded(await this.browser.evaluate(middleOf, name));
  }

  press = async (name) => this.browser.drag([await this.find(name)]);

  async passGate() {
    await this.press('For grown-ups');
    await this.find('1');
    const text = await this.browser.evaluate(() => document.body.textContent);
    const words = 'zero one two three four five six seven eight nine'.split(' ');
    const number = `(${words.join('|')})`;
    const [, a, b] = new RegExp(`${number} times ${number}`).exec(text);
    for (const digit of String(words.indexOf(a) * words.indexOf(b))) await this.press(digit);
  }

  /** The bytes of the file that a button sends to the downloads. */
  async download(name) {
    await this.press(name);
    await eventually(() => this.browser.evaluate(() => window.seen.files.length)).toBe(1);
    return Buffer.from(await this.browser.evaluate(() => window.seen.files.pop()), 'base64');
  }
}
