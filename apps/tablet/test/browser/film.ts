import { readFileSync } from 'node:fs';
import { readPage } from '@splodge/page-file';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { App, eventually, IS_THOROUGH } from './app';
import { lengthsOf } from './lengths';
import { expectOneFullSheet } from './printing';
import { isSaved } from './saves';

/** On a turned page the first is at the top right of the screen, and the second at the bottom left. */
const [FIRST, SECOND] = [
  [100, 80],
  [410, 300],
];
const BLANK_THEN_ONE_THEN_BOTH = ['--', 'x-', 'xx'];

/** Runs in the page. `marksIn` says which of those two places of an upright picture are painted. */
function prepare() {
  window.marksIn = (picture) => {
    const sheet = new OffscreenCanvas(48, 64).getContext('2d', { willReadFrequently: true });
    sheet.drawImage(picture, 0, 0, 48, 64);
    // A video gives nothing at all until its first frame has been presented.
    if (sheet.getImageData(0, 0, 1, 1).data[3] === 0) return undefined;
    const markAt = (x, y) => (sheet.getImageData(x, y, 1, 1).data[2] < 180 ? 'x' : '-');
    return markAt(38, 12) + markAt(10, 51);
  };
  /** What it shows, change by change, until it is over. */
  window.follow = async (find, isOver) => {
    const seen = [];
    for (let isLast = false; !isLast; await new Promise(requestAnimationFrame)) {
      isLast = isOver();
      const marks = find() && window.marksIn(find());
      if (marks && marks !== seen.at(-1)) seen.push(marks);
    }
    return seen;
  };
}

/** These follow one another in one profile, in an upright window. */
export function film(site) {
  let app: App;
  beforeAll(async () => {
    app = await App.visit(site(), { prepare, blind: true });
    await app.page.setViewportSize({ width: 320, height: 568 });
    await app.page.waitForFunction(
      () => window.splodge.toScreen(0, 0).x > window.splodge.toScreen(0, 384).x,
    );
  });
  afterAll(() => app?.release());
  afterEach(() => expect(app.errors.splice(0)).toEqual([]));

  const stills = () =>
    app.page.evaluate(async () =>
      (await window.splodge.ask('keepsakes')).stills.map((still) => still.length),
    );
  /** A film begins with a still of the first touch, and has another for each half second. */
  async function dab([x, y], stillsByThen) {
    const count = async () => (await stills()).length;
    await app.down([x - 10, y]);
    await eventually(count).toBe(stillsByThen - 1);
    await app.move([x + 10, y]);
    await app.step(30);
    await eventually(count).toBe(stillsByThen);
    await app.up();
  }
  const sizeOf = (png) => [16, 20].map((at) => Buffer.from(png).readUInt32BE(at));
  const marksInPng = (png) =>
    app.page.evaluate(
      async (bytes) => window.marksIn(await createImageBitmap(new Blob([bytes]))),
      new Uint8Array(png),
    );
  let made: number[];

  /** It is just under the button, as on any narrow phone, and all of it is in the window. */
  async function expectUnder(name, locator) {
    await locator.waitFor();
    const [button, box] = [await app.button(name).boundingBox(), await locator.boundingBox()];
    expect(Math.abs(box.y - button.y - button.height)).toBeLessThan(button.height);
    expect(box.y).toBeGreaterThan(0);
    expect(box.y + box.height).toBeLessThanOrEqual(app.page.viewportSize().height);
  }

  test('a film is kept as the page is made, follows undo and redo, and survives a reload', async () => {
    await app.startAfresh();
    await app.page.getByRole('slider').press('End');
    await app.draw();
    await dab(FIRST, 2);
    const first = await stills();
    await dab(SECOND, 3);
    await app.draw(false);
    await app.tap('Undo');
    expect(await stills()).toEqual(first);
    await app.tap('Redo');
    made = await stills();
    expect(made.length).toBeGreaterThan(first.length);
    await app.saveNow();
    await isSaved(app);
    await app.load();
    expect(await stills()).toEqual(made);
  });

  test('a new page has none; the filed page plays its own from blank, with no words', async () => {
    await app.tap('New page');
    expect(await stills()).toEqual([]);
    await app.openGallery();
    await app.button('Picture 2').waitFor();
    const seen = app.page.evaluate(() =>
      window.follow(
        () => document.querySelector('.screen canvas'),
        () => !!document.querySelector('.cinema.over'),
      ),
    );
    await app.tap('Picture 1: watch it again');
    expect(await seen).toEqual(BLANK_THEN_ONE_THEN_BOTH);
    expect(await app.page.locator('.cinema').textContent()).toBe('');
    await app.tap('Watch it again');
    await app.page.locator('.cinema.rolling').waitFor();
    await app.tap('Back to the pictures');
    await app.passGate();
    await app.page.getByRole('radio', { name: 'Picture 1' }).tap();
  });

  let video: Buffer;

  test('a video has its full length on a device that stalls, and other buttons work meanwhile', async () => {
    const { page } = app;
    await page.evaluate(() => {
      // The encoder says that it is full, and has no more room until it is let go.
      const letGo = new Promise((resolve) => Object.assign(window, { letGo: resolve }));
      Object.defineProperty(VideoEncoder.prototype, 'encodeQueueSize', {
        configurable: true,
        get: () => 1000,
      });
      VideoEncoder.prototype.addEventListener = function (_dequeue, listener) {
        window.encoder = this;
        letGo.then(listener);
      };
    });
    await app.button('Save video').tap();
    await page.waitForFunction(() => window.encoder);
    await expectUnder('Save video', page.getByRole('progressbar'));
    expect(readPage(await app.downloadBy('Export page')).thumbnail).toBeDefined();
    await expectUnder('Export page', page.getByText('.splodge to your downloads'));

    const saved = page.waitForEvent('download');
    await page.evaluate(() => window.letGo());
    video = readFileSync(await (await saved).path());
    // Blank paper, half a second for each still and for the page as it is, and the finished page.
    const seconds = 0.4 + 0.5 * (made.length + 1) + 1.5;
    for (const length of await lengthsOf(video)) expect(length).toBeCloseTo(seconds, 2);
  });

  test.runIf(IS_THOROUGH)('the video is upright, and plays the same', async () => {
    const bytes = new Uint8Array(video);
    // The app's own policy allows no media.
    const player = await app.context.newPage();
    await player.evaluate(prepare);
    const played = await player.evaluate(async (file) => {
      const video = Object.assign(document.createElement('video'), { muted: true });
      video.src = URL.createObjectURL(new Blob([file]));
      document.body.append(video);
      await new Promise((resolve, reject) => {
        video.addEventListener('loadeddata', () => resolve(video.play()));
        video.addEventListener('error', () => reject(new Error(video.error.message)));
      });
      const seen = await window.follow(
        () => video,
        () => video.ended,
      );
      return { seen, size: [video.videoWidth, video.videoHeight] };
    }, bytes);
    await player.close();
    expect(played).toEqual({ seen: BLANK_THEN_ONE_THEN_BOTH, size: [720, 960] });
  });

  test.runIf(IS_THOROUGH)('its picture is saved and printed upright', async () => {
    const png = await app.downloadBy('Save picture');
    expect([sizeOf(png), await marksInPng(png)]).toEqual([[1536, 2048], 'xx']);
    await expectOneFullSheet(app, 'portrait');
  });

  test('a browser that cannot make videos says so, by the button and in view', async () => {
    // The encoders that were found are remembered for the visit.
    await app.load();
    await app.enterRoom();
    await app.page.getByRole('radio', { name: 'Picture 1' }).tap();
    await app.page.evaluate(() => delete window.VideoEncoder);
    await app.button('Save video').evaluate((button) => button.scrollIntoView({ block: 'end' }));
    await app.button('Save video').tap();
    await expectUnder('Save video', app.page.getByText('this browser cannot make videos'));
  });

  test('it is exported with an upright thumbnail, and imported and reopened with its film', async () => {
    const file = await app.downloadBy('Export page');
    const { thumbnail } = readPage(file);
    const [width, height] = sizeOf(thumbnail);
    expect(width / height).toBeCloseTo(3 / 4, 1);
    expect(await marksInPng(thumbnail)).toBe('xx');
    await app.deleteChosen();
    await app.upload('page.splodge', file);
    await app.shows('Imported 1 page.');
    await app.button('Close').tap();
    await app.button('Picture 2').waitFor();
    await app.leaveGallery('Picture 1');
    expect(await stills()).toEqual(made);
  });
}
