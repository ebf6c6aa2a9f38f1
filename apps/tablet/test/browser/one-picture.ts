import { expect, test } from 'vitest';
import { eventually, IS_THOROUGH } from './app';
import { writeReleasedStore } from './released-store';
import { crayonAt, hashOfSave, isSaved, marksInZip, pageWithCrayonAt } from './saves';

const DAY = 24 * 3600 * 1000;
const [LEFT, RIGHT] = [
  [100, 100],
  [400, 300],
];

const shown = (app) => app.page.getByRole('radio', { name: /^Picture|^The page in hand/ }).count();
const binned = (app) => app.page.getByRole('radio', { name: /^Binned/ }).count();
const exported = async (app) => marksInZip(await app.downloadBy('Export all'), [LEFT, RIGHT]);

/** The gallery has the first page, and then a picture with a mark at the left. */
async function withFiledPicture(visit) {
  const app = await visit();
  await app.tap('New page');
  await app.tap(LEFT);
  await app.tap('New page');
  await eventually(async () => (await app.stored('filed')).length).toBe(2);
  return app;
}

async function takeUp(app) {
  await app.openGallery();
  await app.leaveGallery('Picture 1');
}

export function onePicture(visit) {
  test('a picture that changes with no touch replaces itself, and the bin gives the old one back', async () => {
    const app = await withFiledPicture(visit);
    await takeUp(app);
    const steps = [crayonAt(RIGHT)];
    await app.ask('play', { splodge: 1, seconds: 0.5, steps });
    await app.tap('New page');
    await app.enterRoom();
    expect((await exported(app)).slice(1)).toEqual([[LEFT, RIGHT]]);
    await app.shows('Earlier version,');
    await app.press('Put back');
    await app.shows('back in the gallery');
    expect((await exported(app)).slice(1)).toEqual([[LEFT], [LEFT, RIGHT]]);
  });

  test.runIf(IS_THOROUGH)(
    'an untouched page is not filed again after a reload, and a zip imported twice adds nothing',
    async () => {
      const app = await withFiledPicture(visit);
      await takeUp(app);
      await app.load();
      await app.tap('New page');
      await app.enterRoom();
      const zip = await app.downloadBy('Export all');
      expect([await shown(app), await binned(app)]).toEqual([3, 0]);

      const other = await visit({ locale: 'en-GB' });
      await other.enterRoom();
      await other.upload('all.zip', zip);
      await other.shows('Imported');
      const count = await shown(other);
      await other.upload('all.zip', zip);
      await other.shows('Imported 0 pages. 2 pages were here already.');
      expect([await shown(other), await exported(other)]).toEqual([
        count,
        expect.arrayContaining([[LEFT]]),
      ]);
    },
  );

  test.runIf(IS_THOROUGH)(
    'a deleted picture that was in hand does not come back, and leaves the bin after 30 days',
    async () => {
      const app = await withFiledPicture(visit);
      await takeUp(app);
      await app.enterRoom();
      await app.deleteChosen();
      await app.leaveRoom();
      await app.drum(['Undo', 'Undo', 'Redo', 'New page']);
      expect(await app.isMarked(LEFT)).toBe(false);
      for (const [days, left] of [
        [29.9, 1],
        [30.1, 0],
      ]) {
        const later = await app.context.addInitScript((ahead) => {
          const { now } = Date;
          Date.now = () => now() + ahead;
        }, days * DAY);
        await app.load();
        await later.dispose();
        await eventually(async () => (await app.stored('bin')).length).toBe(left);
        await app.enterRoom();
        expect((await exported(app)).slice(1)).toEqual([]);
        expect(await binned(app)).toBe(left);
      }
    },
  );

  test.runIf(IS_THOROUGH)(
    'an export of an earlier version, imported, shows beside the picture that was carried on',
    async () => {
      const app = await withFiledPicture(visit);
      const [, earlier] = await app.stored('filed');
      await takeUp(app);
      await app.tap(RIGHT);
      await app.enterRoom();
      await app.upload('earlier.splodge', earlier);
      await app.shows('Imported 1 page');
      expect((await exported(app)).slice(1)).toEqual([[LEFT], [LEFT, RIGHT]]);
    },
  );

  test.runIf(IS_THOROUGH)(
    'a tab that was left behind neither hides nor replaces what a later tab made of its picture',
    async () => {
      const old = await visit();
      await old.tap('New page');
      await old.tap(LEFT);
      await old.hide();
      await isSaved(old);
      const later = await old.twin();
      await later.tap(RIGHT);
      await later.tap('New page');
      await later.tap([250, 50]);
      await later.hide();
      await isSaved(later);
      await old.hide('visible');
      for (const isFiled of [false, true]) {
        if (isFiled) await old.tap('New page');
        await old.enterRoom();
        expect(await exported(old)).toEqual(expect.arrayContaining([[LEFT, RIGHT], [LEFT]]));
        await old.leaveRoom();
      }
    },
  );

  test.runIf(IS_THOROUGH)('a grown-up can empty the bin', async () => {
    const app = await withFiledPicture(visit);
    await app.enterRoom();
    await app.page.getByRole('radio', { name: 'Picture 1' }).tap();
    await app.deleteChosen();
    await app.press('Empty the bin');
    await app.press('Delete for good');
    await app.shows('The bin is empty');
    expect([await app.stored('bin'), await shown(app)]).toEqual([[], 2]);
  });

  test('a store of the first layout opens whole, and its pages are known when they are imported', async () => {
    const [open, filed] = [LEFT, RIGHT].map(pageWithCrayonAt);
    const app = await visit();
    await writeReleasedStore(app, { open, filed: [filed] });
    expect(await app.isMarked(LEFT)).toBe(true);
    await app.enterRoom();
    await isSaved(app);
    await app.upload('old.splodge', filed);
    await app.shows('1 page was here already');
    expect(await exported(app)).toEqual([[RIGHT], [LEFT]]);
    expect((await app.stored('filed')).map(hashOfSave)).toEqual([hashOfSave(filed)]);
  });
}
