import { readFileSync } from 'node:fs';
import { views } from '@splodge/preset/view';
import { expect } from 'vitest';
import { drawNoPictures, keepFirstPage, pauseBetweenTaps } from './init-scripts';

/** Small, since WebGL may be in software. */
export const PHONE = { width: 568, height: 320 };
/** Milliseconds. It only catches a hang. */
const PATIENCE = 60_000;

export const IS_THOROUGH = !!process.env.SPLODGE_THOROUGH;

const ITEMS = views.flatMap((view) => view.shelf ?? []);
export const SWATCHES = views.flatMap((view) => view.swatches ?? []);
export const itemFor = (tool, material) =>
  ITEMS.find((item) => item.tool === tool && (!material || item.with === material));
export const tabOf = (shelf) => shelf[0].toUpperCase() + shelf.slice(1);

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE, interval: 30 });

/** Drives the built app as a child would, and asks the world what came of it. It opens paused. */
export class App {
  errors = [];
  /** The fingers on the glass, by id. */
  glass = new Map();

  /**
   * A browser profile of its own, with nothing saved. `prepare` runs before the app's scripts. Software
   * WebGL is slow, so a `blind` app draws only once a test looks at it, unless the run is thorough.
   * One that is `inkless` does not even draw the gallery's pictures.
   */
  static async visit(
    site,
    { url = site.url, prepare, blind = false, inkless = false, ...options } = {},
  ) {
    const app = new App();
    app.isBlind = blind === 'always' || (blind && !IS_THOROUGH);
    app.url = `${url}?inspect=paused${app.isBlind ? '&blind' : ''}${inkless ? '&inkless' : ''}`;
    app.site = site;
    app.isPlain = Object.keys(options).length === 0;
    const spare = app.isPlain && site.spares?.pop();
    if (spare) {
      [app.context, app.page, app.cdp] = [spare.context, spare.page, spare.cdp];
      app.listen();
    } else {
      app.context = await site.browser.newContext({
        viewport: PHONE,
        deviceScaleFactor: 0.5,
        hasTouch: true,
        serviceWorkers: 'block',
        ...options,
      });
      app.context.setDefaultTimeout(PATIENCE);
      await app.context.addInitScript(pauseBetweenTaps);
      await app.context.addInitScript(drawNoPictures);
      await app.context.addInitScript(keepFirstPage);
    }
    app.script = prepare && (await app.context.addInitScript(prepare));
    await (spare ? app.load() : app.openTab());
    return app;
  }

  /** A new profile costs twice what a reload does, so a plain one is wiped and left for the next visit. */
  async release() {
    if (!this.isPlain) return this.close();
    const { context, page, cdp } = this;
    const { origin } = new URL(this.url);
    if (this.glass.size > 0) await this.cancelTouches();
    await Promise.all(context.pages().map((each) => each !== page && each.close()));
    await Promise.all([this.script?.dispose(), context.unrouteAll()]);
    await page.goto(new URL('icon.svg', this.url).href);
    await page.setViewportSize(PHONE);
    await cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    for (const event of ['pageerror', 'console']) page.removeAllListeners(event);
    this.site.spares.push({ context, page, cdp });
  }

  listen() {
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    this.page.on('console', (line) => line.type() === 'error' && this.errors.push(line.text()));
  }

  async openTab() {
    this.page = await this.context.newPage();
    this.listen();
    this.cdp = await this.context.newCDPSession(this.page);
    await this.load();
    return this;
  }

  /** Another tab in the same profile. */
  twin() {
    const { url, context, isBlind } = this;
    return Object.assign(new App(), { url, context, isBlind }).openTab();
  }

  /** Waits for the page to be drawn, or for a message in its place. */
  async load(query = '') {
    await this.page.goto(this.url + query);
    await this.page.waitForFunction(
      (least) => window.splodge?.framesDrawn() >= least || document.querySelector('[role=alert]'),
      this.isBlind ? 0 : 1,
    );
  }

  close = () => this.context.close();
  ask = (name, input) => this.page.evaluate((args) => window.splodge.ask(...args), [name, input]);
  step = (count) => this.ask('step', count);
  hash = () => this.ask('hash');
  status = () => this.ask('status');
  things = async () => (await this.ask('look')).things;
  pause = (isPaused) => this.page.evaluate((value) => window.splodge.pause(value), isPaused);
  draw = (isDrawing = true) => this.page.evaluate((value) => window.splodge.draw(value), isDrawing);
  worker = () => this.page.workers().findLast((each) => each.url().includes('world-'));
  shows = (text) => this.page.getByText(text).waitFor();
  framesDrawn = () => this.page.evaluate(() => window.splodge.framesDrawn());
  button = (name) => this.page.getByRole('button', { name, exact: true });

  /** What lies in a square of the page, or on all of it. */
  async paper(point, reach = 12) {
    const rect = point && [point[0] - reach, point[1] - reach, 2 * reach, 2 * reach];
    return (await this.ask('look', rect)).readings.paper;
  }

  isMarked = async (point) => (await this.paper(point)).pigment > 0;

  /** The screen point over a cell of the page, or over the middle of a button. */
  async find(target) {
    if (Array.isArray(target)) {
      return this.page.evaluate((cell) => window.splodge.toScreen(...cell), target);
    }
    if (typeof target !== 'string') return target;
    // Asking by role is slow, and a picture button has its name in an attribute.
    const { x, y, width, height } =
      (await this.page.evaluate((name) => {
        const room = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
        const found = [...room.querySelectorAll('button')].filter(
          (button) => button.ariaLabel === name && button.checkVisibility(),
        );
        return found.length === 1 ? found[0].getBoundingClientRect().toJSON() : undefined;
      }, target)) ?? (await this.button(target).boundingBox());
    return { x: x + width / 2, y: y + height / 2 };
  }

  async touch(type, id, target) {
    if (target) this.glass.set(id, { id, ...(await this.find(target)) });
    const touchPoints = type === 'touchEnd' ? [this.glass.get(id)] : [...this.glass.values()];
    if (type === 'touchEnd') this.glass.delete(id);
    await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  down = (target, id = 0) => this.touch('touchStart', id, target);
  move = (target, id = 0) => this.touch('touchMove', id, target);
  up = (id = 0) => this.touch('touchEnd', id);

  /** Lifts with a time stamp that says it stood still first, so it throws nothing. */
  async restAndLift() {
    this.glass.clear();
    const timestamp = Date.now() / 1000 + 0.2;
    await this.cdp.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    });
  }

  async cancelTouches() {
    this.glass.clear();
    await this.cdp.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  }

  async tap(target, id = 0) {
    await this.down(target, id);
    await this.up(id);
    // Its papers and pages would lie over the part of the sheet that a test draws on next.
    if (target === 'New page') await this.page.keyboard.press('Escape');
  }

  /** As fast as the browser takes them, with no wait between. */
  async drum(targets) {
    const points = await Promise.all(targets.map((target) => this.find(target)));
    await this.setHasty(true);
    await Promise.all(
      points.flatMap((point) => [
        this.cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] }),
        this.cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
      ]),
    );
    await this.setHasty(false);
  }

  setHasty = (isHasty) =>
    this.page.evaluate((flag) => void Object.assign(window, flag), { isHasty });

  async stroke(from, to, id = 0) {
    await this.down(from, id);
    await this.step(1);
    await this.move(to, id);
    await this.step(1);
    await this.up(id);
  }

  /** Unless it is in sight, opens the item's shelf and then the item that it is behind, or turns the pages. */
  async reach({ shelf, label, behind }, id = 0) {
    const isInSight = () => this.button(label).isVisible();
    if (shelf === 'always' || (await isInSight())) return;
    await this.tap(tabOf(shelf), id);
    if (behind) {
      await this.tap(ITEMS.find((item) => item.id === behind).label, id);
      await this.button(label).waitFor();
    }
    for (let turns = 0; turns < 20 && !(await isInSight()); turns++) {
      await this.tap('Things: show more', id);
    }
  }

  async pick(item, id = 0) {
    await this.reach(item, id);
    await this.tap(item.label, id);
    const hasTray = item.tray || ITEMS.some(({ behind }) => behind && behind === item.id);
    if (hasTray) await this.page.keyboard.press('Escape');
  }

  /** A pan by its name, from the table or from the tray of more colours. */
  async pickColour(label) {
    if (!(await this.button(label).isVisible())) await this.tap('More colours');
    await this.tap(label);
  }

  /** Waits until the app has laid itself out again. */
  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** A blank page and a middling brush. */
  async startAfresh() {
    if (this.glass.size > 0) await this.cancelTouches();
    await this.page.evaluate(
      (labels) => {
        window.splodge.pause(true);
        for (const key of ['Home', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp']) {
          document
            .querySelector('[role=slider]')
            .dispatchEvent(new KeyboardEvent('keydown', { key }));
        }
        for (const label of labels) document.querySelector(`button[aria-label="${label}"]`).click();
      },
      ['New page', itemFor('brush').label],
    );
  }

  /** Headless Chromium never hides a tab, so this tells the app what a browser would. */
  hide(value = 'hidden') {
    return this.page.evaluate((state) => {
      Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  }

  /** Hiding saves at once. */
  async saveNow() {
    await this.hide();
    await this.hide('visible');
  }

  async openGallery() {
    await this.tap('Gallery');
    await this.button('The page in hand').waitFor();
  }

  /** Presses a button of the gallery that leads back to the page. */
  async leaveGallery(by = 'Back to painting') {
    await this.tap(by);
    await this.page.locator('dialog').waitFor({ state: 'detached' });
  }

  /** The answer to the gate's sum. */
  async sum() {
    const words = 'zero one two three four five six seven eight nine'.split(' ');
    const [, a, b] = /(\w+) times (\w+)/.exec(await this.page.getByText('times').textContent());
    return words.indexOf(a) * words.indexOf(b);
  }

  async enterRoom() {
    await this.openGallery();
    await this.passGate();
  }

  async passGate() {
    await this.tap('For grown-ups');
    for (const digit of String(await this.sum())) await this.tap(digit);
    await this.button('Export all').waitFor();
  }

  async leaveRoom() {
    await this.button('Close').tap();
    await this.leaveGallery();
  }

  async deleteChosen() {
    await this.press('Delete');
    await this.press('Move to the bin');
    await this.shows('has been deleted');
  }

  /** A button with words on it. */
  press = (name) => this.button(name).tap();

  async downloadBy(name) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.button(name).tap()]);
    return readFileSync(await file.path());
  }

  upload(name, buffer) {
    const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(buffer) };
    return this.page.locator('[type=file][multiple]').setInputFiles(file);
  }

  /** Kills the tab's process, with no warning and no last words, and opens another tab. */
  async crash() {
    const crashed = this.page.waitForEvent('crash');
    this.cdp.send('Page.crash').catch(() => {});
    await crashed;
    await this.page.close();
    await this.openTab();
  }

  /** The bytes of the last pages in one of the store's tables. With `bytes`, replaces the page in hand first. */
  async stored(table, bytes, count = 1000) {
    const pages = await this.page.evaluate(
      async ([name, given, most]) => {
        const done = (request) =>
          new Promise((resolve) =>
            request.addEventListener('success', () => resolve(request.result)),
          );
        const database = await done(indexedDB.open('splodge'));
        const store = database.transaction(name, 'readwrite').objectStore(name);
        if (given) store.put({ bytes: new Uint8Array(given), savedAt: 0 }, 'page');
        const all = await done(store.getAll());
        database.close();
        return all.slice(-most).map((page) => page.bytes);
      },
      [table, bytes && [...bytes], count],
    );
    return pages.map((page) => new Uint8Array(page));
  }

  /** Whether the screen shows bare paper at this point. Paint and wood have far less blue in them. */
  async showsPaperAt(point) {
    await this.draw();
    const png = await this.page.screenshot({ clip: { ...point, width: 2, height: 2 } });
    return this.page.evaluate(
      async (bytes) => {
        const pixel = new OffscreenCanvas(1, 1).getContext('2d');
        pixel.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return pixel.getImageData(0, 0, 1, 1).data[2] > 200;
      },
      [...png],
    );
  }

  /** Waits until the screen has stopped changing, and returns the middle of the page as a PNG. */
  async settledPicture() {
    await this.draw();
    const [from, to] = [await this.find([60, 60]), await this.find([452, 324])];
    const clip = { ...from, width: to.x - from.x, height: to.y - from.y };
    let last = '';
    await eventually(async () => {
      const before = last;
      // A blurred picture can stand still for a moment too.
      await this.page.waitForFunction(() => window.splodge.isSettled());
      last = (await this.page.screenshot({ clip })).toString('base64');
      return last === before;
    }).toBe(true);
    return last;
  }
}
