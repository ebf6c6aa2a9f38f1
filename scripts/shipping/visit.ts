import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { App } from '../../apps/tablet/test/browser/app';
import { launchChromium } from '../../packages/chromium/src';
import { ROOT } from '../test/scratch';
import { CHECKOUT_COMMAND, commandIn, run, serve } from './outside';

/** One browser for a test file. A page that it opens lasts as long as its test, and may log no error. */
export function useBrowser() {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return {
    async openApp(url, options) {
      const app = await App.visit({ browser, url }, options);
      onTestFinished(() => app.close().then(() => expect(app.errors).toEqual([])));
      return app;
    },
    /** Returns the page, and the ids of the plugins in its world. */
    async openSandbox(url, ticked) {
      const page = await browser.newPage({ viewport: { width: 1100, height: 600 } });
      const errors = [];
      page.setDefaultTimeout(120_000);
      page.on('pageerror', (error) => errors.push(error.message));
      onTestFinished(() => page.close().then(() => expect(errors).toEqual([])));
      await page.goto(`${url}?paused&plugins=${ticked}`);
      const ids = await page.waitForFunction(() =>
        globalThis.sandbox?.bench.run?.session.world.plugins.map(({ id }) => id),
      );
      return { page, ids: await ids.jsonValue() };
    },
  };
}

/** What must hold of the command in `folder`, however it was installed. */
export function installedCommand(folder, { openApp, openSandbox }) {
  test('splodge run gives the report that it gives in the checkout', async () => {
    const words = ['run', join(ROOT, 'scenes/spilt-mug.json'), '--json'];
    const report = JSON.parse(await run(folder, commandIn(folder), ...words));
    expect(report.events.map(({ event }) => event)).toContain('tipped');
    expect(report).toEqual(
      JSON.parse(await run(ROOT, process.execPath, CHECKOUT_COMMAND, ...words)),
    );
  });

  test('splodge serve serves an app that paints, and the sandbox', async () => {
    const [url, sandbox] = await serve(commandIn(folder), folder);
    const app = await openApp(url);
    await app.startAfresh();
    expect(await app.isMarked([256, 192])).toBe(false);
    await app.stroke([200, 192], [300, 192]);
    expect(await app.isMarked([256, 192])).toBe(true);
    expect((await openSandbox(sandbox, 'paints')).ids).toEqual(['paper', 'paints']);
  });
}
