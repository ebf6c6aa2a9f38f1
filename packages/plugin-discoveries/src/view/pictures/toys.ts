import { PALETTE } from '@splodge/view';
import { TIN } from '../steps';
import {
  arrow,
  at,
  bang,
  disc,
  drawing,
  drops,
  flat,
  gust,
  line,
  puddle,
  rod,
  shadow,
  shape,
  splat,
  whoosh,
  wisps,
} from './marks';
import { snuffedCandle } from './props';

const { red, orange, yellow, green: GREEN, teal, blue, purple, pink, brown, wood, slate } = PALETTE;

export const green = drawing(teal, (put) => [
  shape(TIN.blue, disc(56, 72, 36)),
  shape(TIN.yellow, disc(102, 72, 36)),
  shape('#3fae49', 'M79 44.3a36 36 0 0 1 0 55.4 36 36 0 0 1 0-55.4z'),
  put('brush', 104, 40, 68, 0, GREEN),
]);

export const ballPrints = drawing(yellow, (put) => [
  rod('M24 22q5 38 0 76', red, 13),
  ...[1, 0.7, 0.45].map((strength, turn) =>
    line(`M${50 + 22 * turn} 50q3 14 0 28`, red, 9 - turn, strength),
  ),
  shadow(128, 88, 20),
  put('tennis-ball', 128, 64, 62),
  line('M126 44q9 20 0 41', red, 7),
]);

export const carTracks = drawing(blue, (put) => [
  put('ketchup', 36, 36, 52),
  puddle(28, 90, 21, 16, red),
  ...Array.from({ length: 8 }, (_, n) =>
    line(`M${52 + 8 * n} 82l3 3-3 3M${50 + 8 * n} 96l3 3-3 3`, red, 3.4, 1 - n / 12),
  ),
  whoosh(76, 58, 0, 0.8),
  put('toy-car', 116, 68, 76),
]);

export const ballMug = drawing(GREEN, (put) => [
  puddle(124, 98, 29, 11, brown),
  whoosh(24, 70),
  shadow(46, 95, 20),
  bang(72, 62, 15),
  put('football', 46, 70, 48),
  rod('M118 66q14 6 12 28', brown, 9),
  at(98, 66, -1, 68, put('mug', 0, 0, 52)),
  drops(brown, [142, 70, 3, 230], [146, 82, 2.4, 260]),
]);

export const marbleMug = drawing(orange, (put) => [
  shadow(106, 95, 26),
  put('mug', 112, 66, 62),
  line('M74 40q-5 8-3 16M67 37q-6 10-4 20M142 34q6 4 8 11M147 29q6 5 8 12', slate, 2.4),
  line('M10 94h42', slate, 2.4, 0.5),
  bang(76, 86, 9),
  whoosh(46, 84, 0, 0.7),
  put('marble', 60, 85, 36),
]);

export const hammerFruit = drawing(blue, (put) => [
  splat(70, 82, 46, 27, red),
  ...[
    [54, 86],
    [84, 90],
    [70, 96],
    [92, 78],
  ].map(([x, y]) => flat(disc(x, y, 2.6, 1.7), yellow)),
  `<g transform="translate(68 78) scale(1 .55)">${put('tomato', 0, 0, 54)}</g>`,
  drops(red, [20, 48, 4, 130], [34, 34, 3, 150], [138, 92, 4, -70], [126, 106, 3, -50]),
  put('hammer', 100, 42, 78, -62),
]);

export const ballFruit = drawing(teal, (put) => [
  splat(102, 92, 38, 18, red),
  put('strawberry', 130, 84, 36, 60),
  whoosh(46, 60),
  put('football', 80, 60, 62),
  drops(red, [126, 52, 3.6, 220], [142, 60, 3, 240], [56, 102, 3, 70]),
]);

export const ballCandle = drawing(purple, (put) => [
  shadow(120, 106, 13),
  at(120, 72, 1.15, 0, snuffedCandle),
  gust(88, 42, 0, 1.05),
  whoosh(30, 80),
  shadow(58, 106, 22),
  put('football', 58, 80, 52),
]);

export const fanCandle = drawing(yellow, (put) => [
  shadow(120, 106, 13),
  at(120, 72, 1.15, 0, snuffedCandle),
  put('fan', 56, 64, 88),
]);

const SCRAPS = [
  [104, 70],
  [112, 44],
  [126, 86],
  [132, 60],
  [134, 28],
  [146, 76],
  [148, 46],
  [118, 20],
  [140, 100],
  [108, 96],
];
export const slapConfetti = drawing(pink, (put) => [
  bang(44, 62, 42),
  put('hand', 44, 64, 80, 12),
  gust(100, 58, -12, 0.8),
  ...SCRAPS.map(([x, y], n) =>
    at(
      x,
      y,
      1,
      50 * n,
      shape(
        [red, blue, yellow, GREEN, purple][n % 5],
        n % 3 ? 'M-5-2.5h10v5H-5z' : disc(0, 0, 3.6),
      ),
    ),
  ),
]);

export const tiltRoll = drawing(blue, (put) => [
  at(
    80,
    80,
    1,
    19,
    shape(wood, 'M-68 0h136v9H-68z'),
    put('tennis-ball', -28, -15, 38),
    put('beach-ball', 32, -24, 46),
    whoosh(4, -24, 0, 0.7),
    whoosh(-46, -14, 0, 0.55),
  ),
  arrow('M24 88l40 14', 64, 102, 19),
]);

export const ovenToys = drawing(orange, (put) => [
  put('oven', 40, 58, 68),
  puddle(114, 94, 37, 12, red),
  `<g transform="translate(114 76) skewX(-10) scale(1 .72)">${put('toy-car', 0, 0, 68)}</g>`,
  shape(red, 'M84 82h62q2 14-5 14t-5-5-6 9-8-7-7 3-7-4-9 6-15-16z'),
  drops(red, [100, 111, 2.4], [132, 110, 2]),
  wisps(116, 48, red, 0, 1.3),
]);

export const fruitPrints = drawing(GREEN, (put) => [
  rod('M24 22q5 38 0 76', purple, 13),
  ...[1, 0.6].map((strength, turn) =>
    line(`M${50 + 28 * turn} ${66 + 6 * turn}l12 3`, purple, 10, strength),
  ),
  arrow('M50 30l44 10', 94, 40, 13),
  shadow(126, 100, 20),
  put('orange', 126, 76, 60, 50),
]);

export const glueHolds = drawing(pink, (put) => [
  put('glue', 36, 38, 58),
  puddle(104, 74, 42, 28, '#f4f7fb'),
  put('button', 88, 70, 44),
  put('card', 122, 70, 44, 12),
]);

export const cupPlop = drawing(teal, (put) => [
  shadow(78, 108, 30),
  put('mug', 84, 80, 72),
  drops(brown, [44, 46, 5], [34, 68, 4], [112, 42, 5], [128, 60, 4], [58, 30, 3], [100, 26, 3]),
  put('pebble', 78, 30, 36, 30),
]);
