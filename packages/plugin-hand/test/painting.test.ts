import { Resvg } from '@resvg/resvg-js';
import { toSvg } from '@splodge/view';
import { expect, test } from 'vitest';
import { handRadius } from '../src/size';
import { handView } from '../src/view';

/** The picture and placement with which the view draws a hand that is down at (0, 0). */
function drawn(size) {
  const sprites = [];
  const painter = { shadow: () => undefined, sprite: (art, at) => sprites.push({ art, at }) };
  handView.tools.hand(painter, { x: 0, y: 0, size, down: true, pose: 0 });
  return sprites[0];
}

const PIXELS = 6;
const render = (art) =>
  new Resvg(toSvg(art, PIXELS), { font: { loadSystemFonts: false } }).render();

/** Cells² that a picture covers, by rendering it. */
function covered(art, scale) {
  const { pixels } = render(art);
  let sum = 0;
  for (let at = 3; at < pixels.length; at += 4) sum += pixels[at] / 255;
  return sum * (scale / PIXELS) ** 2;
}

test.each([
  [0, 1.65],
  [0.1, 2.973],
  [0.2, 5.885],
  [0.3, 8.797],
  [0.4, 10.12],
  [0.42, 10.402],
  [0.6, 13.668],
  [0.8, 17.725],
  [1, 22],
])('at size %f the hand touches a radius of %f', (size, radius) => {
  expect(handRadius(size)).toBeCloseTo(radius, 3);
});

test.each([0.4, 0.55, 1])(
  'at size %f the painted skin has the area of the disc, within half a percent',
  (size) => {
    const { art, at } = drawn(size);
    const sleeve = { ...art, body: art.body.slice(art.body.indexOf('<g id="sleeve">')) };
    const skin = covered(art, at.scaleX) - covered(sleeve, at.scaleX);
    expect(
      Math.abs(skin / (Math.PI * handRadius(size) ** 2) - 1),
      `${skin / at.scaleX ** 2} units²`,
    ).toBeLessThan(0.005);
  },
);

test.each([0, 0.1, 0.2, 0.3, 0.4, 1])('at size %f the touch is under the painted hand', (size) => {
  const { art, at } = drawn(size);
  const [c, s] = [Math.cos(at.angle), Math.sin(at.angle)];
  const [x, y] = [(-at.x * c - at.y * s) / at.scaleX, (at.x * s - at.y * c) / at.scaleY];
  const { pixels, width } = render(art);
  const [column, row] = [x - art.box[0], y - art.box[1]].map((units) => Math.round(units * PIXELS));
  expect(pixels[4 * (row * width + column) + 3]).toBe(255);
});
