import { hasBrowser } from '@splodge/chromium';
import { views } from '@splodge/preset/view';
import { art } from '@splodge/view';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { deckOf } from '../src/book/deck';
import { spreadFor } from '../src/book/spread';
import { App, eventually, itemFor } from './browser/app';
import { openSite } from './browser/site';

describe('the deck', () => {
  const idsOf = async (...args) => (await deckOf(...args)).map(({ card }) => card.id);

  test('has no card that needs what a grown-up has put away', async () => {
    const [all, safe] = [await idsOf(views, []), await idsOf(views, ['fire'])];
    expect(all.filter((id) => !safe.includes(id))).toEqual([
      'ball-candle',
      'fan-candle',
      'water-candle',
      'dog-candle',
    ]);
    for (const away of ['toys', 'away:level', 'set:little'])
      expect(await idsOf(views, [away])).not.toContain('tilt-roll');
    expect(await idsOf(views, ['away:mug'])).not.toContain('ball-mug');
  });

  test('has no card whose plugin is missing', async () => {
    const some = views.filter(({ id }) => id !== 'ants' && id !== 'strings');
    const ids = await idsOf(some, []);
    expect(ids).toContain('ball-mug');
    expect(ids.filter((id) => /^ants|strings/.test(id))).toEqual([]);
  });

  test("takes an outside plugin's card, and makes its picture from the shelves", async () => {
    const icon = () => art([0, 0, 9, 9], '<path id="bell" fill="url(#bell)"/>');
    const steps = [{ do: 'use', tool: 'bell', path: [[9, 9]], seconds: 0.1 }];
    const bell = {
      id: 'bell',
      shelf: [{ id: 'bell', label: 'Bell', shelf: 'toys', order: 1, tool: 'bell', icon }],
      cards: [{ id: 'bell-rings', label: 'It rings', scene: { seconds: 1, steps } }],
    };
    const [entry] = await deckOf([bell], []);
    expect(entry.picture().body).toMatch(/<path id="(\w+-bell)" fill="url\(#\1\)"/);
  });
});

test.each([
  [916, 752],
  [752, 916],
  [583, 359],
  [359, 583],
  [484, 304],
])('in a book of %i by %i, the cards fit and are easy to press', (width, height) => {
  const { isUpright, columns, rows, cell } = spreadFor(width, height);
  expect(columns * cell * (isUpright ? 1 : 2)).toBeLessThan(width);
  expect(rows * cell * 0.75 * (isUpright ? 2 : 1)).toBeLessThan(height);
  expect(cell * 0.75).toBeGreaterThan(96);
});

// One visit, in order: each test goes on from the last.
describe.skipIf(!hasBrowser)('the book in Chromium', () => {
  const SPLAT = 'The hammer splats a fruit';
  const MARBLE = 'A little ball only rattles a cup';
  let site: Awaited<ReturnType<typeof openSite>>;
  let app: App;

  beforeAll(async () => {
    site = await openSite();
    app = await App.visit(site);
  });
  afterAll(() => site?.close());
  afterEach(() => expect(app.errors).toEqual([]));

  const shows = (name) => app.button(name).waitFor();
  const closed = () => eventually(() => app.page.locator('dialog').count()).toBe(0);
  const loaded = () =>
    app.page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );

  async function turnTo(name) {
    await shows('More cards');
    for (let turns = 0; turns < 20 && !(await app.button(name).isVisible()); turns++) {
      await app.tap('More cards');
    }
    await shows(name);
  }

  test('none of it is loaded until a card is found, and then the card is cheered over the play', async () => {
    await app.startAfresh();
    await app.pick(itemFor('tomato'));
    await app.tap([256, 192]);
    await app.step(60);
    await app.pick(itemFor('hammer'));
    expect(await loaded()).not.toMatch(/cards|reading|cheer|hint/);

    await app.page.evaluate(() => {
      // It lasts only a moment, so it is caught as it comes.
      new MutationObserver(() => {
        const moment = document.querySelector('.cheer');
        if (moment?.textContent)
          window.cheered = [moment.textContent, getComputedStyle(moment).pointerEvents];
      }).observe(document.body, { childList: true, subtree: true });
    });
    await app.down([256, 192]);
    await app.step(6);
    await app.up();
    await app.step(30);
    await eventually(() => app.page.evaluate(() => window.cheered)).toEqual([
      `Found: ${SPLAT}`,
      'none',
    ]);
  });

  test('the book is marked as having a new card until it is opened, even after a reload', async () => {
    const isMarked = async () => (await app.page.locator('.has-news').count()) === 1;
    await app.load();
    expect(await isMarked()).toBe(true);
    await app.tap('Book of discoveries');
    await app.page.locator('.plate.fresh').waitFor();
    await app.tap('Back to painting');
    await eventually(isMarked).toBe(false);
    await app.load();
    expect(await isMarked()).toBe(false);
  });

  test.runIf(process.env.SPLODGE_THOROUGH)(
    'a hint leaves the page and its undo alone, earns nothing, and leads to the shelf',
    async () => {
      const [hash, { undos }] = [await app.hash(), await app.status()];
      await app.tap('Book of discoveries');
      await turnTo(`${SPLAT}: found`);

      await turnTo(`${MARBLE}: not found yet`);
      await app.tap(`${MARBLE}: not found yet`);
      await app.page.locator('.hint.over').waitFor();
      const steps = await app.page
        .locator('.recipe button')
        .evaluateAll((all) => all.map((each) => each.ariaLabel));
      const { label } = itemFor('marble');
      expect(steps).toEqual([
        `Try it: ${itemFor('mug').label}, from Drinks`,
        `Try it: ${label}, from Toys`,
      ]);

      const next = () =>
        app.page
          .locator('.next-step:visible')
          .evaluateAll((all) => all.map((each) => each.ariaLabel));
      await app.tap(steps[0]);
      await closed();
      await shows(itemFor('mug').label);
      expect(await app.button(itemFor('mug').label).getAttribute('aria-pressed')).toBe('true');
      await app.page.keyboard.press('Escape');
      expect(await next()).toEqual(['Toys', steps[1]]);
      await app.tap('Toys');
      expect(await next()).toEqual(['Toys', label, steps[1]]);
      await app.tap(label);
      expect(await next()).toEqual([]);
      expect((await app.status()).undos).toBe(undos);
      expect(await app.hash()).toBe(hash);
    },
  );

  test('on the next visit the found card is still found, and a keyboard can read the book', async () => {
    await app.load();
    await app.button('Book of discoveries').press('Enter');
    await turnTo(`${SPLAT}: found`);
    await turnTo(`${MARBLE}: not found yet`);
    await app.button(`${MARBLE}: not found yet`).press('Enter');
    await shows('Watch again');
    await app.page.keyboard.press('Escape');
    await eventually(() => app.page.evaluate(() => document.activeElement.ariaLabel)).toContain(
      MARBLE,
    );
    await app.page.keyboard.press('Escape');
    await closed();
  });
});
