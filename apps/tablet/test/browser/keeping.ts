import { writePage } from '@splodge/page-file';
import { expect, test } from 'vitest';
import { eventually, IS_THOROUGH } from './app';
import { hashOfSave, isSaved } from './saves';

/** Each of these opens the app in a fresh profile. */
export function keeping(visit, site) {
  test('over plain HTTP it opens on an inviting page with a brush, saves as it goes, and reopens where it was', async () => {
    const app = await visit({ url: site().homeNetworkUrl });
    expect(await app.page.evaluate(() => isSecureContext)).toBe(false);
    const things = await app.things();
    expect(things.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['pigeon', 'football']));
    expect((await app.paper()).goop).toBeGreaterThan(0);

    await app.stroke([300, 320], [400, 320]);
    expect(await app.isMarked([350, 320])).toBe(true);
    const left = await isSaved(app);
    await app.load();
    expect(await app.hash()).toBe(left);

    // A hidden world does not tick, so only the hiding itself can have made this save.
    await app.tap([450, 250]);
    await app.hide();
    expect(await isSaved(app)).not.toBe(left);
    expect(app.errors).toEqual([]);
  });

  test.runIf(IS_THOROUGH)('killed without warning, it has lost under a second', async () => {
    const app = await visit();
    const steps = async () => (await app.status()).steps;
    await app.pause(false);
    await app.stroke([300, 320], [400, 320]);
    // By the page's own clock, which a busy machine slows too. The pigeon keeps it changing.
    const killedAt = (await steps()) + 5 * 60;
    await eventually(steps).toBeGreaterThanOrEqual(killedAt);
    await app.crash();
    expect(await app.isMarked([350, 320])).toBe(true);
    expect(killedAt - (await steps())).toBeLessThan(60);
  });

  test.runIf(IS_THOROUGH)(
    'a save from a newer Splodge is kept byte for byte, and the child can play on',
    async () => {
      const part = { schema: 99, state: {}, dice: new Uint32Array(4), layers: {} };
      const newer = writePage({ snapshot: { parts: { paper: part } } });
      const app = await visit();
      await app.hide();
      await isSaved(app);
      await app.stored('open', newer);
      await app.load();
      expect(await app.page.getByRole('status').textContent()).toContain("a newer 'paper' plugin");
      await app.tap('OK');
      await app.tap([450, 320]);
      await app.hide();
      await isSaved(app);
      expect(await app.stored('filed')).toEqual([newer]);
    },
  );

  test.runIf(IS_THOROUGH)(
    'without WebGL2, or without its worker, it says why, and the saved page stays',
    async () => {
      const app = await visit({
        prepare: () => {
          const real = HTMLCanvasElement.prototype.getContext;
          if (!location.search.includes('no-webgl2')) return;
          HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
            return type === 'webgl2' ? null : real.call(this, type, ...rest);
          };
        },
      });
      await app.tap([450, 320]);
      await app.hide();
      const saved = await isSaved(app);
      const message = () => app.page.getByRole('alert').textContent();

      await app.load('&no-webgl2');
      expect(await message()).toContain('WebGL2 is missing');
      await app.context.route('**/world-*.js', (route) => route.abort());
      await app.load();
      expect(await message()).toContain('The simulation worker failed');
      expect((await app.stored('open')).map(hashOfSave)).toEqual([saved]);
    },
  );
}
