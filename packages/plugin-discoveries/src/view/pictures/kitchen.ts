import { PALETTE, tones } from '@splodge/view';
import {
  arrow,
  at,
  bang,
  bubbles,
  disc,
  dots,
  drawing,
  drops,
  flat,
  gleam,
  line,
  puddle,
  rod,
  shadow,
  shape,
  whoosh,
} from './marks';
import { loaf, sprout } from './props';

const { red, orange, yellow, green, teal, blue, purple, pink, brown } = PALETTE;
const [COLA, WATER, CHEESE, MOULD] = ['#7a4426', '#7cc4f0', '#fcc93b', '#6fa88a'];

export const sodaFizz = drawing(purple, (put) => [
  put('baking-soda', 28, 78, 58),
  put('vinegar', 122, 29, 50),
  shape('#ffffff', 'M54 104q8-12 20-18t30 0 22 18q-36 7-72 0z'),
  dots('#ffffff', [78, 84, 9], [92, 80, 10], [105, 86, 8]),
  bubbles(
    [70, 66, 6],
    [108, 66, 7],
    [80, 52, 4.5],
    [122, 80, 4],
    [64, 48, 3],
    [124, 62, 3],
    [84, 88, 4],
    [100, 92, 3],
  ),
]);

export const soapFoam = drawing(teal, (put) => [
  put('dish-soap', 32, 66, 52),
  dots(
    '#f4fffb',
    [72, 94, 15],
    [96, 94, 17],
    [124, 94, 17],
    [86, 72, 16],
    [114, 70, 19],
    [134, 76, 11],
    [102, 48, 16],
  ),
  bubbles(
    [90, 76, 7],
    [116, 88, 8],
    [108, 56, 6],
    [74, 96, 5],
    [128, 70, 4],
    [76, 42, 8],
    [132, 38, 9],
    [112, 20, 6],
    [62, 22, 4],
  ),
]);

export const colaMints = drawing(green, (put) => [
  put('mints', 32, 66, 54, 24),
  dots('#ffffff', [56, 40, 3.6], [68, 42, 3.6], [80, 48, 3.6]),
  shadow(100, 113, 12),
  shape(COLA, 'M97 56Q96 34 84 22h32q-12 12-13 34z'),
  dots('#ecd2a8', [84, 20, 8], [100, 15, 10], [116, 20, 8]),
  drops(
    COLA,
    [130, 30, 3.6, -40],
    [140, 46, 3.2, -25],
    [124, 48, 2.8, -20],
    [68, 22, 3, 60],
    [144, 66, 2.6, -10],
  ),
  put('cola-bottle', 100, 83, 64),
]);

export const lidPop = drawing(blue, (put) => [
  bang(78, 50, 24),
  put('cola-bottle', 56, 80, 78, 36),
  whoosh(110, 34, -32, 0.9),
  at(
    126,
    25,
    1,
    40,
    shape(red, 'M-14-7h28V7h-28z'),
    line('M-9-3v7M-3-3v7M3-3v7M9-3v7', tones(red).outline, 1.6),
  ),
  bubbles([100, 62, 5], [66, 24, 4], [112, 54, 3]),
]);

export const cheeseStrings = drawing(teal, (put) => [
  at(30, 32, -1, 30, put('hair-dryer', 0, 0, 52)),
  puddle(52, 98, 40, 11, CHEESE),
  put('cheese', 44, 80, 46),
  ...['M58 80Q92 78 112 40', 'M64 92q44-4 56-46', 'M76 98q44-6 52-48'].map((path) =>
    rod(path, CHEESE, 3.4),
  ),
  put('hand', 126, 38, 58, -130),
]);

export const ice = drawing(blue, (put) => [
  put('freezer', 38, 60, 82),
  drops(WATER, [90, 32, 8]),
  arrow('M106 26q16 0 18 16', 124, 42, 85),
  shape('#c9ecfb', 'M88 68l26-10 30 8v30l-27 12-29-10z'),
  flat('M88 68l26-10 30 8-27 11z', '#f4fcff'),
  flat('M117 77l27-11v30l-27 12z', WATER),
  line('M88 68l29 9 27-11M117 77v31', tones(WATER).outline, 1.2),
  gleam('M94 78v12M100 80v5'),
]);

export const cress = drawing(yellow, (put) => [
  puddle(100, 100, 50, 10, WATER),
  put('seeds', 26, 76, 52, 12),
  put('water', 62, 28, 42),
  drops(WATER, [62, 64, 2.6]),
  dots(brown, [58, 100, 1.8], [66, 97, 1.8]),
  ...[
    [78, 18],
    [104, 38],
    [130, 58],
  ].map(([x, height]) => at(x, 100, 1.15, 0, sprout(height))),
]);

export const flourDough = drawing(blue, (put) => [
  put('flour', 36, 32, 48),
  put('water', 124, 30, 46),
  dots('#ffffff', [56, 58, 2], [62, 66, 2.4], [54, 70, 1.8], [64, 54, 1.5]),
  drops(WATER, [104, 52, 3.2], [98, 66, 2.8]),
  puddle(80, 103, 50, 9, '#fffaf0'),
  at(80, 104, 1, 0, loaf(30, 34)),
]);

export const friedEgg = drawing(green, (put) => [
  put('egg', 30, 34, 46),
  put('oven', 34, 88, 52),
  puddle(110, 64, 42, 34, '#ffffff'),
  shape('#fbb520', disc(108, 62, 15)),
  gleam('M99 60q1-7 8-8'),
]);

export const waterCandle = drawing(purple, (put) => [
  puddle(62, 108, 34, 7, WATER),
  put('candle', 62, 76, 70),
  put('water', 126, 34, 50),
  drops(WATER, [94, 34, 3.4, 40], [80, 42, 3.8, 30], [66, 48, 4.2, 10]),
  dots('#ffffff', [48, 36, 7], [40, 24, 9], [52, 18, 7], [30, 14, 5]),
]);

export const doughRises = drawing(pink, (put) => [
  put('yeast', 34, 38, 48),
  at(28, 100, 1, 0, loaf(17, 14)),
  arrow('M52 92h8', 60, 92, 0),
  at(112, 100, 1, 0, loaf(41, 62)),
  line('M82 34l-6-8M112 26V15M142 34l6-8', orange, 3),
]);

export const mould = drawing(orange, (put) => [
  put('skip-three-days', 34, 36, 56),
  put('cheese', 102, 72, 92),
  ...[
    [86, 84, 10],
    [118, 70, 12],
    [102, 50, 7],
    [112, 94, 6],
  ].map(
    ([x, y, r]) =>
      dots(
        '#eef5e6',
        ...[0, 1, 2, 3, 4, 5, 6].map((n) => [
          x + 0.7 * r * Math.cos(0.9 * n),
          y + 0.7 * r * Math.sin(0.9 * n),
          0.45 * r,
        ]),
      ) +
      flat(disc(x, y, 0.8 * r), MOULD) +
      flat(disc(x, y, 0.4 * r), tones(MOULD).outline, 0.6),
  ),
]);
