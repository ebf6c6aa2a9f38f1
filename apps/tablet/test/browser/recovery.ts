import { readPage, writePage } from '@splodge/page-file';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { App, eventually, IS_THOROUGH } from './app';
import { isSaved } from './saves';

/** Each runs in the world's worker. */
const HARMS = {
  'a plugin throws': () => {
    Math.sqrt = () => {
      throw new Error('a spring has gone');
    };
  },
  'the worker dies': () => {
    setTimeout(() => {
      throw new Error('out of memory');
    });
  },
  ...(IS_THOROUGH && {
    'the worker hangs': () => {
      setTimeout(() => {
        for (;;);
      });
    },
  }),
};

/** These follow one another in one profile. */
export function recovery(site) {
  let app: App;
  beforeAll(async () => {
    app = await App.visit(site(), { blind: true });
  });
  afterAll(() => app?.release());

  async function playsOn(cell) {
    expect(await app.isMarked(cell)).toBe(false);
    await app.tap(cell);
    expect(await app.isMarked(cell)).toBe(true);
  }

  test.each(Object.keys(HARMS))(
    'when %s, it goes back to the last save and plays on',
    async (name) => {
      const x = 270 + 45 * Object.keys(HARMS).indexOf(name);
      await playsOn([x, 30]);
      await app.saveNow();
      const saved = await isSaved(app);
      const worker = app.worker();
      await worker.evaluate(HARMS[name]);
      if (name === 'a plugin throws')
        await expect(app.step(5)).rejects.toThrow('a spring has gone');
      await eventually(() => ![worker, undefined].includes(app.worker())).toBe(true);
      expect(await app.hash()).toBe(saved);
      expect(await app.page.locator('.card').count()).toBe(0);
      await playsOn([x, 100]);
    },
  );

  test.runIf(IS_THOROUGH)(
    'a page that stops the world as it opens is kept for export, and is not opened again',
    async () => {
      await app.hide();
      await isSaved(app);
      const { parts } = readPage((await app.stored('open'))[0]).snapshot;
      const kernel = { ...parts.kernel, state: { ...parts.kernel.state, gestures: [null] } };
      const bad = writePage({ snapshot: { parts: { ...parts, kernel } } });
      await app.stored('open', bad);
      await app.load();
      await app.shows('has been kept in the gallery');
      await app.tap('OK');
      await playsOn([60, 340]);
      await app.enterRoom();
      const exported = Object.values(unzipSync(await app.downloadBy('Export all')));
      expect(exported[0]).toEqual(bad);

      await app.button('Close').tap();
      await app.leaveGallery('Picture 1');
      expect(await app.isMarked([60, 340])).toBe(true);
      await app.load();
      expect(await app.page.locator('.card').count()).toBe(0);
      expect(await app.stored('filed')).toEqual([bad]);
    },
  );

  test.runIf(IS_THOROUGH)('a page that keeps killing its tab is set aside', async () => {
    const [page] = await app.stored('open');
    for (let tries = 0; tries < 2 && (await app.page.locator('.card').count()) === 0; tries++) {
      await app.crash();
    }
    await app.shows('stopped each time that it was opened');
    expect(await app.stored('filed')).toHaveLength(2);
    expect((await app.stored('open')).map(String)).not.toContain(String(page));
  });
}
