import { hasBrowser } from '@splodge/chromium';
import { describe, expect, test } from 'vitest';
import { BLACK, BLUE, PAPER, RED, useBrowser } from './browser/rig';

describe.skipIf(!hasBrowser)('a surface', () => {
  const { run, pixel, expectPixels, takeErrors } = useBrowser();

  test('shows each tile in its place, even from frames that were never drawn', async () => {
    await run(async () => {
      await rig.open({ surfaces: [rig.surface()] });
      await rig.show({ patches: [rig.patch([0], [255, 0, 0, 255])] });
      rig.apply({ patches: [rig.patch([32, 33, 31], [0, 0, 255, 255])] });
      await rig.show({ patches: [rig.patch([767], [255, 0, 0, 255])] });
    });
    await expectPixels([8, 8, RED], [504, 8, BLUE], [8, 24, BLUE], [31, 31, BLUE]);
    await expectPixels([32, 24, BLACK], [24, 8, BLACK], [511, 383, RED]);
  });

  test('reads half floats with every float extension hidden', async () => {
    await run(async () => {
      const { getExtension } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getExtension = function (name) {
        return /float/i.test(name) ? null : getExtension.call(this, name);
      };
      await rig.open({ surfaces: [rig.surface()] });
      await rig.show({ patches: [rig.patch([33], [0x3c00, 0x3800, 0, 0], 'rgba16f')] });
    });
    await expectPixels([24, 24, [255, 128, 0]], [40, 24, BLACK]);
  });

  const stampTime = async (animated) => {
    const glsl = 'vec4 shade(vec2 cell) { return vec4(uTime, 0.0, 1.0 - uTime, 1.0); }';
    await rig.open({ surfaces: [rig.surface({ glsl, reach: 4, animated })] });
    await rig.show({ time: 0, patches: [rig.patch([0], [0, 0, 0, 0])] });
    await rig.show({ time: 1, patches: [rig.patch([66], [0, 0, 0, 0])] });
  };

  test('is shaded again only within its reach of a change', async () => {
    await run(stampTime, false);
    await expectPixels([28, 28, RED], [51, 51, RED], [24, 40, BLUE], [40, 56, BLUE]);
  });

  test('that is animated is shaded again all over', async () => {
    await run(stampTime, true);
    await expectPixels([28, 28, RED], [400, 300, RED]);
  });

  test('that is sparse is drawn only while its picture holds something', async () => {
    await run(async () => {
      await rig.open({ surfaces: [rig.surface({ sparse: true })] });
      await rig.show({
        patches: [{ ...rig.patch([0], [0, 0, 0, 0]), bytes: new Uint8Array(2048) }],
      });
    });
    await expectPixels([200, 200, PAPER]);
    await run(() => rig.show({ patches: [rig.patch([0], [255, 0, 0, 255])] }));
    await expectPixels([8, 8, RED], [200, 200, BLACK]);
    await run(() =>
      rig.show({ patches: [{ ...rig.patch([0], [0, 0, 0, 0]), bytes: new Uint8Array(2048) }] }),
    );
    await expectPixels([8, 8, PAPER]);
  });

  test('lies under all else in its band and over the bands below', async () => {
    await run(async () => {
      const glsl = 'vec4 shade(vec2 cell) { return cell.y < 50.0 ? vec4(0, 0, 1, 1) : vec4(0); }';
      await rig.open({ surfaces: [rig.surface({ glsl, band: 'air', pictures: {} })] });
      rig.paint = (painter) => {
        painter.sprite(rig.white, { x: 50, y: 50, tint: 0xff0000 });
        painter.sprite(rig.white, { x: 100, y: 50, tint: 0xff0000, band: 'air' });
      };
      await rig.show();
    });
    await expectPixels([50, 45, BLUE], [50, 55, RED], [100, 45, RED], [200, 200, PAPER]);
  });

  test('is shaded at the device’s sharpness when only part of it is in the window', async () => {
    await run(async () => {
      const glsl = `vec4 shade(vec2 cell) {
        return cell.x < 104.25 ? vec4(1, 0, 0, 1) : vec4(0, uPixel * 20.0, 1, 1);
      }`;
      await rig.open({ surfaces: [rig.surface({ glsl, pictures: {} })] });
      rig.layout({ x: -4000, y: -4000, scale: 40 }, { width: 300, height: 100, pixelRatio: 2 });
      await rig.show();
    });
    await expectPixels([339, 50, RED], [340, 50, [0, 64, 255]]);
  });

  test('whose picture never comes leaves blank paper', async () => {
    await run(() => rig.open({ surfaces: [rig.surface()] }).then(() => rig.show()));
    await expectPixels([100, 100, PAPER]);
  });

  test('that does not compile is reported by name', async () => {
    await run(async () => {
      await rig.open({ surfaces: [rig.surface({ glsl: 'vec4 shade(vec2 c) { return 1; }' })] });
      await rig.show();
    });
    await expectPixels([100, 100, PAPER]);
    expect(takeErrors()).toEqual([expect.stringContaining("the surface 'ink' does not compile")]);
  });

  test('grows coarse when frames are slow, and sharp again when the page settles', async () => {
    await run(async () => {
      const glsl = 'vec4 shade(vec2 cell) { return vec4(uPixel > 1.5, 0, cell.x > 256.0, 1); }';
      await rig.open({ surfaces: [rig.surface({ glsl, reach: 512 })] }, {});
      // Each reading of this clock is a tenth of a second after the last.
      let now = 0;
      performance.now = () => (now += 100);
      for (let frame = 0; frame < 20; frame++) {
        await new Promise(requestAnimationFrame);
        rig.apply({ patches: [rig.patch([0], [0, 0, 0, 0])] });
        rig.draw();
      }
    });
    expect(await run(() => rig.image.width)).toBe(256);
    await expectPixels([120, 180, RED], [136, 180, [255, 0, 255]]);

    await run(() => {
      rig.renderer.onChange = () => requestAnimationFrame(rig.draw);
      rig.draw();
    });
    await expect.poll(() => pixel(500, 380), { timeout: 60_000 }).toEqual(BLUE);
    await expectPixels([255, 5, BLACK], [256, 5, BLUE]);
  });
});
