import { PALETTE } from '@splodge/view';
import { TIN } from '../steps';
import {
  at,
  bang,
  disc,
  dots,
  drawing,
  drops,
  flat,
  gust,
  heart,
  line,
  puddle,
  rod,
  shape,
  splat,
  surprise,
  trail,
  waves,
  whoosh,
  wisps,
} from './marks';
import {
  catBody,
  dogBody,
  fly,
  flyingPigeon,
  pawPrint,
  sleepingCat,
  snores,
  snuffedCandle,
} from './props';

const { red, orange, yellow, green, teal, blue, purple, pink, slate } = PALETTE;

export const petStroke = drawing(purple, (put) => [
  put('cat', 80, 76, 84),
  put('hand', 58, 30, 62, 100),
  heart(128, 34, 1.5),
  heart(142, 62),
  heart(22, 78),
]);

export const pawPrints = drawing(yellow, (put) => [
  puddle(24, 96, 20, 14, TIN.blue),
  ...[
    [54, 102],
    [64, 86],
    [84, 100],
    [94, 86],
  ].map(([x, y]) => at(x, y, 1.25, -8, pawPrint(TIN.blue))),
  at(
    102,
    52,
    1.05,
    0,
    dogBody,
    dots(TIN.blue, [-35, 8, 3.6], [-27, 18, 3.6], [11.5, 19, 3.6]),
    put('dog', 24, -8, 50),
  ),
]);

const dollop = (x: number, y: number, colour: string): string =>
  at(
    x,
    y,
    1,
    0,
    shape(colour, 'M2-11q0 4 4 6c7 5 3 12-6 12s-12-7-6-12q6-3 8-6z'),
    line('M-5 0q1-3 4-4', '#fff', 1.8),
  );

export const dogShake = drawing(teal, (put) => [
  put('dog', 80, 64, 78, -12),
  dollop(72, 36, TIN.purple),
  line('M34 50q-5 14 0 28M126 44q6 14 2 28', slate, 2.6),
  drops(
    TIN.purple,
    [20, 34, 4.5, 120],
    [14, 66, 4, 90],
    [26, 100, 4.5, 50],
    [52, 14, 3.6, 150],
    [110, 14, 4, 210],
    [142, 30, 4.5, 235],
    [148, 66, 3.6, 270],
    [134, 100, 4.5, 310],
  ),
]);

export const catWash = drawing(yellow, (put) => [
  put('cat', 76, 62, 88, -10),
  dollop(72, 34, TIN.blue),
  line('M108 76q6 8 2 18M116 72q8 12 3 26', slate, 2.2),
  drops(TIN.blue, [130, 62, 4, 240], [144, 44, 4.5, 230], [142, 86, 4, 270]),
]);

// biome-ignore format: a table
const BUBBLES = [[2, -7, 6], [-10, 3, 6.5], [10, 4, 6], [0, 3, 8], [-10, -10, 2.6]];
const suds = (x: number, y: number, size: number): string =>
  at(
    x,
    y,
    size,
    0,
    ...BUBBLES.map(
      ([dx, dy, r]) => flat(disc(dx, dy, r), '#fff') + line(disc(dx, dy, r), '#6aaed6', 1.2),
    ),
  );

export const petBath = drawing(blue, (put) => [
  put('dog', 64, 66, 84, -8),
  suds(60, 28, 1),
  suds(34, 102, 1.1),
  suds(96, 102, 1.1),
  put('sponge', 124, 66, 54, 14),
  heart(128, 24, 1.3),
]);

export const catLaser = drawing(blue, (put) => [
  at(52, 62, 1.1, 12, catBody, put('cat', 24, -8, 52)),
  trail('M70 108q24-22 46-10', red),
  put('laser', 132, 62, 76, -36),
]);

export const dogFetch = drawing(green, (put) => [
  trail('M14 40q40-44 84-14'),
  whoosh(28, 78, 0, 0.8),
  at(76, 72, 1.3, 0, dogBody, put('dog', 26, -10, 52), put('tennis-ball', 26, 6, 27)),
]);

export const dogFood = drawing(pink, (put) => [
  put('dog', 48, 62, 80, 12),
  put('peanut-butter', 128, 62, 58),
  puddle(110, 98, 26, 9, '#c9883c'),
  wisps(108, 66, orange, -80, 1.1),
  heart(96, 24, 1.3),
]);

export const dogChocolate = drawing(blue, (put) => [
  put('dog', 44, 62, 76, -12),
  drops('#bfe6fa', [54, 102, 3]),
  put('chocolate', 118, 62, 54, 10),
  rod(`${disc(118, 62, 32)}M96 39l45 45`, red, 4.5),
]);

export const dogCandle = drawing(purple, (put) => [
  at(126, 74, 1.05, 0, snuffedCandle),
  gust(98, 36, 0, 0.95),
  at(50, 80, 1.05, 0, dogBody, put('dog', 24, -8, 50)),
]);

export const pawYolk = drawing(teal, (put) => [
  puddle(108, 92, 44, 20, '#fffdf6'),
  splat(108, 90, 24, 13, '#fcb813'),
  drops('#fcb813', [138, 62, 4, 220], [148, 76, 3, 250], [124, 54, 3, 200]),
  rod('M62 70l38 13', '#f59a45', 11),
  shape(PALETTE.cream, disc(103, 84, 9, 7)),
  line('M102 86l1 4M107 84l2 4', slate, 1.2),
  put('cat', 50, 46, 76, 10),
]);

export const catCup = drawing(blue, (put) => [
  flat(disc(40, 92, 38, 16), orange, 0.3),
  at(32, 72, -1, 0, put('mug', 0, 0, 50)),
  wisps(38, 44, red, 0, 1.2),
  at(106, 80, 1.2, 0, sleepingCat),
  at(104, 36, 1.1, 0, snores),
]);

export const barkPigeon = drawing(yellow, (put) => [
  put('dog', 40, 76, 70, -12),
  waves(74, 74, -25, 1.15),
  at(122, 42, 0.95, -22, flyingPigeon),
]);

export const catPigeon = drawing(green, (put) => [
  at(50, 84, 1.05, -14, catBody, put('cat', 24, -8, 50)),
  at(122, 42, 0.95, -26, flyingPigeon),
  trail('M102 104q14-14 12-40'),
]);

export const catDog = drawing(orange, (put) => [
  bang(44, 60, 43),
  put('cat', 44, 62, 70, 8),
  line('M28 50l11 6M60 54l-11 3', PALETTE.ink, 2.6),
  line('M82 52l5-5 3 7 6-5M84 70l6-3 2 7 6-3', red, 2.6),
  put('dog', 126, 74, 58, 18),
  surprise(134, 42, 18),
]);

export const dogSneeze = drawing(pink, (put) => [
  put('dog', 58, 64, 92, -6),
  gust(100, 84, 8, 0.9),
  drops('#bfe6fa', [130, 98, 3, -70], [140, 80, 3, -100]),
  trail('M62 64q30-4 52-22'),
  at(132, 42, 1.5, -22, fly),
]);
