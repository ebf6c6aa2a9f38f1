import { hasBrowser } from '@splodge/chromium';
import { describe, expect, test } from 'vitest';
import { BLUE, GREEN, PAPER, RED, useBrowser } from './browser/rig';

describe.skipIf(!hasBrowser)('the painter', () => {
  const { run, pixel, expectPixels, takeErrors } = useBrowser();
  /** Draws one frame with `paint`, which runs in the page. */
  const draw = (paint) =>
    run(`(async () => {
      if (!rig.renderer) await rig.open();
      rig.paint = ${paint};
      await rig.show();
    })()`);

  test('a sprite is placed, turned, scaled and mirrored', async () => {
    await draw((painter) => {
      painter.sprite(rig.flag, { x: 50, y: 50 });
      painter.sprite(rig.flag, { x: 150, y: 50, angle: Math.PI / 2, scaleX: 2 });
      painter.sprite(rig.flag, { x: 250, y: 50, scaleX: -1 });
    });
    await expectPixels([31, 41, RED], [68, 58, BLUE], [28, 50, PAPER], [50, 61, PAPER]);
    await expectPixels([150, 13, RED], [150, 87, BLUE], [162, 50, PAPER]);
    await expectPixels([240, 50, BLUE], [260, 50, RED]);
  });

  test('a sprite drawn twenty times its size is still sharp', async () => {
    await draw((painter) => painter.sprite(rig.flag, { x: 256, y: 192, scaleX: 20, scaleY: 20 }));
    await expectPixels([254, 192, RED], [257, 192, BLUE]);
  });

  test('tint multiplies and alpha lets the paper through', async () => {
    await draw((painter) => {
      painter.sprite(rig.white, { x: 50, y: 50, tint: 0x00ff00 });
      painter.sprite(rig.white, { x: 100, y: 50, tint: 0, alpha: 0.5 });
    });
    await expectPixels([50, 50, GREEN], [100, 50, PAPER.map((value) => value / 2)]);
  });

  test('a higher band covers a lower one, and within a band the later call wins', async () => {
    await draw((painter) => {
      painter.sprite(rig.white, { x: 50, y: 50, tint: 0xff0000, band: 'air' });
      painter.sprite(rig.white, { x: 50, y: 50, tint: 0x0000ff });
      painter.sprite(rig.white, { x: 100, y: 50, tint: 0xff0000 });
      painter.line([90, 50, 110, 50], { width: 6, colour: 0x0000ff });
    });
    await expectPixels([50, 50, RED], [100, 50, BLUE], [100, 57, RED]);
  });

  test('nothing is left of the last frame', async () => {
    await draw((painter) => {
      painter.sprite(rig.white, { x: 50, y: 50, tint: 0xff0000, alpha: 0.3, band: 'air' });
      painter.sprite(rig.flag, { x: 150, y: 50 });
    });
    await draw((painter) => painter.sprite(rig.flag, { x: 250, y: 50 }));
    await expectPixels([50, 50, PAPER], [140, 50, PAPER], [240, 50, RED]);
  });

  test.each([
    [
      'of art',
      (painter, x, z) => painter.shadow(rig.white, { x, y: 100, scaleX: 2, scaleY: 2 }, z),
    ],
    ['of a disc', (painter, x, z) => painter.roundShadow(x, 100, 20, z)],
  ])('a shadow %s moves away from the light and softens as the thing rises', async (_, cast) => {
    await draw(
      `(painter) => { const cast = ${cast}; cast(painter, 100, 0); cast(painter, 300, 60); }`,
    );
    const measure = (left) => {
      const { data, width } = rig.image;
      let [sum, sumX, sumY, steepest] = [0, 0, 0, 0];
      for (let y = 0; y < 200; y++) {
        for (let x = 0; x < 200; x++) {
          const at = 4 * (y * width + left + x) + 1;
          const dark = 247 - data[at];
          [sum, sumX, sumY] = [sum + dark, sumX + dark * x, sumY + dark * y];
          steepest = Math.max(steepest, Math.abs(data[at] - data[at + 4]));
        }
      }
      return { x: sumX / sum - 99.5, y: sumY / sum - 99.5, steepest };
    };
    const [low, high] = [await run(measure, 0), await run(measure, 200)];
    expect((await pixel(100, 100))[1]).toBeLessThan(200);
    expect(high.x).toBeGreaterThan(low.x + 10);
    expect(high.y / high.x).toBeCloseTo(0.55 / 0.45, 1);
    expect(high.steepest).toBeLessThan(low.steepest / 3);
  });

  test('a line has its width, round ends and round corners', async () => {
    await draw((painter) => {
      painter.line([100, 100, 200, 100, 200, 200], { width: 40, colour: 0xff0000 });
      painter.line([300, 100], { width: 40, colour: 0x0000ff });
    });
    await expectPixels([150, 82, RED], [150, 117, RED], [150, 78, PAPER], [217, 150, RED]);
    await expectPixels([83, 100, RED], [83, 83, PAPER], [211, 88, RED], [217, 83, PAPER]);
    await expectPixels([283, 100, BLUE], [316, 100, BLUE], [316, 116, PAPER]);
  });

  test('a mesh wears its picture, and is copied at the call', async () => {
    await draw((painter) => {
      const positions = Float32Array.of(100, 100, 200, 100, 200, 200, 100, 200);
      const uvs = Float32Array.of(0, 0, 0, 1, 1, 1, 1, 0);
      painter.mesh(rig.flag, { positions, uvs, indices: Uint32Array.of(0, 1, 2) });
      positions.fill(0);
    });
    await expectPixels([180, 110, RED], [195, 180, BLUE], [110, 190, PAPER]);

    await draw((painter) => {
      const positions = Float32Array.of(100, 100, 200, 100, 200, 200, 100, 200);
      const uvs = Float32Array.of(0, 0, 0, 1, 1, 1, 1, 0);
      painter.mesh(rig.flag, { positions, uvs, indices: Uint32Array.of(0, 2, 3) });
    });
    await expectPixels([180, 110, PAPER], [110, 190, BLUE]);
  });

  test('a line that moves and grows is drawn where it is now', async () => {
    await draw((painter) => painter.line([50, 50, 90, 50], { width: 8, colour: 0xff0000 }));
    await draw((painter) => painter.line([50, 80, 90, 80], { width: 8, colour: 0xff0000 }));
    await expectPixels([70, 50, PAPER], [70, 80, RED]);
    await draw((painter) => painter.line([50, 80, 90, 80, 90, 150], { width: 8, colour: 0xff }));
    await expectPixels([70, 80, BLUE], [90, 140, BLUE]);
  });

  test('each shaded square has its own values, in every frame', async () => {
    await run(() => {
      rig.half = { glsl: 'vec4 shade(vec2 p) { return p.x > 0.0 ? uValues[1] : vec4(0.0); }' };
    });
    await draw((painter) => {
      const values = [0, 0, 0, 0, 1, 0, 0, 1];
      painter.shaded(rig.half, { x: 50, y: 50, scaleX: 20, scaleY: 20 }, { values });
      values.splice(4, 2, 0, 1);
      painter.shaded(
        rig.half,
        { x: 150, y: 50, scaleX: 20, scaleY: 20, angle: Math.PI / 2 },
        { values },
      );
    });
    await expectPixels([68, 50, RED], [72, 50, PAPER], [40, 50, PAPER]);
    await expectPixels([150, 60, GREEN], [150, 40, PAPER]);

    await draw((painter) => {
      const values = [0, 0, 0, 0, 0, 0, 1, 1];
      painter.shaded(rig.half, { x: 50, y: 50, scaleX: 20, scaleY: 20, alpha: 0.5 }, { values });
    });
    await expectPixels([60, 50, [125, 123, 246]], [150, 60, PAPER]);
  });

  test('texels arrive unchanged, wrap across and do not wrap down', async () => {
    await run(() => {
      rig.map = { glsl: 'vec4 shade(vec2 p) { return vec4(texture(uTexels, p).rgb, 1.0); }' };
      rig.bytes = Uint8Array.of(255, 0, 0, 0, 0, 255, 0, 9, 0, 0, 255, 255, 0, 0, 255, 255);
    });
    const paint = (painter) => {
      const texels = { width: 2, height: 2, bytes: rig.bytes };
      painter.shaded(rig.map, { x: 200, y: 192, scaleX: 160, scaleY: 160 }, { values: [], texels });
    };
    await draw(paint);
    await expectPixels([240, 232, RED], [320, 232, GREEN], [240, 330, BLUE]);
    await expectPixels([160, 232, GREEN], [240, 152, RED]);
    await run(() => void rig.bytes.set([0, 0, 255]));
    await draw(paint);
    await expectPixels([240, 232, BLUE]);
  });

  test('a wrong shader is reported once, with its line, and the rest is drawn', async () => {
    await run(() => {
      rig.wrong = { glsl: 'vec4 shade(vec2 p) {\n  return purple;\n}' };
    });
    const paint = (painter) => {
      painter.sprite(rig.flag, { x: 50, y: 50 });
      painter.shaded(rig.wrong, { x: 0, y: 0 }, { values: [] });
    };
    await draw(paint);
    await draw(paint);
    await expectPixels([40, 50, RED]);
    expect(takeErrors()).toEqual([expect.stringMatching(/0:2: 'purple'.*\n +return purple;/)]);
  });

  test('art that is not SVG is reported, and does not hold up the rest', async () => {
    await run(() => {
      rig.torn = rig.art([0, 0, 9, 9], '<g>');
    });
    await draw((painter) => {
      painter.sprite(rig.torn, { x: 0, y: 0 });
      painter.sprite(rig.flag, { x: 50, y: 50 });
    });
    await expectPixels([40, 50, RED]);
    expect(takeErrors()).toEqual(['this art is not valid SVG: <g>']);
  });
});
