import { expect, test } from 'vitest';
import { eventually, itemFor, PHONE, tabOf } from './app';

/** Runs in the browser. Keeps all that is written for a screen reader, and stands in for the device's voice. */
function overhear() {
  Object.assign(window, { written: [], spoken: [] });
  const note = (changes) => {
    for (const { target, addedNodes } of changes)
      if (target.ariaLive) window.written.push(...[...addedNodes].map((line) => line.textContent));
  };
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => [{ lang: 'en-GB', localService: true }];
  speechSynthesis.speak = ({ text }) => window.spoken.push(text);
}

const written = (app) => app.page.evaluate(() => window.written);
const cursorOf = (app) => app.page.locator('.cursor').boundingBox();

async function type(app, ...keys) {
  for (const key of keys) await app.page.keyboard.press(key);
}

/** Steps with Space until the frame is round the button with this name, or on the way out, and presses Enter. */
async function scanTo(app, name) {
  for (let presses = 0; presses < 80; presses++) {
    const state = await app.page.evaluate((name) => {
      const frame = document.querySelector('.highlight');
      if (!frame || frame.matches('.on-line')) return 'no';
      if (frame.matches('.on-way-out')) return name ? 'no' : 'on';
      const { left, top, right, bottom } = frame.getBoundingClientRect();
      const isIn = [...frame.parentElement.querySelectorAll('[aria-label]')].some((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        const isNamed = each.ariaLabel === name && each.matches('button, [tabindex]') && width > 0;
        const isInside =
          x > left - 8 && y > top - 8 && x + width < right + 8 && y + height < bottom + 8;
        const isPage = frame.matches('.on-control') && Math.abs(right - left - width) > 16;
        return isNamed && isInside && !isPage;
      });
      return isIn ? (frame.matches('.on-group') ? 'in' : 'on') : 'no';
    }, name);
    await type(app, state === 'no' ? 'Space' : 'Enter');
    if (state === 'on') return;
  }
  throw new Error(`the scan never reached ${name ?? 'a way out'}`);
}

/** Stops a sweep after so many steps of 32 cells. */
const sweep = (app, steps) => type(app, ...Array(steps).fill('Space'), 'Enter');

export function access(app) {
  test('Tab reaches a turned page, where single keys draw, and a screen reader hears of it', async () => {
    await app().resize(PHONE.height, PHONE.width);
    await app().page.evaluate(overhear);
    await type(app(), 'Tab');
    await eventually(() => written(app())).toContain('In hand: Brush. Colour: Red');
    await app().startAfresh();
    await type(app(), 'Escape', 'Tab', 'Tab', 'p');
    const [from, { undos }] = [await cursorOf(app()), await app().status()];
    await type(app(), 'Enter');
    for (const key of Array(5).fill('ArrowDown')) {
      await type(app(), key);
      await app().step(1);
    }
    await type(app(), 'Enter', 'ArrowUp');
    const to = await cursorOf(app());
    expect([to.x - from.x, Math.sign(to.y - from.y)]).toEqual([0, 1]);
    // Down the screen is along the page, and the arrows did not tip it.
    expect(await app().isMarked([256 + 36, 192])).toBe(true);
    expect(await app().isMarked([256, 192 + 36])).toBe(false);
    expect((await app().ask('look', [0, 0, 1, 1])).readings.slope).toEqual([0, 0]);
    expect((await app().status()).undos).toBe(undos + 1);
    await eventually(() => written(app())).toContain('Wet colour: Red');

    await app().page.keyboard.down('Shift');
    await app().page.keyboard.down('ArrowDown');
    expect((await app().ask('look', [0, 0, 1, 1])).readings.slope).toEqual([0.5, 0]);
    for (const key of ['ArrowDown', 'Shift']) await app().page.keyboard.up(key);
    expect(await app().page.evaluate(() => window.spoken)).toEqual([]);
    await app().page.evaluate(() => document.activeElement.blur());
    await app().resize(PHONE.width, PHONE.height);
  });

  test('two switches pick the scissors, cut a loop, visit the gallery and come back, with names spoken', async () => {
    await app().enterRoom();
    for (const name of ['Two switches', 'Say names aloud'])
      await app().page.getByLabel(name).check();
    // It must not scroll the room from under a grown-up's finger.
    expect(await app().page.locator('.highlight').count()).toBe(0);
    await app().leaveRoom();
    // Tab gave the keys to the keyboard for a while.
    await app().page.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 10_000;
    });

    await scanTo(app(), tabOf(itemFor('scissors').shelf));
    await scanTo(app(), 'Scissors');
    await scanTo(app(), 'Draw on the page');
    await sweep(app(), 3);
    await sweep(app(), 8);
    await scanTo(app(), 'Loop');
    await sweep(app(), 0);
    const pieces = async () => (await app().things()).filter(({ kind }) => kind === 'cut-out');
    await eventually(pieces).toHaveLength(1);
    const [{ x, y }] = await pieces();
    expect(Math.hypot(x - 3.5 * 32, y - 8.5 * 32)).toBeLessThan(4);
    await eventually(() => written(app())).toContain('You cut out a piece of paper');

    await scanTo(app());
    await scanTo(app(), 'Gallery');
    await app().button('The page in hand').waitFor();
    await scanTo(app(), 'Back to painting');
    await app().page.locator('dialog').waitFor({ state: 'detached' });
    const spoken = await app().page.evaluate(() => window.spoken);
    expect(spoken).toEqual(expect.arrayContaining(['Scissors', 'Loop', 'Back to painting']));
    expect(spoken).not.toContain('You cut out a piece of paper');

    await app().enterRoom();
    await app().page.getByLabel('No switches').check();
    await app().leaveRoom();
    expect(await app().page.locator('.highlight').count()).toBe(0);
    expect(app().errors).toEqual([]);
  });
}
