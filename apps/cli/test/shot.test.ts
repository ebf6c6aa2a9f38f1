import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { hasBrowser } from '@splodge/chromium';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { planShot } from '../src/shot-plan';
import { COMMAND, PUDDLE, workIn } from './splodge';

/** The puddle comes after a quarter of a second. */
const LATE_PUDDLE = { ...PUDDLE, steps: [{ ...PUDDLE.steps[0], at: 0.25 }] };

/** Adds a mistake to every shader that reads a picture. */
const SPOIL_THE_SHEET = `{
  const { shaderSource } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
    const mistake = source.includes('uniform sampler2DArray') ? 'oops;' : '';
    shaderSource.call(this, shader, source + mistake);
  };
}`;

async function shoot(flags) {
  const { path, splodge } = workIn({ 'scene.json': LATE_PUDDLE });
  const { status, stderr } = await splodge(`shot scene.json --out a.png ${flags}`);
  expect([status, stderr]).toEqual([0, '']);
  const { width, height, data } = PNG.sync.read(readFileSync(path('a.png')));
  const what = (x, y) => {
    const [red, green, blue] = data.subarray(4 * (y * width + x));
    if (red > green + 80) return 'paint';
    return red > blue + 50 ? 'wood' : red > 200 && 'paper';
  };
  return { size: [width, height], what };
}

describe.skipIf(!hasBrowser)('splodge shot', () => {
  test('draws the end of the scene, on a narrow margin of table', async () => {
    const { size, what } = await shoot('--width 268');
    expect(size).toEqual([268, 204]);
    expect([what(2, 100), what(56, 56), what(200, 150)]).toEqual(['wood', 'paint', 'paper']);
  });

  test.runIf(process.env.SPLODGE_THOROUGH)(
    'names a shader that does not compile, and exits 1',
    async () => {
      const page = readFileSync(join(COMMAND, '../shot-page.cjs'), 'utf8');
      const { path, splodge } = workIn({
        'package.json': { type: 'module' },
        'splodge.js': readFileSync(COMMAND),
        'shot-page.cjs': `${SPOIL_THE_SHEET}\n${page}`,
      });
      symlinkSync(join(COMMAND, '../../node_modules'), path('node_modules'), 'junction');
      symlinkSync(join(COMMAND, '../kit'), path('kit'), 'junction');
      const line = 'shot scene.json --out a.png --width 64';
      const { status, stderr } = await splodge(line, {}, path('splodge.js'));
      expect([status, existsSync(path('a.png'))]).toEqual([1, true]);
      expect(stderr).toMatch(/the surface '.+' does not compile:\n.*'oops'/);
    },
  );

  test.runIf(process.env.SPLODGE_THOROUGH)('draws an earlier moment', async () => {
    expect((await shoot('--width 268 --at 0.1')).what(56, 56)).toBe('paper');
  });

  test.runIf(process.env.SPLODGE_THOROUGH)('draws a strip of part of the page', async () => {
    const { size, what } = await shoot('--width 302 --frames 3 --rect 100,50,100,100');
    expect(size).toEqual([302, 100]);
    expect([20, 121, 222, 280].map((x) => what(x, 50))).toEqual([
      'paper',
      'paint',
      'paint',
      'paper',
    ]);
  });
});

test('with no browser, shot says so in one line and writes nothing', async () => {
  const { path, splodge } = workIn();
  const env = { SPLODGE_CHROMIUM: path('gone') };
  const { status, stderr } = await splodge('shot scene.json --out a.png', env);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^cannot start a browser: .*\n$/)]);
  expect(existsSync(path('a.png'))).toBe(false);
});

test('the frames of a strip are evenly spaced from --at to the end, and many make a sheet', () => {
  const { moments } = planShot(3, { frames: 5, at: 1 });
  expect(moments.map(({ at }) => at)).toEqual([1, 1.5, 2, 2.5, 3]);
  expect(moments.map(({ y }) => y > 0)).toEqual([false, false, false, true, true]);
});
