// Starting scenes: they leave the middle empty, for the child's own drawing.
import type { Drawing } from '../api';
import { at, both, box, cloud, daisy, flat, oval, star, sun, times, tree, waves } from './shapes';

// biome-ignore format: one row for each part
const face = [
  box(96, 8, 320, 368, 12), box(114, 26, 284, 332, 6), both([star(48, 80, 26, -10), star(48, 192, 18), star(48, 304, 26, 10)]),
  'M140 358C144 310 190 300 226 294L286 294C322 300 368 310 372 358Z', 'M228 250L226 294C232 326 280 326 286 294L284 250Z',
  both([oval(166, 178, 17, 23), 'M162 168Q154 178 162 188']),
  'M256 68C314 68 342 112 342 170C342 232 304 276 256 276C208 276 170 232 170 170C170 112 198 68 256 68Z',
];

const boat = [
  'M0 0L0 -74',
  'M0 -74Q34 -46 40 -12L0 -12Z',
  'M0 -62L-30 -12 0 -12Z',
  'M-46 -2L46 -2Q40 20 26 22L-26 22Q-40 20 -46 -2Z',
];
const tower = 'M-18 0L-15 -46 -18 -60 -8 -60 -6 -52 6 -52 8 -60 18 -60 15 -46 18 0Z';
const castle = [
  'M0 -76L0 -104',
  'M0 -106L24 -97 0 -88Z',
  at(0, -20, tower),
  box(-34, -36, 68, 36, 0),
  both(at(-40, 0, tower), 0),
  'M-11 0L-11 -16Q0 -32 11 -16L11 0Z',
];
// biome-ignore format: one row for each part
const seaside = [
  sun(62, 60), cloud(300, 50, 0.85), 'M-10 150L522 150', waves(196, 9, 5), 'M-10 252C80 226 130 268 220 250C320 228 400 272 522 240',
  at(428, 164, boat), at(88, 368, castle, 0.95), star(462, 340, 24, 14), 'M180 84Q190 72 198 86Q208 74 218 82',
];

// biome-ignore format: one row for each part
const meadow = [
  sun(452, 58), times(5, (n) => oval(250, 214, 170 - 18 * n)), cloud(64, 56, 0.85),
  'M200 240Q380 140 530 210L530 600 200 600Z', 'M-20 200Q120 150 300 232Q400 270 530 256L530 600 -20 600Z',
  tree(74, 350, 1.05), daisy(470, 366, 0.85), daisy(424, 376, -0.7),
];

// biome-ignore format: one row for each part
const bowl = [
  'M-10 320L522 320', 'M150 46C50 110 46 290 176 358L336 358C466 290 462 110 362 46Z', box(136, 26, 240, 24, 12),
  'M106 94Q131 110 156 94 181 110 206 94 231 110 256 94 281 110 306 94 331 110 356 94 381 110 406 94', 'M124 318Q200 300 256 316Q320 328 390 316',
  'M158 330C134 300 170 280 150 250C144 232 158 214 168 208C164 232 186 244 176 270C170 288 190 304 176 330Z',
  oval(318, 334, 22, 13), oval(284, 342, 14, 9), oval(380, 170, 9), oval(368, 138, 12),
];

export const SETTINGS: readonly Drawing[] = [
  { id: 'face', label: 'A face to finish', lines: flat(face) },
  { id: 'seaside', label: 'The seaside', lines: flat(seaside) },
  { id: 'meadow', label: 'A meadow with a rainbow', lines: flat(meadow) },
  { id: 'fish-bowl', label: 'A fish bowl to fill', lines: flat(bowl) },
];
