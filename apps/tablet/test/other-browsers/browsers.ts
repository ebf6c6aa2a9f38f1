import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { onTestFinished } from 'vitest';

const WINDOW = { width: 800, height: 600 };
/** Milliseconds that a mouse takes from one point of a stroke to the next. */
const MOVE_TIME = 40;

const find = (...commands) =>
  commands
    .flatMap((command) => process.env.PATH.split(delimiter).map((dir) => join(dir, command)))
    .find(existsSync);

function need(...commands) {
  const path = find(...commands);
  if (!path) throw new Error(`${commands[0]} is not installed; .ci/run names its package`);
  return path;
}

/** An environment with an empty home, and a virtual screen on which WebGL is drawn in software. */
async function virtualScreen() {
  const home = mkdtempSync(join(tmpdir(), 'splodge-browser-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const flags = `-displayfd 1 -nolisten tcp -screen 0 ${WINDOW.width}x${WINDOW.height}x24`;
  const xvfb = spawn(need('Xvfb'), flags.split(' '), { stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => void xvfb.kill());
  const [display] = await once(xvfb.stdout, 'data');
  const DISPLAY = `:${Number.parseInt(display, 10)}`;
  return { PATH: process.env.PATH, HOME: home, DISPLAY, LIBGL_ALWAYS_SOFTWARE: '1' };
}

/** WebKitGTK's own small browser, through WebDriver. */
async function openWebKit() {
  const { WebDriver, Capabilities } = await import('selenium-webdriver');
  const { Executor, HttpClient } = await import('selenium-webdriver/http/index.js');
  const { DriverService } = await import('selenium-webdriver/remote/index.js');
  const { findFreePort } = await import('selenium-webdriver/net/portprober.js');
  const [env, port] = [await virtualScreen(), await findFreePort('127.0.0.1')];
  const options = { env, port, args: [`--port=${port}`], hostname: '127.0.0.1', loopback: true };
  const service = new DriverService(need('WebKitWebDriver'), options);
  onTestFinished(() => service.kill());
  const executor = new Executor(new HttpClient(await service.start()));
  const driver = WebDriver.createSession(executor, new Capabilities());
  onTestFinished(() => driver.quit());
  await driver.manage().window().setRect(WINDOW);
  return {
    goto: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    evaluate: (work, argument) => driver.executeScript(work, argument ?? null),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    drag([first, ...rest]) {
      const actions = driver
        .actions({ async: true })
        .move({ ...first, duration: 0 })
        .press();
      for (const point of rest) actions.move({ ...point, duration: MOVE_TIME });
      return actions.release().perform();
    },
  };
}

/** The system's own Firefox, through WebDriver BiDi. Playwright drives only its own build. */
async function openFirefox() {
  const { launch } = await import('puppeteer-core');
  const browser = await launch({
    browser: 'firefox',
    // A notice that slides in above the page would otherwise shrink it, and move the controls.
    defaultViewport: { width: 720, height: 370 },
    executablePath: need('firefox-esr', 'firefox'),
    headless: false,
    env: await virtualScreen(),
    // With no name lookups, Firefox cannot call home.
    extraPrefsFirefox: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
  });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (work, argument) => page.evaluate(work, argument),
    screenshot: async () => Buffer.from(await page.screenshot()),
    async drag([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) {
        await delay(MOVE_TIME);
        await page.mouse.move(x, y);
      }
      await page.mouse.up();
    },
  };
}

/** In CI every browser counts as here, so a missing one fails. */
const isHere = (...commands) => Boolean(process.env.CI || (find('Xvfb') && find(...commands)));

/** Each `open` gives the same few calls, and closes the browser when the test ends. */
export const BROWSERS = [
  { name: 'WebKit', isHere: isHere('WebKitWebDriver'), open: openWebKit },
  { name: 'Firefox', isHere: isHere('firefox-esr', 'firefox'), open: openFirefox },
];
