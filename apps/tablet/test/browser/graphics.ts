import { expect, test } from 'vitest';
import { eventually, IS_THOROUGH } from './app';

/** Nothing restores the context, and no new one can be had until `window.isRefused` is cleared. */
export const loseContext = (app) =>
  app.page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === 'webgl2' && window.isRefused ? null : getContext.call(this, kind, ...rest);
    };
    window.isRefused = true;
    loser.loseContext();
    return new Promise((resolve) => canvas.addEventListener('webglcontextlost', () => resolve()));
  });

function rejectShaders(text) {
  return `{
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, glsl) {
      shaderSource.call(this, shader, glsl.includes('${text}') ? glsl + ' rejected' : glsl);
    };
  }`;
}

export function graphics(visit) {
  test('a context that is never restored takes no unseen paint, and is replaced', async () => {
    const app = await visit();
    await app.startAfresh();
    await app.down([100, 100]);
    await app.step(2);
    const [later, newPage] = [await app.find([400, 300]), await app.find('New page')];
    // Time stands still for the renderer's retries, however slow this machine is.
    await app.page.evaluate(() => {
      window.held = { request: window.requestAnimationFrame, callbacks: [] };
      window.requestAnimationFrame = (callback) => window.held.callbacks.push(callback);
    });
    await loseContext(app);
    await app.move([250, 100]);
    await app.up();
    await app.tap(later);
    await app.tap(newPage);
    await app.step(2);
    const marked = () =>
      Promise.all(
        [
          [100, 100],
          [200, 100],
          [400, 300],
        ].map(app.isMarked),
      );
    expect(await marked()).toEqual([true, false, false]);

    await app.page.evaluate(() => {
      window.isRefused = false;
      window.requestAnimationFrame = window.held.request;
      for (const callback of window.held.callbacks) requestAnimationFrame(callback);
    });
    await app.page.locator('main:not([inert])').waitFor();
    await app.stroke([380, 300], [420, 300]);
    await eventually(() => app.showsPaperAt({ x: later.x - 1, y: later.y - 1 })).toBe(false);
    expect(await app.showsPaperAt(await app.find([250, 200]))).toBe(true);
    expect(app.errors).toEqual([]);
  });

  test.runIf(IS_THOROUGH)(
    'if WebGL has gone for good it says so, and the page is safe',
    async () => {
      const app = await visit();
      await app.startAfresh();
      await app.stroke([100, 100], [200, 100]);
      await loseContext(app);
      await app.shows('WebGL has stopped');
      await Promise.all([app.page.waitForEvent('load'), app.button('Try again').tap()]);
      await app.page.waitForFunction(() => window.splodge);
      expect(await app.isMarked([150, 100])).toBe(true);
    },
  );

  test('if the driver rejects the paper’s shader it says so, and offers no page', async () => {
    const app = await visit({ prepare: rejectShaders('sampler2DArray uSheet') });
    expect(await app.page.getByRole('alert').textContent()).toContain('does not compile');
    expect(await app.page.locator('canvas').count()).toBe(0);
  });

  test.runIf(IS_THOROUGH)(
    'if it rejects a ball’s shader it says so, and play goes on',
    async () => {
      const app = await visit({ prepare: rejectShaders('uValues') });
      await app.shows('some things may not show');
      await app.startAfresh();
      await app.stroke([100, 370], [200, 370]);
      expect(await app.isMarked([150, 370])).toBe(true);
    },
  );
}
