import { expect, test } from 'vitest';
import { IS_THOROUGH } from './app';
import { faultyStore } from './faulty-store';
import { filedHashes, hashOfSave, isSaved } from './saves';

async function markAndSave(app, cell) {
  await app.tap(cell);
  await app.saveNow();
  return isSaved(app);
}

export function mishaps(visit) {
  test.runIf(IS_THOROUGH)(
    'a closed connection is reopened; a full store is reported, keeps the last save, and catches up',
    async () => {
      const app = await visit({ prepare: faultyStore });
      await app.page.evaluate(() => window.connection.close());
      const good = await markAndSave(app, [450, 320]);

      await app.page.evaluate(
        () => Object.assign(window, { isFull: true, hasNoSpare: true }).isFull,
      );
      await app.tap([450, 250]);
      const unsaved = await app.hash();
      await app.tap('New page');
      await app.saveNow();
      expect(await app.page.getByRole('status').textContent()).toContain(
        'cannot save this picture (the quota',
      );
      expect((await app.stored('open')).map(hashOfSave)).toEqual([good]);

      await app.page.evaluate(() => delete window.isFull);
      await app.tap('OK');
      await markAndSave(app, [100, 100]);
      expect(await filedHashes(app)).toEqual([unsaved]);
      expect(app.errors).toEqual([]);
    },
  );

  test.runIf(IS_THOROUGH)(
    'two tabs never write over each other, and keep one copy each',
    async () => {
      const first = await visit();
      await first.tap('New page');
      await markAndSave(first, [50, 50]);
      const before = await filedHashes(first);
      const second = await first.twin();
      for (const y of [100, 200]) {
        await markAndSave(second, [400, y]);
        await markAndSave(first, [100, y]);
      }
      expect(await filedHashes(first)).toEqual([...before, await second.hash()]);
    },
  );
}
