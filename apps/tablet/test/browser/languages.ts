import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { LANGUAGES } from '../../src/language/languages';
import { App, eventually, IS_THOROUGH } from './app';
import { faults } from './axe';

const NARROW_PHONE = { width: 320, height: 568 };
const NUMBERS = { four: 4, six: 6, seven: 7, eight: 8, nine: 9 };

function wordsOf(language) {
  if (language === 'en') return (english) => english;
  const file = new URL(`../../src/language/translations/${language}.json`, import.meta.url);
  const words = JSON.parse(readFileSync(file, 'utf8'));
  return (english) => words[english];
}

/** Runs in the browser. The words in the top dialog that stick out of their own box, or of the dialog. */
function overflowingWords() {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  for (const folded of dialog.querySelectorAll('details')) folded.open = true;
  const faults = dialog.scrollWidth > dialog.clientWidth ? ['the dialog scrolls sideways'] : [];
  const texts = document.createTreeWalker(dialog, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const range = new Range();
    range.selectNode(texts.currentNode);
    const words = range.getBoundingClientRect();
    const box = texts.currentNode.parentElement.getBoundingClientRect();
    if (words.width > 0 && (words.left < box.left - 1 || words.right > box.right + 1))
      faults.push(texts.currentNode.data);
  }
  return faults;
}

/** These follow one another in one profile, on a Brazilian phone. */
export function languages(site) {
  let app: App;
  let say = wordsOf('pt');
  beforeAll(async () => {
    const options = { locale: 'pt-BR', viewport: NARROW_PHONE, serviceWorkers: 'allow' };
    app = await App.visit(site(), { blind: 'always', ...options });
  });
  afterAll(() => app?.release());
  afterEach(() => expect(app.errors.splice(0)).toEqual([]));

  const root = () => app.page.evaluate(() => [document.documentElement.lang, document.dir]);
  const overflows = () => app.page.evaluate(overflowingWords);
  const press = (english) => app.button(say(english)).dispatchEvent('click');
  const placeOf = (english) => app.find(say(english));

  /** Answers the sum from its words in one line of the gate. */
  async function answer(line, words) {
    const sum = await app.page.locator(`.gate ${line}:not(:empty)`).textContent();
    const factors = Object.entries(NUMBERS).flatMap(([english, value]) =>
      Array(sum.split(words(english)).length - 1).fill(value),
    );
    expect(factors, sum).toHaveLength(2);
    await app.page.keyboard.type(String(factors[0] * factors[1]));
    await app.page.locator('.room').waitFor();
  }

  async function choose(language) {
    await app.page.locator('.language select').selectOption(language);
    say = wordsOf(language || 'pt');
    await app.button(say('Export all')).waitFor();
  }

  test('it speaks the device’s language, plugins too, from one more file', async () => {
    expect(await root()).toEqual(['pt', 'ltr']);
    for (const name of ['Desfazer', 'Pincel']) await app.button(name).first().waitFor();
    const fetched = await app.page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(fetched.flatMap((url) => /language-\w+/.exec(url) ?? [])).toEqual(['language-pt']);
  });

  test('Arabic can be chosen offline; it mirrors the room and not the table, and loses neither paint nor undo', async () => {
    const { host } = site();
    onTestFinished(() => void Object.assign(host, { isDown: false }));
    await app.page.waitForFunction(() => navigator.serviceWorker.controller);
    host.isDown = true;
    await app.stroke([60, 60], [120, 60]);
    const before = [await app.hash(), await placeOf('Undo'), await app.find([0, 0])];
    await press('Gallery');
    await press('For grown-ups');
    await answer('.said', say);
    expect((await placeOf('Close')).x).toBeGreaterThan(NARROW_PHONE.width / 2);

    await choose('ar');
    expect(await root()).toEqual(['ar', 'rtl']);
    expect((await placeOf('Close')).x).toBeLessThan(NARROW_PHONE.width / 2);
    await app.upload('notes.txt', 'hello');
    await app.shows(say('this is not a .splodge page'));
    expect(await app.page.locator('.room').textContent()).not.toMatch(/[A-Za-z]+ [a-z]+/);
    if (IS_THOROUGH) expect(await faults(app)).toEqual([]);
    await press('Close');
    await press('Back to painting');
    await app.page.locator('dialog').waitFor({ state: 'detached' });

    expect([await app.hash(), await placeOf('Undo'), await app.find([0, 0])]).toEqual(before);
    await press('Animals');
    const labels = await app.page.evaluate(() =>
      [...document.querySelectorAll('[aria-label]')].map(({ ariaLabel }) => ariaLabel),
    );
    expect(labels.filter((label) => /[a-z]{3}/i.test(label))).toEqual([]);
    await press('Undo');
    await eventually(() => app.isMarked([90, 60])).toBe(false);
  });

  test('the choice is kept, and the gate asks in the device’s language too', async () => {
    if (IS_THOROUGH) await app.load();
    expect(await root()).toEqual(['ar', 'rtl']);
    await press('Gallery');
    await press('For grown-ups');
    await answer('.for-device', wordsOf('pt'));
    await choose('');
    // This adds more words to the room, for the tests that follow.
    await press('Add a child');
    await app.shows(say('Whose pictures'));
    expect(await root()).toEqual(['pt', 'ltr']);
  });

  test.each(Object.keys(LANGUAGES))(
    'in %s every word fits a narrow phone, in the room, at a question and at the gate',
    async (language) => {
      await choose(language);
      expect.soft(await overflows()).toEqual([]);
      await press('Clear the doodles');
      expect.soft(await overflows()).toEqual([]);
      await app.page.keyboard.press('Escape');
      await app.page.locator('.gate').waitFor({ state: 'detached' });
      await press('Close');
      await press('For grown-ups');
      await app.page.locator('.gate').waitFor();
      expect.soft(await overflows()).toEqual([]);
      await answer('.said', say);
    },
  );
}
