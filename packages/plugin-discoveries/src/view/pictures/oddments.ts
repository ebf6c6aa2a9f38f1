import { PALETTE } from '@splodge/view';
import { at, disc, dots, drawing, drops, flat, line, puddle, whoosh } from './marks';

const { orange, yellow, green, teal, blue, purple, pink, ink } = PALETTE;

const shine = (x: number, y: number): string =>
  at(
    x,
    y,
    1,
    0,
    flat(disc(0, 0, 30), yellow, 0.35),
    flat(disc(0, 0, 21), yellow, 0.7),
    line('M0-24v-9M17-17l6-6M-17-17l-6-6M24 0h9M-24 0h-9', orange, 3),
  );

export const towelMops = drawing(pink, (put) => [
  puddle(116, 80, 30, 15, orange),
  put('towel', 70, 62, 84, 12),
  flat(disc(84, 70, 11, 9) + disc(74, 58, 6), orange, 0.85),
  drops(orange, [128, 54, 3.4, 210], [142, 62, 2.8, 240]),
  whoosh(24, 52, 10, 0.8),
]);

export const bulbBattery = drawing(purple, (put) => [
  shine(112, 50),
  put('battery', 68, 88, 62, -42),
  put('bulb', 112, 60, 58, 48),
]);

export const pencilWire = drawing(blue, (put) => [
  line('M46 76c10-14 24-2 26 12s22 18 34 12 16-8 16-16', ink, 2.6),
  shine(122, 46),
  put('battery', 32, 90, 48, -84),
  put('bulb', 122, 56, 58, 48),
  put('pencil', 62, 42, 60, 0, ink),
]);

export const saltyWire = drawing(teal, (put) => [
  puddle(82, 92, 44, 11, blue),
  shine(122, 50),
  put('battery', 32, 84, 48),
  put('bulb', 122, 60, 58, 48),
  put('salt', 70, 32, 48),
  dots('#ffffff', [78, 64, 2], [72, 74, 2], [84, 76, 2], [78, 88, 2]),
]);

export const magnetIron = drawing(green, (put) => [
  put('magnet', 48, 60, 72, 90),
  put('spoon', 112, 60, 66, 35),
  whoosh(134, 60, 180, 0.7),
]);

export const magnetFilings = drawing(yellow, (put) => [
  `<g stroke-dasharray="2.5 4">${line('M82 46c22-6 22 34 0 28M82 44c42-22 42 54 0 32M80 42c76-62 76 98 0 36M76 40c0-36-64-30-62 20s62 56 62 20', ink, 2.2)}</g>`,
  put('magnet', 56, 60, 62, 90),
]);
