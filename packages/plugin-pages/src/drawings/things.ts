import type { Drawing } from '../api';
import {
  at,
  both,
  box,
  cloud,
  daisy,
  eye,
  flat,
  frill,
  ground,
  heart,
  leaf,
  oval,
  type Paths,
  smile,
  solid,
  star,
  sun,
  times,
  tree,
} from './shapes';

const pane = [box(0, 0, 48, 46), 'M24 0L24 46', 'M0 23L48 23'];
// biome-ignore format: one row for each part
const house = [
  ground(296), sun(60, 58), cloud(440, 56), tree(446, 322, 1.05),
  box(290, 72, 30, 70), box(284, 62, 42, 16), frill(326, 34, 14, 8, 6, 9),
  box(132, 170, 216, 146), 'M108 180Q170 120 240 62Q310 120 372 180Q240 192 108 180Z', oval(240, 138, 21), 'M240 117L240 159', 'M219 138L261 138',
  at(150, 212, pane), at(282, 212, pane), 'M214 316C206 350 170 370 150 400L150 560 290 560 270 400C280 360 270 340 266 316Z',
  'M214 316L214 250C214 214 266 214 266 250L266 316Z', solid(oval(255, 276, 2.5)), heart(240, 252, 0.55), daisy(46, 350), daisy(100, 366, -0.85), daisy(340, 378, 0.7),
];

// biome-ignore format: one row for each part
const ship = [
  'M-28 92C-52 130 -14 150 0 188C14 150 52 130 28 92Z', 'M-14 96C-24 120 -6 130 0 150C6 130 24 120 14 96Z',
  both('M-48 14Q-98 44 -88 116Q-66 86 -36 78Z', 0), box(-32, 76, 64, 24),
  'M0 -156C64 -100 66 10 40 84L-40 84C-66 10 -64 -100 0 -156Z', 'M-40 -98Q0 -82 40 -98', 'M-52 30Q0 46 52 30', 'M-47 56Q0 72 47 56',
  oval(0, -30, 36), oval(0, -30, 26), both(eye(-10, -35, 4), 0), smile(0, -23, 11),
];
// biome-ignore format: one row for each part
const rocket = [
  at(268, 178, ship, 1, 38), oval(88, 88, 44), 'M46 88C0 122 30 136 100 110C170 82 178 48 122 60L128 70C150 68 136 84 96 99C56 112 34 114 47 101Z',
  oval(436, 306, 54), oval(416, 286, 13), oval(460, 312, 10), oval(424, 334, 9),
  star(204, 44, 22, 10), star(460, 64, 26, -12), star(446, 176, 18, 20), star(54, 218, 22, -8), star(330, 346, 22, 14), star(52, 340, 15),
];

const wheel = (x: number, y: number, size: number): Paths => [
  oval(x, y, size),
  star(x, y, 0.66 * size),
];
// biome-ignore format: one row for each part
const train = [
  sun(456, 56, 0.95), frill(116, 92, 14, 10, 6, 11), frill(176, 56, 22, 14, 7, 13), frill(264, 46, 30, 16, 8, 14),
  box(-10, 326, 532, 14, 0), times(9, (n) => box(12 + 57 * n, 340, 30, 14, 2)),
  box(316, 266, 50, 12, 0), oval(386, 200, 26), oval(456, 198, 28), star(422, 176, 34, 8), box(352, 206, 136, 84, 8), heart(420, 240, 1.1),
  'M94 196L82 136 134 136 122 196Z', box(76, 124, 64, 16), oval(176, 190, 20, 24), oval(58, 228, 14, 18),
  box(60, 186, 180, 88, 26), 'M142 186L142 274', 'M192 186L192 274', eye(98, 218, 8), 'M78 244Q98 262 120 242',
  box(226, 132, 100, 144), box(212, 114, 128, 22, 10), box(246, 154, 60, 52, 10), 'M66 272L30 316 84 316 90 272Z', box(56, 266, 276, 22),
  wheel(120, 300, 26), wheel(184, 300, 26), wheel(276, 282, 44), wheel(386, 302, 24), wheel(454, 302, 24),
];

const candle = [
  box(-8, 0, 16, 54, 3),
  'M-8 22L8 14',
  'M-8 40L8 32',
  'M0 0C-22 -6 -8 -28 0 -40C8 -28 22 -6 0 0Z',
];
const balloon = [
  'M0 48Q-14 90 0 120Q12 150 -2 180',
  'M0 40L-9 54 9 54Z',
  'M0 44C-56 20 -44 -44 0 -44C44 -44 56 20 0 44Z',
  'M-22 -10Q-20 -24 -8 -28',
];
// biome-ignore format: one row for each part
const cake = [
  'M-10 312L522 312', both([at(58, 80, balloon, 1, -4), star(146, 52, 18, 12)]), oval(256, 336, 170, 30),
  'M122 236L122 326Q256 366 390 326L390 236Z', times(5, (n) => heart(160 + 48 * n, n % 4 ? 316 : 308, 0.75)),
  'M118 240Q118 218 150 218L362 218Q394 218 394 240C398 282 356 282 350 258C346 292 306 292 302 262C296 296 260 296 256 264C252 296 216 296 210 262C206 292 166 292 162 258C156 282 114 282 118 240Z',
  'M170 150L170 228Q256 250 342 228L342 150Z', times(4, (n) => oval(202 + 36 * n, n % 3 ? 216 : 211, 9)),
  'M166 154Q166 134 196 134L316 134Q346 134 346 154C348 190 308 192 302 168C296 200 262 200 256 170C250 200 216 200 210 168C204 192 164 190 166 154Z',
  at(208, 92, candle), at(256, 84, candle, 1.15), at(304, 92, candle),
];

const tulip = [
  'M-4 0L-4 -110 4 -110 4 0Z',
  leaf(2, -8, 1.1, 35),
  'M-16 -140L0 -168 16 -140Z',
  'M0 -142L-30 -162C-40 -84 40 -84 30 -162Z',
];
// biome-ignore format: one row for each part
const bee = [
  oval(-4, -26, 11, 19, -20), oval(14, -24, 10, 17, 25), oval(0, 0, 32, 21), 'M-6 -20Q2 0 -6 20', 'M10 -20Q18 0 10 20', solid(oval(-20, -5, 2)), 'M-25 6Q-19 12 -13 7',
];
// biome-ignore format: one row for each part
const flowers = [
  ground(334), box(249, 190, 14, 168), leaf(250, 320, 1.6, -58), leaf(262, 300, 1.6, 58),
  times(12, (n) => at(256, 128, 'M0 -40C-30 -62 -20 -96 0 -112C20 -96 30 -62 0 -40Z', 1, 60 * n + (n < 6 ? 30 : 0))),
  oval(256, 128, 56), both([eye(236, 118, 7), oval(222, 142, 9, 7), at(84, 356, tulip, 1.05, -5)]), smile(256, 142, 20),
  at(440, 84, bee, 1.25, -10), cloud(72, 70, 0.95),
];

export const THINGS: readonly Drawing[] = [
  { id: 'house', label: 'A house to colour', lines: flat(house) },
  { id: 'rocket', label: 'A rocket to colour', lines: flat(rocket) },
  { id: 'train', label: 'A train to colour', lines: flat(train) },
  { id: 'cake', label: 'A cake to colour', lines: flat(cake) },
  { id: 'flowers', label: 'Flowers to colour', lines: flat(flowers) },
];
