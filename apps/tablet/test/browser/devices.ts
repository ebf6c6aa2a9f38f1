import { expect, test } from 'vitest';
import { eventually, IS_THOROUGH } from './app';

const PAINTING = {
  splodge: 1,
  seconds: 0.2,
  steps: [
    {
      do: 'use',
      tool: 'brush',
      colour: '#2040d0',
      path: [
        [100, 120],
        [400, 160],
      ],
      seconds: 0.1,
    },
    { do: 'spread', material: 'honey', from: [200, 250], radius: 30, depth: 2 },
  ],
};

/** Paints on a blank page, and returns its picture once that is on screen. */
async function paint(app) {
  await app.startAfresh();
  const blank = await app.settledPicture();
  await app.ask('play', PAINTING);
  await eventually(() => app.settledPicture()).not.toBe(blank);
  return app.settledPicture();
}

export function devices(app, visit) {
  test('the document forbids eval, and loads neither hooks nor WASM', async () => {
    const { page } = app();
    const policy = page.locator('meta[http-equiv=Content-Security-Policy]');
    expect(await policy.getAttribute('content')).toContain("script-src 'self';");
    const holdsSimulation = async (url) => {
      const code = await (await page.request.get(url)).text();
      return [code.includes('.taps'), code.includes('WebAssembly')];
    };
    const worker = page.workers().find((each) => each.url().includes('world-'));
    expect(await holdsSimulation(worker.url())).toEqual([true, true]);
    const main = await page.evaluate(() => document.scripts[0].src);
    expect(await holdsSimulation(main)).toEqual([false, false]);
  });

  test('a settled page is not drawn again while the world runs on', async () => {
    await app().pause(false);
    await app().settledPicture();
    const drawsInASecond = async () => {
      const [drawn, { steps }] = [await app().framesDrawn(), await app().status()];
      await eventually(async () => (await app().status()).steps).toBeGreaterThan(steps + 60);
      return (await app().framesDrawn()) - drawn;
    };
    await eventually(drawsInASecond).toBe(0);
  });

  test('the picture comes back when a lost WebGL context is restored', async () => {
    const picture = await paint(app());
    await app().page.evaluate(async () => {
      const canvas = document.querySelector('canvas');
      const heard = (type) =>
        new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
      const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      loser.loseContext();
      await heard('webglcontextlost');
      loser.restoreContext();
      await heard('webglcontextrestored');
    });
    await eventually(async () => (await app().settledPicture()) === picture).toBe(true);
  });

  test.runIf(IS_THOROUGH)(
    'it draws the same with every float-texture extension hidden',
    async () => {
      await paint(app());
      const hidden = await visit({
        prepare: () => {
          const { prototype } = WebGL2RenderingContext;
          const { getExtension, getSupportedExtensions } = prototype;
          prototype.getExtension = function (name) {
            return /float/i.test(name) ? null : getExtension.call(this, name);
          };
          prototype.getSupportedExtensions = function () {
            return getSupportedExtensions.call(this).filter((name) => !/float/i.test(name));
          };
        },
      });
      const extensions = await hidden.page.evaluate(() =>
        document.querySelector('canvas').getContext('webgl2').getSupportedExtensions(),
      );
      expect(extensions).not.toContain('EXT_color_buffer_float');
      await paint(hidden);
      await eventually(
        async () => (await hidden.settledPicture()) === (await app().settledPicture()),
      ).toBe(true);
    },
  );

  test('the worker takes 600 steps in ten seconds of a clock at 30, 60, 120 or 144 Hz', async () => {
    const worker = app().worker();
    await app().pause(false);
    await worker.evaluate(() => {
      const hand = { time: performance.now() };
      self.hand = hand;
      performance.now = () => hand.time;
      // The loop's timer is the only one in the worker.
      return new Promise((resolve) => {
        self.setTimeout = (wake) => resolve(Object.assign(hand, { wake }).time);
      });
    });
    try {
      for (const hertz of [30, 60, 120, 144]) {
        const { steps } = await app().status();
        await worker.evaluate((rate) => {
          const start = self.hand.time;
          for (let tick = 1; tick <= 10 * rate; tick++) {
            self.hand.time = start + (1000 * tick) / rate;
            self.hand.wake();
          }
        }, hertz);
        expect((await app().status()).steps - steps).toBe(600);
      }
    } finally {
      await app().load();
    }
  });
}
