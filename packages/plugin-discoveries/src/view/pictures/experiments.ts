import { PALETTE } from '@splodge/view';
import { bang, dots, drawing, drops, gust, line, puddle, splat, wisps } from './marks';

const { red, orange, yellow, green, teal, blue, purple, pink, ink, slate } = PALETTE;
const ICE = '#dff3fb';

export const crayonMelts = drawing(yellow, (put) => [
  line('M14 96l10-24 8 26 10-24 8 24', red, 4, 0.7),
  puddle(112, 92, 34, 14, red),
  put('crayon', 34, 42, 54, 0, red),
  put('iron', 104, 54, 66),
  wisps(142, 62, slate, 0, 0.8),
]);

export const pepperSoap = drawing(pink, (put) => [
  puddle(88, 80, 62, 30, blue),
  dots(
    ink,
    ...Array.from({ length: 16 }, (_, n) => [
      88 + (46 + 4 * (n % 2)) * Math.cos(0.39 * n),
      80 + (19 + 4 * (n % 2)) * Math.sin(0.39 * n),
      1.8,
    ]),
  ),
  put('dish-soap', 36, 29, 46),
  drops(teal, [70, 38, 3.4, -30], [88, 78, 5]),
]);

export const hammerIce = drawing(purple, (put) => [
  puddle(98, 84, 42, 22, ICE),
  line('M96 84l-14-4-8 6-12-2M96 84l8-9 12-3M96 84l14 6 6-4 14 6M96 84l-4 10 4 9', blue, 2),
  dots(ICE, [134, 46, 6], [146, 66, 4], [116, 36, 4]),
  put('hammer', 62, 48, 72, 175),
]);

export const ballPop = drawing(blue, (put) => [
  bang(108, 56, 36),
  splat(94, 92, 14, 8, red),
  splat(120, 96, 13, 7, green),
  splat(138, 82, 9, 6, orange),
  put('beach-ball', 44, 66, 58),
  put('toothpick', 98, 54, 60, -60),
]);

export const dogPepper = drawing(green, (put) => [
  put('pepper', 30, 40, 52, 120),
  dots(ink, [48, 66, 1.6], [56, 78, 1.6], [42, 82, 1.6], [60, 92, 1.6], [48, 98, 1.6]),
  put('dog', 106, 60, 86, 8),
  gust(70, 92, 170, 0.8),
]);
