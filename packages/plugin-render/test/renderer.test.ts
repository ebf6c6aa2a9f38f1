import { hasBrowser } from '@splodge/chromium';
import { describe, expect, test } from 'vitest';
import { seenThrough } from '../src';
import { BLACK, BLUE, GREEN, PAPER, RED, useBrowser } from './browser/rig';

describe.skipIf(!hasBrowser)('the renderer', () => {
  const { run, pixel, expectPixels, takeErrors } = useBrowser();

  /** Red ink in the first tile, a flag at 200, 50, a green square at 300, 50, and a flag for a tool. */
  const openPicture = () =>
    run(async () => {
      const wand = (painter, pose) => painter.sprite(rig.flag, { x: pose.x, y: pose.y });
      const green = { glsl: 'vec4 shade(vec2 p) { return texture(uTexels, p) * uValues[0]; }' };
      const texels = { width: 1, height: 1, bytes: Uint8Array.of(0, 255, 255, 255) };
      await rig.open({ surfaces: [rig.surface()], tools: { wand } });
      rig.paint = (painter) => {
        painter.sprite(rig.flag, { x: 200, y: 50 });
        painter.shaded(
          green,
          { x: 300, y: 50, scaleX: 9, scaleY: 9 },
          { values: [1, 1, 0, 1], texels },
        );
      };
      await rig.show({ patches: [rig.patch([0], [255, 0, 0, 255])], tools: [rig.tool()] });
    });
  const expectPicture = () =>
    expectPixels([8, 8, RED], [40, 8, BLACK], [190, 50, RED], [300, 50, GREEN], [110, 100, BLUE]);

  test('a view gets its fields and extras, and a figure with no view is skipped', async () => {
    const seen = await run(async () => {
      await rig.open();
      const calls = new Set();
      rig.paint = (painter, pose, extra) =>
        calls.add(`${[painter.time, pose.x, pose.y, ...extra]}`);
      const list = Float32Array.of(1, 4, 10, 20, 7, 8, 0, 3, 1, 1, 1, 1, 2, 30, 40);
      await rig.show({ time: 2, figures: ['stranger', 'thing'], list });
      return [...calls];
    });
    expect(seen).toEqual(['2,10,20,7,8', '2,30,40']);
  });

  test('a glass enlarges what is under it, shows overlays within its rim, and is not captured', async () => {
    await run(async () => {
      const draw = (painter, lens) => {
        const x = lens.read('wax.depth', 250, 200);
        painter.sprite(rig.white, { x, y: 230, scaleX: 20, scaleY: 0.5, tint: 0x00ff00 });
      };
      await rig.open({ overlays: [{ id: 'wax', layers: ['wax.depth'], draw }] });
      rig.paint = (painter) => painter.sprite(rig.flag, { x: 250, y: 200 });
      rig.renderer.magnify({ x: 250, y: 200, radius: 80 });
      const values = new Float32Array(64 * 48).fill(300);
      await rig.show({ layers: [{ id: 'wax.depth', cell: 8, values }] });
    });
    // At 1.25 times, the flag reaches 25 each way, and the green bar lies 37 below it.
    await expectPixels([227, 200, RED], [273, 200, BLUE], [250, 237, GREEN], [350, 230, PAPER]);
    // The glass is clear.
    await expectPixels([250, 160, PAPER]);
    await run(() => rig.capture(512));
    await expectPixels([227, 200, PAPER], [235, 200, RED], [250, 237, PAPER]);
  });

  test('each point of a glass shows the cell that `seenThrough` names', async () => {
    const glass = { x: 230, y: 170, radius: 100 };
    await run(async (disc) => {
      const glsl = 'vec4 shade(vec2 cell) { return vec4((cell - vec2(100, 50)) / 255.0, 0, 1); }';
      await rig.open({ surfaces: [rig.surface({ glsl, pictures: {} })] });
      rig.renderer.magnify(disc);
      await rig.show();
    }, glass);
    for (const reach of [10, 45, 68, 80, 90, 97, 104]) {
      const [x, y] = [230 + reach * Math.cos(reach), 170 + reach * Math.sin(reach)].map(Math.floor);
      const cell = seenThrough(glass, { x: x + 0.5, y: y + 0.5 });
      const [red, green] = await pixel(x, y);
      // The colour is rounded to a whole cell twice on each axis.
      expect(Math.hypot(red + 100 - cell.x, green + 50 - cell.y)).toBeLessThan(Math.SQRT2);
    }
  });

  test.each(['abc', 'cba', 'bca'])('views listed as %s give the same picture', async (ids) => {
    await run(async (listed) => {
      const viewOf = (id, rgb, tint, order) => {
        const glsl = `vec4 shade(vec2 cell) { return vec4(${rgb}, 1); }`;
        const paintAt = (x) => (painter) => painter.sprite(rig.white, { x, y: 100, tint });
        return {
          id,
          surfaces: [rig.surface({ id, glsl, pictures: {}, order })],
          overlays: [{ id, layers: [], draw: paintAt(300) }],
          tools: { wand: paintAt(100) },
        };
      };
      const views = {
        a: viewOf('a', '0, 0, 1', 0x000000),
        b: viewOf('b', '0, 1, 0', 0x0000ff),
        c: viewOf('c', '0, 0, 0', 0xff0000, -1),
      };
      await rig.reopen([...listed].map((id) => views[id]));
      rig.renderer.magnify({ x: 300, y: 100, radius: 50 });
      await rig.show({ tools: [rig.tool()] });
    }, ids);
    // The last id wins, except that c's surface has asked to lie beneath.
    await expectPixels([20, 20, GREEN], [300, 100, RED], [100, 100, RED]);
  });

  test('a view that throws is reported once, and the others are drawn', async () => {
    await run(async () => {
      await rig.open();
      rig.paint = (painter, { x }) => {
        if (x === 0) throw new Error('oops');
        painter.sprite(rig.flag, { x, y: 50 });
      };
      await rig.show({ list: Float32Array.of(0, 2, 0, 0, 0, 2, 50, 0) });
    });
    await expectPixels([40, 50, RED]);
    expect(takeErrors()).toEqual(['oops']);
  });

  test('it draws only when something has changed, and asks for no frames of its own', async () => {
    await openPicture();
    const drew = await run(async () => {
      const { renderer } = rig;
      const after = (change) => {
        change();
        return rig.draw();
      };
      let asked = 0;
      globalThis.requestAnimationFrame = () => asked++;
      await new Promise((resolve) => setTimeout(resolve, 300));
      return {
        nothing: rig.draw(),
        sameLayout: after(() => rig.layout()),
        hover: after(() => renderer.hover(rig.tool({ x: 400 }))),
        sameHover: after(() => renderer.hover(rig.tool({ x: 400 }))),
        calm: after(() => Object.assign(renderer, { reducedMotion: true })),
        frames: renderer.framesDrawn,
        asked,
      };
    });
    const changes = { hover: true, calm: true, frames: 3, asked: 0 };
    expect(drew).toEqual({ nothing: false, sameLayout: false, sameHover: false, ...changes });
    await expectPixels([390, 100, RED]);
  });

  test('a hovering tool is told how far the nearest animal of this frame is', async () => {
    const told = await run(async () => {
      const seen = [];
      await rig.open({ tools: { probe: (_, { toAnimal }) => seen.push(toAnimal) } });
      rig.renderer.hover(rig.tool({ tool: 'probe', x: 100, y: 100, down: false }));
      const withAnimalAt = async (x) => {
        rig.paint = (painter) => {
          painter.sprite(rig.white, { x: 100, y: 100 });
          painter.sprite(rig.white, { x, y: 100, band: 'animals' });
        };
        await rig.show();
        return seen.at(-1);
      };
      return [await withAnimalAt(130), await withAnimalAt(300)];
    });
    expect(told).toEqual([30, 200]);
  });

  test('it asks for a draw when late art has loaded', async () => {
    await run(async () => {
      await rig.open();
      rig.paint = (painter) => painter.sprite(rig.flag, { x: 50, y: 50 });
      rig.apply();
      rig.draw();
      await new Promise((resolve) => Object.assign(rig.renderer, { onChange: resolve }));
      rig.draw();
    });
    await expectPixels([40, 50, RED]);
  });

  test('a tool’s picture is there in the first frame that uses it, in any colour', async () => {
    await run(async () => {
      const tips = Object.fromEntries(
        ['#ff0000', '#0000ff'].map((colour) => [
          colour,
          rig.art([-9, -9, 18, 18], `<circle r="9" fill="${colour}"/>`),
        ]),
      );
      await rig.open({
        swatches: Object.keys(tips).map((colour) => ({ colour })),
        shelf: [{ id: 'star-wand', tool: 'wand', coloured: true }],
        tools: { wand: (painter, pose, item) => item && painter.sprite(tips[pose.colour], pose) },
      });
      await rig.renderer.ready();
      rig.apply({ tools: [rig.tool({ colour: '#0000ff' })] });
      rig.draw();
    });
    await expectPixels([100, 100, BLUE]);
  });

  test('the sheet lies on wood, and its shadow falls away from the light', async () => {
    await run(async () => {
      await rig.open();
      rig.layout({ x: 40, y: 30 }, { width: 600, height: 450 });
      await rig.show();
    });
    await expectPixels([40, 30, PAPER], [551, 413, PAPER]);
    const [wood, lit, shaded] = [await pixel(5, 200), await pixel(38, 200), await pixel(553, 200)];
    expect(wood[0]).toBeGreaterThan(wood[2] + 60);
    expect(shaded[0]).toBeLessThan(lit[0] - 15);
  });

  test('a turned sheet turns with all that is on it, and tools stay upright', async () => {
    await openPicture();
    await run(() => {
      rig.layout({ x: 10, y: 20, turned: true }, { width: 400, height: 540, pixelRatio: 2 });
      rig.draw();
    });
    const at = (x, y) => [2 * (10 + 384 - y), 2 * (20 + x)];
    await expectPixels([...at(8, 8), RED], [...at(190, 50), RED], [...at(210, 50), BLUE]);
    const [x, y] = at(100, 100);
    await expectPixels([x - 30, y, RED], [x + 30, y, BLUE], [x, y + 30, BLACK]);
  });

  test('a window that shrinks to nothing and comes back has missed nothing', async () => {
    await openPicture();
    const drew = await run(() => {
      rig.layout({ scale: 0 }, { width: 0, height: 0 });
      rig.apply({ patches: [rig.patch([4], [0, 0, 255, 255])], tools: [rig.tool()] });
      const whileGone = rig.draw();
      rig.layout();
      return [whileGone, rig.draw()];
    });
    expect(drew).toEqual([false, true]);
    await expectPicture();
    await expectPixels([72, 8, BLUE]);
  });

  test('a capture is the upright page alone, and leaves the screen as it was', async () => {
    await openPicture();
    await run(async () => {
      rig.layout({ x: 30, scale: 0.5, turned: true });
      rig.draw();
      await rig.capture(1024);
    });
    expect(await run(() => [rig.image.width, rig.image.height])).toEqual([1024, 768]);
    await expectPixels([0, 0, RED], [380, 100, RED], [600, 100, GREEN], [220, 200, BLACK]);
    await run(() => [rig.layout(), rig.draw()]);
    await expectPicture();
  });

  test('the picture comes back after a lost context, with what was painted meanwhile', async () => {
    await openPicture();
    const drew = await run(async () => {
      const loser = rig.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      loser.loseContext();
      await new Promise((resolve) => rig.canvas.addEventListener('webglcontextlost', resolve));
      await rig.show({ patches: [rig.patch([4], [0, 0, 255, 255])], tools: [rig.tool()] });
      const whileLost = rig.draw();
      setTimeout(() => loser.restoreContext());
      await new Promise((resolve) => Object.assign(rig.renderer, { onChange: resolve }));
      return [whileLost, rig.draw()];
    });
    expect(drew).toEqual([false, true]);
    await expectPicture();
    await expectPixels([72, 8, BLUE]);
  });

  test('once disposed of, it draws no more', async () => {
    await openPicture();
    const drew = await run(() => {
      rig.renderer.dispose();
      rig.apply();
      return rig.draw();
    });
    expect(drew).toBe(false);
  });

  test('with no WebGL2 it says so', async () => {
    const opening = run(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
      return rig.open();
    });
    await expect(opening).rejects.toThrow('WebGL2 is missing or turned off in this browser');
  });
});
