import { PALETTE } from '@splodge/view';
import {
  arrow,
  at,
  bang,
  bubbles,
  dots,
  drawing,
  line,
  puddle,
  surprise,
  trail,
  waves,
  whoosh,
  wisps,
} from './marks';
import { ant, bank, fly, flyingPigeon, loaf } from './props';

const { red, orange, yellow, green, teal, blue, purple, pink, slate } = PALETTE;
const [HONEY, WATER, SOAP] = ['#f5a821', '#7cc4f0', '#3fd6a0'];

export const hammerPigeon = drawing(blue, (put) => [
  bang(58, 92, 23),
  at(38, 62, -1, 50, put('hammer', 0, 0, 68)),
  waves(84, 80, -35, 0.8),
  at(118, 48, 1.05, -22, flyingPigeon),
]);

export const handAnimals = drawing(green, (put) => [
  whoosh(26, 62),
  put('hand', 52, 62, 78, 28),
  at(120, 42, 0.85, -22, flyingPigeon),
  whoosh(106, 96, 12, 0.55),
  at(128, 100, 1.3, 12, ant),
]);

export const shakeAnimals = drawing(purple, (put) => [
  put('shake', 74, 78, 92),
  put('snail', 26, 34, 50, -10),
  surprise(50, 20, 30),
  at(126, 36, 0.8, -22, flyingPigeon),
  at(136, 100, 1.1, 10, ant),
]);

export const snailSalt = drawing(teal, (put) => [
  at(104, 68, 0.95, 0, bank('#ffffff')),
  put('salt', 137, 32, 42),
  arrow('M58 102h12q14-1 14-14T70 74', 70, 74, 185),
  at(42, 52, -1, -25, put('snail', 0, 0, 76)),
]);

export const antsCrumb = drawing(green, (put) => [
  put('honey', 28, 44, 52),
  puddle(28, 88, 21, 11, HONEY),
  trail('M50 100q50 10 104-22'),
  ...[
    [70, 86, 0],
    [122, 76, -16],
  ].map(([x, y, degrees]) => at(x, y, 1.35, degrees, ant, dots(HONEY, [15, -8, 5]))),
  at(112, 32, -1.1, 0, ant),
]);

export const antsFlour = drawing(blue, (put) => [
  at(96, 66, 1.1, 0, bank('#ffffff')),
  put('flour', 135, 32, 42),
  trail('M6 92h70'),
  at(21, 80, 1.1, 0, ant),
  at(64, 72, 1.45, -24, ant),
  surprise(66, 44, -8),
  puddle(136, 94, 15, 8, HONEY),
]);

export const antsPuddle = drawing(yellow, (put) => [
  puddle(80, 86, 36, 22, WATER),
  put('water', 82, 84, 32),
  trail('M8 104q26 0 30-30t42-28 42 28 30 30'),
  at(24, 72, 1.2, -62, ant),
  at(80, 32, 1.3, 0, ant),
  at(136, 70, 1.2, 60, ant),
]);

export const antsSoap = drawing(pink, (put) => [
  puddle(112, 92, 34, 14, SOAP),
  put('dish-soap', 124, 36, 50),
  bubbles([98, 72, 6], [146, 78, 5], [116, 90, 4]),
  trail('M6 100h66'),
  at(52, 82, 1.6, -8, ant),
  // It is dizzy with looking.
  line('M60 38c4 0 4-6-1-6s-8 9 0 11 14-8 8-15-20-3-20 8', purple, 3),
]);

export const flyFood = drawing(teal, (put) => [
  put('banana', 48, 78, 84, 10),
  wisps(76, 58, orange, 55, 1.3),
  trail('M154 104q-30 4-22-16t14-4-8-18', slate),
  at(124, 48, -1.6, -10, fly),
]);

export const flyDough = drawing(orange, (put) => [
  at(26, 30, -1, 35, put('hair-dryer', 0, 0, 46)),
  at(58, 104, 1, 0, loaf(38, 44)),
  wisps(88, 62, red, 42, 1.2),
  trail('M154 104q-30 4-22-16t14-4-8-18', slate),
  at(128, 46, -1.55, -10, fly),
]);
