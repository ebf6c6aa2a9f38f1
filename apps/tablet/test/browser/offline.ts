import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { lengthsOf } from './lengths';
import { isSaved } from './saves';

export function offline(visit, site) {
  test('under a subpath it can be installed, lets an update wait, works offline, and asks no other origin', async () => {
    const { host, url } = site();
    onTestFinished(() => void Object.assign(host, { isDown: false, release: '' }));
    const app = await visit({ serviceWorkers: 'allow' });
    const { page, cdp } = app;
    const asked = [];
    app.context.on('request', (request) => asked.push(request.url()));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const { errors, manifest } = await cdp.send('Page.getAppManifest');
    expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], url, url]);
    for (const icon of manifest.icons) {
      expect((await page.request.get(icon.url)).headers()['content-type']).toBe('image/png');
    }

    await app.down([450, 320]);
    host.release = 'the next one';
    await page.evaluate(async () => {
      window.registration = await navigator.serviceWorker.ready;
      await window.registration.update();
    });
    await page.waitForFunction(() => window.registration.waiting);
    await app.move([350, 320]);
    await app.up();
    expect(await app.isMarked([400, 320])).toBe(true);
    expect(await page.evaluate(() => window.registration.waiting.state)).toBe('installed');
    await app.saveNow();
    const left = await isSaved(app);
    expect(app.errors).toEqual([]);

    host.isDown = true;
    await cdp.send('Network.clearBrowserCache');
    await app.load();
    expect(await app.hash()).toBe(left);
    await app.tap([450, 250]);
    await app.saveNow();
    expect(await isSaved(app)).not.toBe(left);
    expect(asked.length).toBeGreaterThan(3);
    expect(asked.filter((each) => !each.startsWith(url) && !/^(data|blob):/.test(each))).toEqual(
      [],
    );
  });

  test('the book, the gallery and saving a video work offline, though none was opened online', async () => {
    const { host } = site();
    onTestFinished(() => void Object.assign(host, { isDown: false }));
    const app = await visit({ serviceWorkers: 'allow' });
    const { page } = app;
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.isDown = true;
    await app.cdp.send('Network.clearBrowserCache');
    await app.load();

    await app.tap('Book of discoveries');
    await page
      .getByRole('button', { name: /not found yet/ })
      .first()
      .waitFor();
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });

    await app.openGallery();
    await page.waitForFunction(() => document.querySelector('.thumbnail img')?.naturalWidth > 0);
    await app.passGate();
    // A page with no stills melts into its picture in half a second, between the two holds.
    const [seconds] = await lengthsOf(await app.downloadBy('Save video'));
    expect(seconds).toBeCloseTo(0.4 + 0.5 + 1.5, 2);
    expect(app.errors).toEqual([]);
  });

  test('the offline copy holds every file of the app, such as the worker that plays a hint', () => {
    const dist = new URL('../../dist/', import.meta.url);
    const worker = readFileSync(new URL('sw.js', dist), 'utf8');
    const files = readdirSync(new URL('assets', dist));
    expect(files.length).toBeGreaterThan(5);
    expect(files.filter((file) => !worker.includes(`assets/${file}`))).toEqual([]);
  });
}
