import { expect, test } from 'vitest';
import { eventually, IS_THOROUGH, itemFor } from './app';
import { Masher } from './masher';
import { filedHashes, hashOfSave, isSaved } from './saves';

/** `SPLODGE_MASH=5000 SPLODGE_SEED=7` gives a longer run, or another. */
const MOVES = Number(process.env.SPLODGE_MASH) || (IS_THOROUGH ? 300 : 0);
const SEED = Number(process.env.SPLODGE_SEED) || 1;
/** Moves. A long run takes many minutes, so it says how far it has got. */
const REPORT_EVERY = 250;
/** Milliseconds. It only catches a hang. */
const PATIENCE = 180_000 + 2000 * MOVES;

/** The oldest is last on the last wall, one turn back from the first. */
async function openOldestPicture(app) {
  await app.openGallery();
  if (await app.button('Newer pictures').isVisible()) await app.tap('Newer pictures');
  await app.leaveGallery(await app.page.locator('.sheet').last().getAttribute('aria-label'));
}

export function monkey(visit) {
  test.runIf(MOVES > 0)(
    'ten fingers that mash everything break nothing, find no dead end, and lose no picture',
    { timeout: PATIENCE },
    async () => {
      const app = await visit();
      await app.stroke([300, 300], [450, 340]);
      await app.step(2);
      const masterpiece = { hash: await app.hash(), paper: await app.paper() };
      await app.tap('New page');
      await eventually(() => filedHashes(app)).toEqual([masterpiece.hash]);

      const masher = new Masher(app, SEED);
      for (let move = 0; move < MOVES; move++) {
        await masher.move();
        expect(app.errors, `at move ${move} of seed ${SEED}`).toEqual([]);
        if ((move + 1) % REPORT_EVERY === 0) console.log(`${move + 1} of ${MOVES} moves`);
      }
      await masher.goHome();
      await app.resize(844, 390);
      console.log(masher.tally());
      expect((await app.status()).fingers).toEqual([]);
      expect(app.page.workers().filter((each) => each === masher.worker)).toHaveLength(1);

      // The monkey's own mess is a picture too.
      const mess = await isSaved(app);
      await app.load();
      expect(await app.hash()).toBe(mess);

      await app.pick(itemFor('brush'));
      await app.tap('New page');
      await app.stroke([100, 300], [300, 300]);
      expect(await app.isMarked([200, 300])).toBe(true);

      // If the monkey has carried the picture on, its first version is in the bin.
      const [[binned], [filed]] = [await app.stored('bin'), await app.stored('filed')];
      if (hashOfSave(filed) === masterpiece.hash) {
        await openOldestPicture(app);
        expect(await app.paper()).toEqual(masterpiece.paper);
      } else expect(hashOfSave(binned)).toBe(masterpiece.hash);
      expect(app.errors).toEqual([]);
    },
  );
}
