import { views } from '@splodge/preset/view';
import { expect, test } from 'vitest';
import { catalogueOf } from '../../src/choice';
import { eventually, IS_THOROUGH } from './app';

const WINDOWS = [
  ['a tablet', 1024, 768],
  ['an upright phone', 390, 844],
];
const { shelves } = catalogueOf(views);
/** Each of these lies over the page, or over another control, in some window. */
const NOTORIOUS = ['Match', 'Iron', 'Stickers'];

/** Runs in the browser: notes each element that a press or a click gets through to. */
function noteTargets() {
  window.pressed = new Set();
  for (const type of ['pointerdown', 'click']) {
    document.addEventListener(type, ({ target }) => window.pressed.add(target), true);
  }
}

/** Two taps that are a fifth of a second apart by their own clock, however long `between` takes. */
async function doubleTap(app, name, between) {
  const point = await app.find(name);
  const start = Date.now() / 1000;
  const tap = async (at, slip) => {
    const send = (type, touchPoints, timestamp) =>
      app.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await send('touchStart', [{ x: point.x + slip, y: point.y - slip }], at);
    await send('touchEnd', [], at + 0.001);
  };
  await app.page.evaluate(() => window.pressed.clear());
  await tap(start, 0);
  await Promise.all([app.setHasty(true), between?.()]);
  await tap(start + 0.2, 4);
  await app.setHasty(false);
  const pressed = await app.page.evaluate(() =>
    [...window.pressed].map((each) => each.ariaLabel ?? each.textContent),
  );
  expect(pressed, name).toEqual([name]);
}

const namesOf = (app, selector) =>
  app.page.locator(`${selector}:visible`).evaluateAll((all) => all.map((each) => each.ariaLabel));

export function doubleTaps(app) {
  test.each(WINDOWS)(
    'on %s, no second tap on a control or a shelf presses anything else',
    async (window, width, height) => {
      await app().resize(width, height);
      await app().startAfresh();
      await app().page.evaluate(noteTargets);
      for (const name of await namesOf(app(), '.controls .button')) {
        const isOnShow = await app().page.locator(`[aria-label="${name}"]:visible`).count();
        if (isOnShow && !/Gallery|Book/.test(name)) await doubleTap(app(), name);
        await app().page.keyboard.press('Escape');
      }
      // The rule knows no control, so each thing is tried in one of the windows.
      const turn = WINDOWS.findIndex(([name]) => name === window);
      for (const [at, entry] of [...shelves.values()].flat().entries()) {
        const isDue = IS_THOROUGH && at % WINDOWS.length === turn;
        if (!isDue && !NOTORIOUS.includes(entry.label)) continue;
        await app().reach(entry);
        await doubleTap(app(), entry.label);
      }
    },
  );

  test.each(WINDOWS)(
    'on %s, no second tap goes through to the next room',
    async (_name, width, height) => {
      await app().resize(width, height);
      await app().startAfresh();
      await app().page.evaluate(noteTargets);
      const leadsTo = (name, rooms) =>
        doubleTap(app(), name, () =>
          eventually(() => app().page.locator('dialog[open]').count()).toBe(rooms),
        );
      await leadsTo('Gallery', 1);
      await leadsTo('The page in hand: watch it again', 2);
      await leadsTo('Back to the pictures', 1);
      await leadsTo('For grown-ups', 2);
      const [tens, units] = String(await app().sum());
      await app().tap(tens);
      await doubleTap(app(), units, () => app().button('Export all').waitFor());
      await leadsTo('Close', 1);
      await leadsTo('Back to painting', 0);
      await leadsTo('Gallery', 1);
      await leadsTo('The page in hand', 0);
      await leadsTo('Book of discoveries', 1);
      await app().page.locator('.plate').first().waitFor();
      const [card] = await namesOf(app(), '.plate');
      await leadsTo(card, 2);
      await leadsTo('Back to the book', 1);
      await leadsTo(card, 2);
      // A recipe may name one thing twice.
      await app()
        .page.locator('.recipe .item')
        .first()
        .evaluate((first) => first.setAttribute('aria-label', 'Try it'));
      await leadsTo('Try it', 0);
    },
  );

  test('a double tap on a switch throws it once, and one on Delete or Put back moves one page', async () => {
    await app().resize(844, 390);
    await app().startAfresh();
    await app().page.evaluate(noteTargets);
    for (const name of ['Mute', 'Magnifying glass']) {
      for (const isOn of ['true', 'false']) {
        await app().reach({ shelf: 'workshop', label: name });
        await doubleTap(app(), name);
        const button = app().page.locator(`[aria-label="${name}"]`);
        expect(await button.getAttribute('aria-pressed'), name).toBe(isOn);
      }
    }

    await app().enterRoom();
    const binned = () =>
      app()
        .page.getByRole('radio', { name: /^Binned/ })
        .count();
    const twice = async (name, between) => {
      await app().button(name).scrollIntoViewIfNeeded();
      await doubleTap(app(), name, between);
    };
    const before = (await app().stored('bin')).length;
    for (const count of [1, 2]) {
      await twice('Delete', () => app().shows('Delete this page?'));
      await twice('Move to the bin', () => eventually(binned).toBe(before + count));
    }
    await twice('Put back', () => app().shows('back in the gallery'));
    await app().leaveRoom();
    expect(await app().stored('bin')).toHaveLength(before + 1);
  });

  test('a card that a click dismisses passes no second tap to the page', async () => {
    await app().startAfresh();
    await app().page.evaluate(noteTargets);
    await app().page.evaluate(() => {
      document.body.insertAdjacentHTML(
        'beforeend',
        '<p class="card notice"><button class="worded">Gone</button></p>',
      );
      const card = document.body.lastElementChild;
      card.style.top = '60%';
      card.firstChild.addEventListener('click', () => card.remove());
    });
    await doubleTap(app(), 'Gone', () => app().button('Gone').waitFor({ state: 'detached' }));
  });

  test('a stroke that starts at once where the shelf was is drawn whole', async () => {
    await app().resize(844, 390);
    await app().startAfresh();
    await app().tap('Kitchen');
    const over = await app().find(
      shelves.get('kitchen').findLast((each) => each.tool && !each.draggable).label,
    );
    await app().setHasty(true);
    await app().tap(over);
    await app().stroke(over, [500, 10]);
    await app().setHasty(false);
    const { steps } = (await app().ask('lastMinute')).scene;
    const { x, y } = steps.findLast(({ phase }) => phase === 'down');
    expect(await app().find([x, y])).toEqual({
      x: expect.closeTo(over.x, 0),
      y: expect.closeTo(over.y, 0),
    });
  });
}
