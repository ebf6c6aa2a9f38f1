import { launchChromium } from '@splodge/chromium';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { bundlePage } from '../../../../scripts/test/bundle-page';

export const RED = [255, 0, 0];
export const GREEN = [0, 255, 0];
export const BLUE = [0, 0, 255];
export const BLACK = [0, 0, 0];
export const PAPER = [251, 247, 238];

const POLICY = "default-src 'none'; script-src 'self'; img-src data:";

/** Gives each test a fresh page, and fails it if the page reports an error that it did not take. */
export function useBrowser() {
  let browser = null;
  let page = null;
  let errors = [];

  beforeAll(async () => {
    const script = await bundlePage(new URL('page.ts', import.meta.url));
    browser = await launchChromium();
    page = await browser.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' || /INVALID_/.test(message.text()))
        errors.push(message.text());
    });
    await page.route('**/*', (route) =>
      route.request().url().endsWith('.js')
        ? route.fulfill({ contentType: 'text/javascript', body: script })
        : route.fulfill({
            contentType: 'text/html',
            headers: { 'Content-Security-Policy': POLICY },
            body: '<body><script src="page.js"></script>',
          }),
    );
  });
  beforeEach(async () => {
    errors = [];
    await page.goto('http://localhost/');
  });
  afterEach(() => expect(errors).toEqual([]));
  afterAll(() => browser?.close());

  const pixel = (x, y) =>
    page.evaluate(
      ([x, y]) => {
        const at = 4 * (y * rig.image.width + x);
        return [...rig.image.data.subarray(at, at + 3)];
      },
      [x, y],
    );
  return {
    run: (work, argument?) => page.evaluate(work, argument),
    pixel,
    /** Each is x, y and a colour. */
    async expectPixels(...wanted) {
      for (const [x, y, colour] of wanted) {
        const seen = await pixel(x, y);
        const isClose = seen.every((value, channel) => Math.abs(value - colour[channel]) <= 4);
        expect(isClose ? colour : seen, `the pixel at ${x}, ${y}`).toEqual(colour);
      }
    },
    takeErrors: () => errors.splice(0),
  };
}
