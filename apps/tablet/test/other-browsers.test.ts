import { World } from '@splodge/kernel';
import { readPage } from '@splodge/page-file';
import { plugins } from '@splodge/preset';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { serveApp } from './browser/site';
import { BROWSERS } from './other-browsers/browsers';
import { eventually, Visit } from './other-browsers/visit';

/** Cells: on a stroke that stays, on one that is undone, and on neither. */
const [KEPT, UNDONE, BARE] = [
  [200, 120],
  [200, 280],
  [400, 200],
];
/** On a stroke that ends just before the reload. */
const LAST = [200, 340];
const strokeThrough = ([x, y]) => [-80, -40, 0, 40, 80].map((along) => [x + along, y]);

/** What an image shows at each point. The app opens with red paint. */
function coloursAt({ data, width }, points) {
  return points.map(({ x, y }) => {
    const [red, green, blue] = data.subarray(4 * (Math.round(y) * width + Math.round(x)));
    if (red > 150 && red > green + 50 && blue > green - 25) return 'paint';
    return Math.min(red, green, blue) > 215 ? 'paper' : `rgb(${red} ${green} ${blue})`;
  });
}

/** The same, for a PNG of the whole page at any size. */
function coloursOfPage(png) {
  const image = PNG.sync.read(png);
  const scale = image.width / 512;
  return coloursAt(
    image,
    [KEPT, UNDONE, BARE].map(([x, y]) => ({ x: x * scale, y: y * scale })),
  );
}

for (const { name, isHere, open } of BROWSERS) {
  test.runIf(isHere && process.env.SPLODGE_THOROUGH)(
    `in ${name} a child paints, undoes, reloads and looks in the gallery, and a grown-up exports`,
    async () => {
      const site = await serveApp();
      onTestFinished(site.close);
      const browser = await open();
      const app = new Visit(browser);
      const marks = async () => [await app.isMarked(KEPT), await app.isMarked(UNDONE)];
      const onScreen = async () => {
        const points = [];
        for (const cell of [KEPT, UNDONE, BARE]) points.push(await app.toScreen(cell));
        return coloursAt(PNG.sync.read(await browser.screenshot()), points);
      };
      const ONE_STROKE = ['paint', 'paper', 'paper'];

      await browser.goto(`${site.url}?inspect`);
      await app.started();
      await app.press('New page');
      // Any other press puts its papers and pages away.
      await app.press('Brush');
      await eventually(marks).toEqual([false, false]);
      await app.stroke(strokeThrough(KEPT));
      await eventually(marks).toEqual([true, false]);
      await app.stroke(strokeThrough(UNDONE));
      await eventually(onScreen).toEqual(['paint', 'paint', 'paper']);
      await app.press('Undo');
      await eventually(onScreen).toEqual(ONE_STROKE);

      await browser.evaluate(() => {
        window.lost = document.querySelector('canvas');
        window.lost.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
      });
      await eventually(() => browser.evaluate(() => window.lost.isConnected)).toBe(false);
      await eventually(onScreen).toEqual(ONE_STROKE);
      expect(await app.complaints()).toEqual([]);

      await app.stroke(strokeThrough(LAST));
      await browser.reload();
      await app.started();
      expect(await marks()).toEqual([true, false]);
      expect(await app.isMarked(LAST)).toBe(true);
      await eventually(onScreen).toEqual(ONE_STROKE);

      await app.press('Gallery');
      await app.find('The page in hand');
      const thumbnail = () => {
        const image = document.querySelector('[aria-label="The page in hand"] .thumbnail img');
        if (!image?.naturalWidth) return null;
        const canvas = document.createElement('canvas');
        Object.assign(canvas, { width: 512, height: 384 });
        canvas.getContext('2d').drawImage(image, 0, 0, 512, 384);
        return canvas.toDataURL().split(',')[1];
      };
      await eventually(() => browser.evaluate(thumbnail)).not.toBeNull();
      const shown = Buffer.from(await browser.evaluate(thumbnail), 'base64');
      expect(coloursOfPage(shown)).toEqual(ONE_STROKE);

      await app.passGate();
      expect(coloursOfPage(await app.download('Save picture'))).toEqual(ONE_STROKE);
      const world = new World({ plugins });
      world.restore(readPage(await app.download('Export page')).snapshot);
      expect(world.hash()).toBe(await browser.evaluate(() => window.splodge.ask('hash')));
      expect(await app.complaints()).toEqual([]);
    },
  );
}
