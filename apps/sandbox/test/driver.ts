import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '@splodge/chromium';
import { preview } from 'vite';
import { expect } from 'vitest';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** Milliseconds. It only catches a hang. */
const PATIENCE = 90_000;

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE, interval: 50 });

/** Drives the built sandbox in one tab, served from a subfolder on a free loopback port. */
export class Driver {
  errors = [];
  /** The scripts that the tab has asked for since it last loaded. */
  scripts = [];

  async start() {
    if (!existsSync(`${ROOT}/dist/index.html`))
      throw new Error('the sandbox is not built: run `pnpm --filter @splodge/sandbox bundle`');
    this.server = await preview({
      root: ROOT,
      configFile: false,
      base: '/sandbox/',
      logLevel: 'silent',
      preview: { host: '127.0.0.1', port: 0 },
    });
    this.browser = await launchChromium(['--no-proxy-server']);
    // Few pixels, since WebGL may be in software.
    const viewport = { width: 900, height: 560 };
    this.page = await this.browser.newPage({ viewport, deviceScaleFactor: 0.5 });
    this.page.setDefaultTimeout(PATIENCE);
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    this.page.on('console', (line) => line.type() === 'error' && this.errors.push(line.text()));
    this.page.on('request', (request) => {
      const name = /assets\/(.*\.js)$/.exec(request.url())?.[1];
      if (name)
        this.scripts.push({ name, text: readFileSync(`${ROOT}/dist/assets/${name}`, 'utf8') });
    });
  }

  async stop() {
    await this.browser?.close();
    await this.server?.close();
  }

  /** It opens paused. */
  async visit(query) {
    this.scripts = [];
    const { port } = this.server.httpServer.address();
    await this.page.goto(`http://127.0.0.1:${port}/sandbox/?paused&${query}`);
    await this.page.waitForFunction(
      () => sandbox.viewport.isReady || document.querySelector('[role=alert]').textContent,
    );
  }

  click = (name) => this.page.getByRole('button', { name, exact: true }).first().click();
  box = (name) => this.page.getByRole('checkbox', { name, exact: true });
  query = () => new URL(this.page.url()).search;
  message = () => this.page.locator('[role=alert]').textContent();
  panel = () => this.page.getByRole('complementary', { name: 'Instruments' }).innerText();
  hash = () => this.page.evaluate(() => sandbox.bench.run.session.world.hash());
  now = () => this.page.evaluate(() => sandbox.bench.run.session.now);
  things = () => this.page.evaluate(() => sandbox.bench.run.session.world.things());
  loaded = () =>
    this.page.evaluate(() => sandbox.bench.run.session.world.plugins.map(({ id }) => id).sort());

  /** Presses a key of the timeline, and waits for the moment that it should lead to. */
  async key(key, moment) {
    await this.page.keyboard.press(key);
    await eventually(this.now).toBe(moment);
  }

  /** Where the sheet lies in the viewport. */
  sheet = () => this.page.evaluate(() => sandbox.viewport.box);

  async pointAt(x, y) {
    const viewport = await this.page.locator('.viewport').boundingBox();
    const box = await this.sheet();
    await this.page.mouse.move(
      viewport.x + box.x + x * box.scale,
      viewport.y + box.y + y * box.scale,
    );
  }

  async clickAt(x, y, button = 'left') {
    await this.pointAt(x, y);
    await this.page.mouse.down({ button });
    await this.page.mouse.up({ button });
  }

  /** The path of the file that a button gives. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.click(name)]);
    return file.path();
  }

  async drop(name, contents) {
    const dataTransfer = await this.page.evaluateHandle(
      ([fileName, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], fileName));
        return data;
      },
      [name, [...Buffer.from(contents)]],
    );
    await this.page.dispatchEvent('.viewport', 'drop', { dataTransfer });
  }

  /** How much the sandbox's own marks cover a cell, from 0 to 255. */
  markAt(x, y) {
    return this.page.evaluate(
      (cell) => {
        const { box } = sandbox.viewport;
        const at = [box.x, box.y].map(
          (edge, axis) => (edge + cell[axis] * box.scale) * devicePixelRatio,
        );
        return document
          .querySelector('canvas[role=img]')
          .getContext('2d')
          .getImageData(...at, 1, 1).data[3];
      },
      [x, y],
    );
  }
}
