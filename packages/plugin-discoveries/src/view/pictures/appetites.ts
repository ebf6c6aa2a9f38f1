import { PALETTE } from '@splodge/view';
import { TIN } from '../steps';
import {
  at,
  disc,
  dots,
  drawing,
  drops,
  heart,
  line,
  puddle,
  rod,
  shape,
  trail,
  whoosh,
} from './marks';
import { catBody, sprout } from './props';

const { orange, yellow, green, teal, blue, pink, brown } = PALETTE;
const MILK = '#fffdf8';

export const pigeonSeeds = drawing(yellow, (put) => [
  put('pigeon', 62, 62, 84, 28),
  dots(brown, [104, 84, 3], [116, 94, 3], [128, 84, 3], [100, 100, 3], [134, 100, 3], [142, 88, 3]),
  line('M108 68l5-6M116 74l8-3', orange, 2.6),
]);

export const snailCress = drawing(green, (put) => [
  rod('M24 102v-5M40 104v-6', '#b9e08a', 2.6),
  at(116, 102, 1.3, 0, sprout(24)),
  at(138, 98, 1.3, 0, sprout(36)),
  put('snail', 70, 70, 76),
  heart(104, 30),
]);

export const catMilk = drawing(blue, (put) => [
  puddle(112, 96, 36, 13, MILK),
  at(64, 66, 1.1, 8, catBody),
  put('cat', 98, 68, 56, 12),
  shape(pink, disc(95, 86, 3.2, 5.5)),
  drops(MILK, [132, 74, 3.4, 210], [144, 84, 2.8, 240]),
]);

export const catString = drawing(teal, (put) => [
  rod('M142 12c-16 16 8 28-2 44s-24 14-16 30-10 22-30 16', TIN.red, 3),
  line('M150 52q5 8 1 16M134 96q5-3 7-9', PALETTE.slate, 2.4),
  trail('M14 104q4-26 20-38'),
  at(62, 58, 1.05, -14, catBody, put('cat', 26, -8, 50)),
]);

export const catBall = drawing(pink, (put) => [
  at(50, 72, 1.05, 0, catBody, put('cat', 24, -12, 50)),
  whoosh(112, 84, -10, 0.8),
  put('tennis-ball', 134, 80, 38),
]);
