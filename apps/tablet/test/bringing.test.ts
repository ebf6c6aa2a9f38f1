import { speckle } from '@splodge/math';
import { expect, test } from 'vitest';
import { prepare } from '../src/bringing/prepare';

/** A picture of 400 × 300 whose colours come from a formula. It is not scaled up, which keeps the tests quick. */
const pictureOf =
  (colourAt) =>
  ([left, top, wide, tall]) => {
    const [width, height] = [Math.round(400 * wide), Math.round(300 * tall)];
    const data = new Uint8ClampedArray(4 * width * height);
    for (let at = 0; at < width * height; at++) {
      const [x, y] = [400 * left + (at % width), 300 * top + Math.floor(at / width)];
      data.set([...colourAt(x, y), 255], 4 * at);
    }
    return { width, height, data };
  };

const pixelAt = (page, x, y) => [...page.subarray(4 * ((234 + y) * 1024 + 312 + x)).slice(0, 4)];

/** A faint ring and a red square on warm grainy paper, across a hard shadow, beside a dark table. */
const drawing = pictureOf((x, y) => {
  if (x < 20 + 0.05 * y) return [60, 55, 50];
  const light = (x + y > 380 ? 0.68 : 1) * (0.985 + 0.03 * speckle(x, y, 1));
  const isRing = Math.abs(Math.hypot(x - 210, y - 150) - 125) < 1.5;
  const isSquare = Math.abs(x - 210) < 40 && Math.abs(y - 150) < 40;
  const own = isSquare ? [0.95, 0.2, 0.2] : isRing ? [0.62, 0.66, 0.8] : [1, 1, 1];
  return [205, 190, 165].map((paper, n) => paper * light * own[n]);
});
const RING = Array.from({ length: 60 }, (_, n) =>
  [210 + 125 * Math.cos(n), 150 + 125 * Math.sin(n)].map(Math.round),
);

function strayPixels(page) {
  let count = 0;
  for (let at = 0; at < 400 * 300; at++) {
    const [x, y] = [at % 400, Math.floor(at / 400)];
    const isNearRing = Math.abs(Math.hypot(x - 210, y - 150) - 125) < 8;
    const isNearSquare = Math.abs(x - 210) < 47 && Math.abs(y - 150) < 47;
    if (!isNearRing && !isNearSquare && page[4 * ((234 + y) * 1024 + 312 + x) + 3] > 0) count++;
  }
  return count;
}

test('as lines, a faint stroke is whole, a patch is its outline, and paper, shadow and table are gone', () => {
  const page = prepare(drawing, 'lines', false);
  for (const point of [...RING, [171, 150]]) expect(pixelAt(page, ...point)[3]).toBe(255);
  expect([pixelAt(page, 210, 150)[3], strayPixels(page)]).toEqual([0, 0]);
});

test('as a photo, a drawing has its true colours in light and in shadow, and no paper', () => {
  const page = prepare(drawing, 'photo', false);
  expect(strayPixels(page)).toBe(0);
  for (const point of [
    [185, 125],
    [235, 175],
  ]) {
    const [red, green, , alpha] = pixelAt(page, ...point);
    expect([red > 190, green < 70, alpha]).toEqual([true, true, 255]);
  }
});

test('a photograph of a view is left as it is, and stands upright on a turned sheet', () => {
  const [sky, grass] = [
    [150, 190, 240],
    [60, 130, 50],
  ];
  const view = pictureOf((_, y) => (y < 200 ? sky : grass));
  const page = prepare(view, 'photo', false);
  expect([pixelAt(page, 9, 9), pixelAt(page, 9, 290)]).toEqual([
    [...sky, 255],
    [...grass, 255],
  ]);
  const turned = prepare(view, 'photo', true);
  expect([pixelAt(turned, 60, 150), pixelAt(turned, 340, 150)]).toEqual([
    [...sky, 255],
    [...grass, 255],
  ]);
  const lines = prepare(view, 'lines', false);
  expect([100, 200, 250].map((y) => pixelAt(lines, 200, y)[3])).toEqual([0, 255, 0]);
});
