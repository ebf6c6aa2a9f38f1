import { strToU8, unzipSync, zipSync } from 'fflate';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { eventually, IS_THOROUGH } from './app';
import { faults } from './axe';
import { faultyStore } from './faulty-store';
import { writeReleasedStore } from './released-store';
import { hashOfSave, isSaved, marksInZip, pageWithCrayonAt } from './saves';

/** Clear of the first page's own marks. */
const CELLS = [
  [60, 30],
  [160, 30],
  [260, 30],
  [360, 30],
  [460, 30],
];
const [A, B, C, D, E] = CELLS;

const set = (app, flags) => app.page.evaluate((given) => void Object.assign(window, given), flags);
const exported = async (app, ...folders) => {
  const zip = await app.downloadBy('Export all');
  return folders.map((folder) => marksInZip(zip, CELLS, folder).filter(({ length }) => length > 0));
};

async function marks(app) {
  const found = [];
  for (const cell of CELLS) if (await app.isMarked(cell)) found.push(cell);
  return found;
}

const boardCloses = (app) => app.page.locator('dialog').waitFor({ state: 'detached' });

async function pressPeg(app, peg, id = 0) {
  await app.tap('Pegs', id);
  await app.button(peg).waitFor();
  await app.tap(peg, id);
  await boardCloses(app);
}

/** Apple has a blank page in hand, and Boat has not played yet. */
async function withTwoChildren(visit, options) {
  const app = await visit(options);
  await app.tap('New page');
  await app.enterRoom();
  await app.press('Add a child');
  await app.leaveRoom();
  return app;
}

async function remove(app, peg) {
  await app.press(`Remove: ${peg}`);
  await app.press('Move to the bin');
  await app.shows(`${peg} is in the bin`);
}

async function choose(app, name) {
  await app.page.getByRole('checkbox', { name, exact: true }).tap();
}

export function pegs(visit, site) {
  test('each child has her own page, even if pegs are pressed in mid-stroke, twice, or just before a reload', async () => {
    const app = await withTwoChildren(visit);
    await app.down([A[0] - 8, A[1]], 1);
    await app.move(A, 1);
    await app.step(2);
    await pressPeg(app, 'Boat');
    await app.move(E, 1);
    await app.step(2);
    await app.up(1);
    await app.drum(['Undo', 'Undo', 'Redo', 'Undo']);
    expect(await marks(app)).toEqual([]);

    await app.tap(B);
    await app.tap('Pegs');
    await app.button('Apple').waitFor();
    expect(await faults(app)).toEqual([]);
    await app.drum(['Apple', 'Apple', 'Boat']);
    await boardCloses(app);
    await app.tap('Undo');
    expect(await marks(app)).toEqual([A]);

    await pressPeg(app, 'Boat');
    await app.tap(C);
    await app.load();
    expect(await marks(app)).toEqual([B, C]);
    await app.openGallery();
    expect(await app.page.locator('.sheet').count()).toBe(1);
    expect(app.errors).toEqual([]);
  });

  test('all that the first release stored is the first child’s, and none of it the second’s', async () => {
    const pages = [A, B, C].map(pageWithCrayonAt);
    const app = await visit();
    const settings = { discoveries: 'tracks\nsplat', muted: 'true', volume: '0.3' };
    await writeReleasedStore(app, { open: pages[0], filed: pages.slice(1), settings });
    expect(await app.button('Pegs').count()).toBe(0);
    await app.enterRoom();
    await app.press('Add a child');
    expect(await faults(app)).toEqual([]);
    expect(await app.page.getByRole('slider', { name: 'Volume' }).inputValue()).toBe('30');
    await app.leaveRoom();
    await pressPeg(app, 'Boat');
    expect(await app.button('Mute').getAttribute('aria-pressed')).toBe('true');
    await app.enterRoom();
    // That release's Export all had every page at the top of the zip.
    await app.upload(
      'old.zip',
      zipSync({ 'page-0001.splodge': pages[1], 'page-0002.splodge': pages[2] }),
    );
    await app.shows('Imported 0 pages. 2 pages were here already.');
    expect(await exported(app, '01 Apple/', '02 Boat/')).toEqual([[[B], [C], [A]], []]);
    expect((await app.stored('filed')).map(hashOfSave)).toEqual(pages.slice(1).map(hashOfSave));
    expect(await app.page.evaluate(() => localStorage['splodge-discoveries'])).toBe(
      settings.discoveries,
    );
  });

  test.runIf(IS_THOROUGH).each([
    ['is full', { isFull: true }, false],
    ['is full, and so is the spare one', { isFull: true, hasNoSpare: true }, false],
    ['is lost', { isLost: true }, false],
    ['is lost, over plain HTTP', { isLost: true }, true],
  ])(
    'when the store %s, changing child loses nothing, then or after a reload',
    async (_, fault, isPlain) => {
      const app = await withTwoChildren(visit, {
        prepare: faultyStore,
        ...(isPlain && { url: site().homeNetworkUrl }),
      });
      await set(app, fault);
      const turn = async (peg) => {
        await app.page.evaluate(() => document.querySelector('.notice')?.remove());
        await app.tap('Pegs');
        await app.button(peg).press('Enter');
        await boardCloses(app);
        await app.page.evaluate(() => document.querySelector('.notice')?.remove());
      };
      await app.tap(A);
      await app.tap('New page');
      await app.tap(B);
      await turn('Boat');
      await app.tap(C);
      await turn('Apple');
      expect(await marks(app)).toEqual([B]);
      await app.tap(D);
      await turn('Boat');
      expect(await marks(app)).toEqual([C]);
      await app.shows('not being saved properly');
      const hers = [[[A], [B, D]], [[C]]];
      await app.enterRoom();
      expect(await exported(app, '01', '02')).toEqual(hers);
      await app.load();
      await app.enterRoom();
      expect(await exported(app, '01', '02')).toEqual(hers);
    },
  );

  test.runIf(IS_THOROUGH)(
    'two tabs with different children, or the same one by turns, lose and mix nothing',
    async () => {
      const first = await withTwoChildren(visit);
      const second = await first.twin();
      await first.tap(A);
      await pressPeg(first, 'Boat');
      await second.tap(B);
      await second.saveNow();
      await isSaved(second);
      await pressPeg(first, 'Apple');
      await first.tap(C);
      await pressPeg(second, 'Boat');
      await second.tap(D);
      // Only its journal has this.
      await second.page.close();
      await first.enterRoom();
      expect(await exported(first, '01', '02')).toEqual([[[A], [B, C]], [[D]]]);
    },
  );

  test.runIf(IS_THOROUGH)('a blank page in another tab is not in the gallery', async () => {
    const first = await visit();
    await first.tap('New page');
    await first.tap(A);
    await first.saveNow();
    await isSaved(first);
    const second = await first.twin();
    await second.tap('New page');
    await second.saveNow();
    await isSaved(second);
    for (const isOverwritten of [false, true]) {
      if (isOverwritten) await first.tap('New page');
      await first.openGallery();
      expect(await first.page.locator('.sheet').count()).toBe(isOverwritten ? 3 : 2);
      await first.leaveGallery();
    }
  });

  test.runIf(IS_THOROUGH)(
    'a child who is removed is in the bin with her pages, even from another tab, until it is emptied',
    async () => {
      const app = await withTwoChildren(visit);
      await app.tap(A);
      await app.tap('New page');
      await app.tap(B);
      await app.enterRoom();
      await remove(app, 'Apple');
      await eventually(() =>
        app.page.getByRole('radio', { name: /^Binned.*Child removed.*Apple/ }).count(),
      ).toBe(3);
      await app.leaveRoom();
      expect([await app.button('Pegs').count(), await marks(app)]).toEqual([0, []]);

      await app.tap(C);
      await app.saveNow();
      const other = await app.twin();
      await other.tap(D);
      await app.enterRoom();
      await app.press('Bring back: Apple');
      await eventually(() => app.page.getByRole('radio', { name: /^Binned/ }).count()).toBe(0);
      expect(await exported(app, '01')).toEqual([[[A], [B]]]);
      await remove(app, 'Boat');
      await eventually(() => marks(other)).toEqual([]);
      await other.page.close();
      await app.leaveRoom();
      await app.enterRoom();
      await app.page.getByRole('radio', { name: /^Binned page 1:/ }).waitFor();
      await app.press('Put back');
      await app.shows('back in the gallery');
      expect(await exported(app, '02 Boat')).toEqual([[[C, D]]]);

      await remove(app, 'Boat');
      await app.press('Empty the bin');
      await app.press('Delete for good');
      await app.shows('The bin is empty');
      const left = await app.page.evaluate(async () =>
        (await indexedDB.databases()).filter(({ name }) => name.endsWith('/splodge')),
      );
      expect([left, await app.button('Bring back: Boat').count()]).toEqual([[], 0]);
    },
  );

  test.runIf(IS_THOROUGH)(
    'names stay text, and a zip that is zipped again takes each page to its child on another device, once',
    async () => {
      const name = '../<img src=x class=evil>\\نور';
      const app = await withTwoChildren(visit, { inkless: false });
      await app.tap(A);
      await pressPeg(app, 'Boat');
      await app.tap(B);
      await app.enterRoom();
      for (const peg of ['Apple', 'Boat'])
        await app.page.getByLabel(`Name for the peg: ${peg}`).fill(name);
      const files = unzipSync(await app.downloadBy('Export all'));
      const [apple, boat] = ['01', '02'].map((number) => `${number} __img src=x class=evil__نور/`);
      const inFolder = (folder, names) => names.map((each) => folder + each);
      expect(Object.keys(files).sort()).toEqual([
        ...inFolder(apple, [
          'child.json',
          'page-0001.png',
          'page-0001.splodge',
          'page-0002.png',
          'page-0002.splodge',
        ]),
        ...inFolder(boat, ['child.json', 'page-0001.png', 'page-0001.splodge']),
      ]);
      const { width, height, data } = PNG.sync.read(Buffer.from(files[`${boat}page-0001.png`]));
      const isPainted = ([x, y]) => data[4 * (2 * y * width + 2 * x) + 2] < 200;
      expect([width, height, CELLS.filter(isPainted)]).toEqual([1024, 768, [B]]);

      const rezipped = (rename) =>
        zipSync(
          Object.fromEntries(
            Object.entries(files)
              .reverse()
              .flatMap(([path, bytes]) => rename(path, bytes)),
          ),
        );
      const byFinder = rezipped((path, bytes) => [
        [`Class 2/${path}`, bytes],
        [`__MACOSX/Class 2/${path.replace('/', '/._')}`, strToU8('attributes')],
      ]);
      const byWindows = rezipped((path, bytes) => [
        [path.replace('نور', '___').replace('/', '\\'), bytes],
      ]);
      const prepare = () => Object.assign(window, { isInvited: true });
      const other = await visit({ locale: 'en-GB', prepare });
      await other.enterRoom();
      await other.upload('finder.zip', byFinder);
      await other.page.getByText(/^Imported [23] pages\./).waitFor();
      await other.upload('windows.zip', byWindows);
      await other.page
        .getByText('Imported 0 pages. 3 pages were here already.', { exact: true })
        .waitFor();
      expect(await exported(other, apple, boat, '03')).toEqual([[[A]], [[B]], []]);
      await other.leaveRoom();
      await other.tap('Pegs');
      await eventually(() => other.page.locator('.peg .name').allTextContents()).toEqual([
        name,
        name,
      ]);
      expect([await other.page.locator('.evil').count(), other.errors]).toEqual([0, []]);
    },
  );

  test.runIf(IS_THOROUGH)('a name that ends in an initial is shown whole on its peg', async () => {
    const app = await withTwoChildren(visit);
    await app.enterRoom();
    await app.page.getByRole('textbox').first().fill('Mohammed B.');
    await app.leaveRoom();
    await app.tap('Pegs');
    const name = app.page.getByText('Mohammed B.');
    await app.page.locator('.peg-board[style]').waitFor();
    expect(await name.evaluate((tag) => tag.scrollWidth - tag.clientWidth)).toBe(0);
  });

  test.runIf(IS_THOROUGH)(
    'several pictures, of several children, are saved, printed, deleted and put back at once',
    async () => {
      const app = await withTwoChildren(visit);
      await app.tap(A);
      await app.tap('New page');
      await app.tap(B);
      await pressPeg(app, 'Boat');
      await app.tap(C);
      await app.enterRoom();
      await app.page.getByLabel('Whose pictures').selectOption('Everyone');
      await app.page.getByRole('radio', { name: 'The page in hand, Boat' }).waitFor();
      await app.page.getByRole('switch', { name: 'Choose several' }).first().tap();
      await app.press('Delete');
      await app.shows('no page is chosen');
      await choose(app, 'The page in hand, Apple');
      await app.page.keyboard.press('ArrowLeft');
      await app.page.keyboard.press('Space');
      await app.shows('2 chosen');
      expect(await faults(app)).toEqual([]);
      const pngs = unzipSync(await app.downloadBy('Save picture'));
      expect(Object.keys(pngs).sort()).toEqual(['01 Apple/page-0001.png', '02 Boat/page-0001.png']);

      await app.page.evaluate(() => {
        window.print = () => Object.assign(window, { isPrinted: true });
      });
      await app.press('Print');
      await app.page.waitForFunction(() => window.isPrinted);
      const pdf = await app.page.pdf({ format: 'A4', preferCSSPageSize: true });
      expect(pdf.toString('latin1').match(/\/MediaBox/g)).toHaveLength(2);

      await app.press('Delete');
      await app.press('Move to the bin');
      await app.shows('2 pages have been deleted');
      expect(await exported(app, '01', '02')).toEqual([[[A]], []]);
      await app.page.getByRole('switch', { name: 'Choose several' }).last().tap();
      await app.button('Choose all').last().tap();
      await app.press('Put back');
      await app.shows('2 pages are back');
      expect(await exported(app, '01', '02')).toEqual([[[A], [B]], [[C]]]);
    },
  );
}
