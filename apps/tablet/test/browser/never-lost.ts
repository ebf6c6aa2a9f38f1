import { randomFillSync } from 'node:crypto';
import { isAmended, readPage, writePage } from '@splodge/page-file';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { eventually, IS_THOROUGH } from './app';
import { faultyStore } from './faulty-store';
import { isSaved, marksInZip } from './saves';

const cellFor = (at) => [60 + 90 * (at % 5), 50 + 90 * Math.floor(at / 5)];
const WARNING = 'not being saved properly';

/** Asks the world nothing, so the stroke may not even have reached it. */
async function dash(app, [x, y]) {
  await app.down([x - 8, y]);
  await app.move([x + 8, y]);
  await app.up();
}

/** Returns the page's hash. */
async function dashAndSave(app, cell) {
  await dash(app, cell);
  await app.saveNow();
  return isSaved(app);
}

async function marked(app, cells) {
  const found = [];
  for (const cell of cells) if (await app.isMarked(cell)) found.push(cell);
  return found;
}

async function onBlankPage(visit, options) {
  const app = await visit(options);
  await app.tap('New page');
  return app;
}

async function onFullPage(visit, options) {
  const app = await onBlankPage(visit, options);
  // Noise, in the part of a plugin that is not loaded, makes the file large.
  const heap = { tiles: [randomFillSync(new Uint8Array(1_100_000))], awake: new Uint8Array(1) };
  const sand = { schema: 1, state: {}, dice: new Uint32Array(4), layers: { heap } };
  await app.hide();
  await isSaved(app);
  await app.stored('open', writePage({ snapshot: { parts: { sand } } }));
  await app.load();
  return app;
}

const set = (app, flags) => app.page.evaluate((given) => void Object.assign(window, given), flags);

export function neverLost(visit, site) {
  test('every stroke survives a real reload or close made as the finger lifts', async () => {
    const app = await onBlankPage(visit);
    const cells = Array.from({ length: IS_THOROUGH ? 20 : 2 }, (_, at) => cellFor(at));
    for (const [at, cell] of cells.entries()) {
      await app.pause(false);
      await dash(app, cell);
      if (at % 2 === 0) await app.load();
      else await app.page.close().then(() => app.openTab());
    }
    expect(await marked(app, cells)).toEqual(cells);
    // The first page, once.
    await eventually(async () => (await app.stored('filed')).length).toBe(1);
    expect(app.errors).toEqual([]);
  });

  test.runIf(IS_THOROUGH)(
    'a new page, or a page from the gallery, is in hand after a reload made at once',
    async () => {
      const [first, second, third] = [0, 6, 12].map(cellFor);
      const app = await onBlankPage(visit);
      await dash(app, first);
      await app.tap('New page');
      await dash(app, second);
      await app.load();
      expect(await marked(app, [first, second])).toEqual([second]);
      await app.openGallery();
      await app.leaveGallery('Picture 1');
      await dash(app, third);
      await app.load();
      await app.enterRoom();
      const pages = marksInZip(await app.downloadBy('Export all'), [first, second, third]);
      expect(pages.slice(1)).toEqual([[second], [first, third]]);
    },
  );

  test.runIf(IS_THOROUGH)(
    'a full page’s amended save reopens as it was, and is exported whole',
    async () => {
      const cells = [0, 6, 12].map(cellFor);
      const app = await onFullPage(visit);
      let hash = '';
      for (const cell of cells.slice(0, 2)) {
        hash = await dashAndSave(app, cell);
      }
      const [amended] = await app.stored('open');
      expect(isAmended(amended)).toBe(true);
      await app.load();
      expect(await app.hash()).toBe(hash);

      await dash(app, cells[2]);
      await app.enterRoom();
      await app.upload('earlier.splodge', amended);
      await app.shows('Imported 1 page.');
      const zip = await app.downloadBy('Export all');
      expect(marksInZip(zip, cells)).toEqual(expect.arrayContaining([cells.slice(0, 2), cells]));
      const files = unzipSync(zip, { filter: ({ name }) => name.endsWith('.splodge') });
      expect(Object.values(files).filter(isAmended)).toHaveLength(0);
    },
  );

  test.runIf(IS_THOROUGH)(
    'a full page is saved whole, with no alarm, if only that fits',
    async () => {
      const app = await onFullPage(visit, { prepare: faultyStore });
      await dashAndSave(app, cellFor(0));
      await dashAndSave(app, cellFor(6));
      const [amended] = await app.stored('open');
      await set(app, { room: amended.length - 1, hasNoSpare: true });
      await dashAndSave(app, cellFor(12));
      expect(await app.page.locator('.card').allTextContents()).toEqual([]);
      expect(await app.page.getByText(WARNING).count()).toBe(0);
    },
  );

  test.runIf(IS_THOROUGH)(
    'another tab’s full page is made whole once the gallery has shown it',
    async () => {
      const first = await onFullPage(visit);
      for (const at of [0, 6]) {
        await dashAndSave(first, cellFor(at));
      }
      const second = await first.twin();
      await dashAndSave(first, cellFor(12));
      await dashAndSave(second, cellFor(18));
      const [amended, ...others] = (await second.stored('filed')).filter(isAmended);
      expect(others).toEqual([]);
      const whole = writePage(readPage(amended));
      await second.openGallery();
      await eventually(async () => (await second.stored('filed')).some(isAmended)).toBe(false);
      expect(Buffer.compare((await second.stored('filed')).at(-1), whole)).toBe(0);
    },
  );

  test.runIf(IS_THOROUGH)('a journal that is damaged costs nothing that was saved', async () => {
    const app = await onBlankPage(visit);
    await dashAndSave(app, cellFor(0));
    await app.page.evaluate(() => {
      const texts = ['{"entries":[{"act', 'null', '{"writtenAt":9e12,"entries":[7,{"action":{}}]}'];
      for (const [at, text] of texts.entries()) localStorage.setItem(`splodge-journal-${at}`, text);
    });
    await app.load();
    expect([await app.isMarked(cellFor(0)), app.errors]).toEqual([true, []]);

    // This one can be read, and stops the world while the page is still opening.
    const entries = [{ number: 0, wait: 0, action: { type: 'touch' } }];
    const journal = { baseId: (await app.ask('identify')).id, writtenAt: 9e12, entries };
    await app.page.evaluate(
      (text) => localStorage.setItem('splodge-journal-fatal', text),
      JSON.stringify(journal),
    );
    await app.load();
    expect(await app.page.locator('.card').allTextContents()).toEqual([]);
    expect(await app.isMarked(cellFor(0))).toBe(true);
  });

  test.runIf(IS_THOROUGH).each([
    ['a secure address', () => ({})],
    ['plain HTTP', () => ({ url: site().homeNetworkUrl })],
  ])('with IndexedDB lost, over %s, pages are exported and outlast reloads', async (_, options) => {
    const cells = [0, 6, 12, 18].map(cellFor);
    const app = await onBlankPage(visit, { prepare: faultyStore, ...options() });
    await dashAndSave(app, cells[0]);
    await set(app, { isLost: true });
    await dash(app, cells[1]);
    await app.tap('New page');
    await dash(app, cells[2]);
    await app.enterRoom();
    await app.shows('store has stopped working');
    expect(marksInZip(await app.downloadBy('Export all'), cells)).toEqual([
      [cells[0], cells[1]],
      [cells[2]],
    ]);
    await app.shows('the pages stored earlier could not be read');

    await app.load('&lost');
    await dash(app, cells[3]);
    await app.load();
    await app.enterRoom();
    expect(marksInZip(await app.downloadBy('Export all'), cells).slice(1)).toEqual([
      [cells[0], cells[1]],
      [cells[2], cells[3]],
    ]);
    expect(await app.page.getByText(WARNING).count()).toBe(0);
  });

  test.runIf(IS_THOROUGH)(
    'with no room anywhere, later pages still show, a warning lasts, and a reload loses none',
    async () => {
      const cells = [0, 6, 12].map(cellFor);
      const app = await onBlankPage(visit, { prepare: faultyStore });
      await app.saveNow();
      await isSaved(app);
      await set(app, { isFull: true, hasNoSpare: true });
      await dash(app, cells[0]);
      // The gallery's own save is the first to fail, so the notice comes up over it.
      await app.openGallery();
      await app.press('OK');
      await app.leaveGallery();
      for (const cell of cells.slice(1)) {
        await app.tap('New page');
        await dash(app, cell);
      }
      await app.shows(WARNING);
      await app.openGallery();
      await app.button('Picture 3').waitFor();
      await app.passGate();
      await app.shows('no more room for pictures');

      await app.load();
      await app.enterRoom();
      const pages = marksInZip(await app.downloadBy('Export all'), cells);
      expect(pages.slice(1)).toEqual(cells.map((cell) => [cell]));
    },
  );

  test.runIf(IS_THOROUGH)(
    'Export all has the page that another tab saved last, and a tab closed at once loses nothing',
    async () => {
      const cells = [0, 6, 12, 18].map(cellFor);
      const first = await onBlankPage(visit);
      await dashAndSave(first, cells[0]);
      const second = await first.twin();
      await dashAndSave(second, cells[1]);
      await first.enterRoom();
      const exported = marksInZip(await first.downloadBy('Export all'), cells);
      expect(exported.slice(1)).toEqual([[cells[0], cells[1]], [cells[0]]]);
      await first.leaveRoom();

      await dash(second, cells[2]);
      await second.page.close();
      await dash(first, cells[3]);
      await first.load();
      await first.enterRoom();
      expect(marksInZip(await first.downloadBy('Export all'), cells).slice(1)).toEqual([
        [cells[0], cells[1], cells[2]],
        expect.arrayContaining([cells[0], cells[3]]),
      ]);
    },
  );

  test.runIf(IS_THOROUGH)(
    'windows that are opened together set no healthy page aside',
    async () => {
      const app = await onBlankPage(visit);
      await dashAndSave(app, cellFor(0));
      const windows = [];
      for (let i = 0; i < 4; i++) windows.push(await app.twin());
      for (const each of windows) {
        expect(await each.page.locator('.card').allTextContents()).toEqual([]);
        expect(await each.isMarked(cellFor(0))).toBe(true);
      }
    },
  );
}
