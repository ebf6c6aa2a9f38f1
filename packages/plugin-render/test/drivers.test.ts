import { hasBrowser } from '@splodge/chromium';
import { describe, expect, test } from 'vitest';
import { BLUE, GREEN, PAPER, RED, useBrowser } from './browser/rig';

describe.skipIf(!hasBrowser)('on a troublesome driver', () => {
  const { run, expectPixels, takeErrors } = useBrowser();

  /** Red ink in the first tile, a flag at 200, 50, and a green square at 300, 50. */
  const openPicture = (options = { replacesCanvas: true }) =>
    run(async (more) => {
      const green = { glsl: 'vec4 shade(vec2 p) { return vec4(0, 1, 0, 1); } // green' };
      await rig.open({ surfaces: [rig.surface()] }, { alwaysSharp: true, ...more });
      rig.paint = (painter) => {
        painter.sprite(rig.flag, { x: 200, y: 50 });
        painter.shaded(green, { x: 300, y: 50, scaleX: 9, scaleY: 9 }, { values: [] });
      };
      await rig.show({ patches: [rig.patch([0], [255, 0, 0, 255])] });
    }, options);
  const expectPicture = () => expectPixels([8, 8, RED], [210, 50, BLUE], [300, 50, GREEN]);
  const capture = () => run(() => rig.capture(512));

  test('a context that is never restored is replaced, and a capture waits for that', async () => {
    await openPicture();
    expect(await run(() => rig.lose().then(() => rig.renderer.canShowPage))).toBe(false);
    await capture();
    await expectPicture();
    await run(() => rig.show());
    await expectPicture();
    const shown = () =>
      [...document.querySelectorAll('canvas')].map((one) => one === rig.renderer.canvas);
    expect(await run(shown)).toEqual([true]);
  });

  test('a capture during which the context is lost is taken again', async () => {
    await openPicture();
    await run(() => {
      const gl = rig.canvas.getContext('webgl2');
      gl.readPixels = () => rig.lose();
    });
    await capture();
    await expectPicture();
  });

  test('a capture that reads nothing, or has no memory, is refused', async () => {
    await openPicture();
    await run(() => void Object.assign(rig.canvas.getContext('webgl2'), { readPixels() {} }));
    await expect(capture()).rejects.toThrow('cannot be captured');
    await run(() => rig.refuse('drawArraysInstanced'));
    await expect(capture()).rejects.toThrow('refused to draw a picture 512 pixels wide');
  });

  test('unless it may replace the canvas, a capture with no context is refused', async () => {
    await openPicture({});
    await run(() => rig.lose().then(() => 0));
    await expect(capture()).rejects.toThrow('while WebGL is lost');
  });

  test('a context that is lost again and again is a failure', async () => {
    await openPicture();
    const failure = await run(async () => {
      const loser = rig.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      for (let losses = 0; losses < 20 && !rig.renderer.failure; losses++) {
        await rig.lose();
        if (!rig.renderer.failure) setTimeout(() => loser.restoreContext());
        await rig.until(() => rig.renderer.canShowPage || rig.renderer.failure);
      }
      return rig.renderer.failure?.message;
    });
    expect(failure).toContain('keeps losing');
  });

  test.each([
    ['compiled', () => rig.reject('uInk'), 'does not compile'],
    ['drawn with', () => rig.refuse('drawArraysInstanced'), 'refused to draw'],
  ])(
    'a paper that is rejected when %s is a failure, and is never captured',
    async (_, spoil, cause) => {
      await run(spoil);
      await openPicture();
      expect(await run(() => rig.renderer.canShowPage)).toBe(false);
      await expect(capture()).rejects.toThrow(cause);
      expect(takeErrors()).toContainEqual(expect.stringContaining(cause));
    },
  );

  test.each([
    ['the table', 'PLANK', [0xdf, 0xa9, 0x68], GREEN],
    ['the enlarger', 'uDraft', undefined, GREEN],
    ['a shaded square', '// green', undefined, [0, 0, 0]],
  ])('without %s, the rest is drawn', async (name, text, wood, square) => {
    await run((part) => rig.reject(part), text);
    await openPicture();
    await expectPixels([8, 8, RED], [300, 50, square]);
    await run(() => [rig.layout({ x: 50 }), rig.draw()]);
    if (wood) await expectPixels([10, 200, wood]);
    const state = await run(() => [rig.renderer.canShowPage, rig.renderer.shaderError.message]);
    expect(state).toEqual([true, expect.stringContaining(`${name} does not compile`)]);
    expect(takeErrors()).toHaveLength(1);
  });

  test('every shader has 32-bit integers, and none has a flat varying', async () => {
    await run(() => {
      const { shaderSource } = WebGL2RenderingContext.prototype;
      rig.sources = [];
      WebGL2RenderingContext.prototype.shaderSource = function (shader, glsl) {
        rig.sources.push(glsl);
        shaderSource.call(this, shader, glsl);
      };
    });
    await openPicture();
    const sources = await run(() => rig.sources);
    // The painter, the table, the enlarger, the surface and the square have two each.
    expect(sources).toHaveLength(10);
    for (const glsl of sources) {
      expect(glsl).toContain('precision highp int;');
      expect(glsl).not.toMatch(/\bflat\b/);
    }
  });

  test('shaders are compiled before they are needed, and the driver is never waited for', async () => {
    await run(async () => {
      // A driver that finishes a program only when told to, and notes any question that would block.
      const { prototype } = WebGL2RenderingContext;
      const { getExtension, getProgramParameter, linkProgram } = prototype;
      const COMPLETION_STATUS_KHR = 0x91b1;
      rig.busy = new Set();
      rig.waits = 0;
      prototype.getExtension = function (name) {
        return /parallel/.test(name) ? { COMPLETION_STATUS_KHR } : getExtension.call(this, name);
      };
      prototype.linkProgram = function (program) {
        rig.busy.add(program);
        linkProgram.call(this, program);
      };
      prototype.getProgramParameter = function (program, name) {
        if (name === COMPLETION_STATUS_KHR) return !rig.busy.has(program);
        if (rig.busy.has(program)) rig.waits++;
        return getProgramParameter.call(this, program, name);
      };
      const [green, blue] = ['0, 1, 0', '0, 0, 1'].map((rgb) => ({
        glsl: `vec4 shade(vec2 p) { return vec4(${rgb}, 1); }`,
      }));
      const opening = rig.open({ shaders: [green] });
      await rig.until(() => rig.busy.size > 0);
      rig.busy.clear();
      await opening;
      await rig.show();
      await rig.until(() => rig.busy.size > 0);
      rig.busy.clear();
      rig.paint = (painter) => {
        painter.shaded(green, { x: 50, y: 50, scaleX: 9, scaleY: 9 }, { values: [] });
        painter.shaded(blue, { x: 150, y: 50, scaleX: 9, scaleY: 9 }, { values: [] });
      };
      rig.apply();
      rig.draw();
    });
    // The declared one is there at once. The other follows when it has compiled.
    await expectPixels([50, 50, GREEN], [150, 50, PAPER]);
    const waits = await run(async () => {
      rig.busy.clear();
      await new Promise((resolve) => Object.assign(rig.renderer, { onChange: resolve }));
      rig.draw();
      return rig.waits;
    });
    await expectPixels([150, 50, BLUE]);
    expect(waits).toBe(0);
  });
});
