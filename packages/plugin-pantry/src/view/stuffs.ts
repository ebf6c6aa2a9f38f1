// What a child knows each material by: the stuff itself, in a square of 64.
import { type Art, art, fitted, gouache, heapSvg, PALETTE, puddleSvg, tones } from '@splodge/view';
import { glint, stroke } from './marks';

const { red, orange, yellow, green, teal, blue, purple, pink, wood, steel, slate } = PALETTE;
const white = '#fffefb';

const icon = (...parts: string[]): Art => art([0, 0, 64, 64], parts.join(''));
const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
const flat = (path: string, colour: string): string => `<path d="${path}" fill="${colour}"/>`;
const rod = (path: string, colour: string, width: number): string =>
  stroke(path, tones(colour).outline, width + 3.2) + stroke(path, colour, width);
const put = (x: number, y: number, degrees: number, svg: string, scale = 1): string =>
  `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${svg}</g>`;
const gleam = (path: string): string => glint(path, 2.4);
const bubble = (x: number, y: number, r: number, colour = '#dff3fd'): string =>
  gouache(
    oval(x, y, r),
    colour,
    glint(`M${x - 0.55 * r} ${y}q0-${0.5 * r} ${0.5 * r}-${0.55 * r}`, 0.25 * r),
    0.2 * r,
  );
const sparkle = (x: number, y: number, scale: number, colour: string): string =>
  put(
    x,
    y,
    0,
    gouache('M0-10q1.5 8.5 10 10-8.5 1.5-10 10-1.5-8.5-10-10 8.5-1.5 10-10z', colour, '', 1),
    scale,
  );
const specks = (colour: string, width: number): string =>
  stroke(
    'M31 32h0M25 39h0M37 38h0M31 44h0M19 47h0M43 46h0M25 52h0M37 52h0M13 54h0M49 53h0M31 57h0',
    colour,
    width,
  );

const CUBE = gouache(
  'M0-14l14 6v15l-14 7-14-7v-15z',
  white,
  flat('M0-2l15-6v16l-15 7z', '#d9dcea') +
    flat('M0-2l-15-6v16l15 7z', '#f0f2f8') +
    stroke('M-9 0h0M-5 6h0M6 2h0M9 5h0M-3-8h0M4-7h0', '#a9b3c8', 1.4),
  0,
);
const PEANUT = gouache(
  'M0-13c8 0 8 8 5 12 5 6 3 14-5 14s-10-8-5-14c-3-4-3-12 5-12z',
  '#ecc283',
  stroke('M-2-8v2M2-6v2M-3 3v2M2 4v2M0 8v1', '#9a6a2e', 1.3),
  1.5,
);
const BEAN = gouache(
  oval(0, 0, 8, 11.5),
  '#744427',
  stroke('M0-11q-4 6 0 11t0 11', '#e3c39b', 1.8),
  2,
);
const MINT = gouache(
  oval(0, 0, 14),
  white,
  [0, 72, 144, 216, 288]
    .map((degrees) => put(0, 0, degrees, flat('M0 0q-2-9 3-15l8 4q-9 2-11 11z', '#3fc48a')))
    .join(''),
  2,
);
const STICK = gouache(
  'M-5-24q5-4 10 0v48q-5 3-10 0z',
  '#b8672f',
  stroke('M1-22v46M-2-21q2-3 4 0', '#6d3618', 1.4),
  1.6,
);
const BREAD = gouache(
  'M10 28c-11-6-4-22 22-22s33 16 22 22v27q0 4-4 4H14q-4 0-4-4z',
  '#d9953f',
  flat('M14 26c-9-6 0-16 18-16s27 10 18 16v29H14z', '#fbe7bd'),
);
const SPRINKLE_COLOURS = [red, yellow, blue, pink, green, purple, orange];
// biome-ignore format: x, y and degrees of each
const SPRINKLES = [[13, 13, 30], [33, 9, -15], [52, 15, 65], [22, 27, -55], [42, 28, 20], [8, 39, 80], [56, 38, -50], [31, 43, 75], [15, 55, -20], [46, 54, 25]];

/** Bleach comes in a shape that no drink does. It stands about (0, 0), as every vessel does. */
export const JUG: Art = art(
  [-24, -33, 48, 66],
  gouache('M-7-30H7v9H-7z', red, '', 1.4) +
    gouache(
      'M-6-21H6l13 8q3 2 3 6v32q0 5-5 5h-32q-5 0-5-5V-2q0-10 14-19zM7-11v8q0 2 2 2h6v-6z',
      yellow,
      flat('M-23 5h48v18h-48z', blue),
    ) +
    sparkle(0, 14, 0.8, white),
);

// biome-ignore format: a row for each picture
export const STUFFS: Readonly<Record<string, Art>> = {
  glitter: icon(heapSvg('#f2b824', specks('#fffbe0', 2.6) + put(3, -3, 0, specks('#c2781a', 1.8))), sparkle(14, 19, 1.15, '#ffe45c'), sparkle(47, 15, 1.3, '#f9a9e0'), sparkle(30, 9, 0.6, '#8fd4f7'), sparkle(56, 36, 0.6, '#ffe45c')),
  salt: icon(put(-2, 17, 0, heapSvg(white, specks('#9fb2cc', 2.4)), 0.72), stroke('M19 27h0M23 31h0M17 33h0', '#8a9ab3', 2.4), put(39, 19, -118, gouache('M-10-9l-3 26q0 5 5 5h16q5 0 5-5l-3-26z', '#dff0f8', flat('M-14-9h20l8 22v9h-6z', white)) + gouache('M-11-9q0-11 11-11t11 11z', steel, stroke('M-5-13h0M0-16h0M5-13h0', slate, 2.2), 1.6))),
  sugar: icon(put(17, 45, 0, CUBE), put(47, 45, 0, CUBE), put(32, 21, 0, CUBE)),
  dough: icon(gouache(oval(32, 49, 30, 11), wood), gouache('M9 42c-2-17 9-28 23-28s25 10 23 28c-1 12-45 12-46 0z', '#f6e3bb', stroke('M24 23q1 6 5 10M33 20q1 6 5 10M42 22q1 5 4 8', '#c9a870', 2) + gleam('M15 35q0-7 4-11'))),
  batter: icon(rod('M46 47l14-9', slate, 4.5), gouache(oval(27, 49, 25, 12), slate), gouache(oval(26, 48, 17, 7), '#f8e3a2', '', 1.6), rod('M21 17q-3 10-1 28', '#f8e3a2', 3.5), stroke('M17 46.500h8', '#f8e3a2', 3), rod('M40 13L59 5', steel, 2.6), gouache('M18 15l24-7c5 18-19 25-24 7z', steel, gleam('M25 19q2 3 5 3'), 2)),
  cinnamon: icon(put(0, 15, 0, heapSvg('#c47a3e', specks('#8a4a20', 1.6)), 0.75), put(37, 28, 38, STICK), put(45, 33, 38, STICK), stroke('M33 25l16 12', red, 3)),
  cheese: icon(gouache('M3 32L41 9q15 4 20 17v26L3 57z', '#fbc93d', flat('M3 32L41 8q17 4 21 18z', '#fee07a') + stroke('M3 32l58-6', '#c99a26', 1.4) + flat(oval(16, 44, 5.5) + oval(34, 37, 4) + oval(48, 43, 6) + oval(31, 54, 4.5) + oval(40, 19, 5, 2.6), '#dd9a1c'), 2)),
  'peanut-butter': icon(put(-2, -3, 0, BREAD + gouache('M17 25q-4-11 15-11t15 11v24q0 4-4 4H21q-4 0-4-4z', '#c6873c', stroke('M22 26q8-7 19-3M21 35q9-6 20-2M22 44q6-4 12-3', '#e3ad66', 2), 2), 0.92), put(50, 43, 25, PEANUT, 1.4)),
  jam: icon(BREAD, gouache('M18 24c2-9 10-6 15-8s14 1 12 9 4 10 1 17-6 3-8 8-7 1-11-1-11-1-9-9-2-10 0-16z', '#d01845', stroke('M28 29h0M38 26h0M34 36h0M25 40h0M40 39h0', '#ffc9a0', 1.8) + gleam('M23 25q1-3 5-4'), 2)),
  'whipped-cream': icon(gouache('M5 49q0-10 12-11h30q12 1 12 11 0 11-27 11T5 49z', white), gouache('M13 35q0-9 10-10h18q11 1 10 10c-1 12-36 14-38 0z', white), gouache('M21 23c0-9 12-9 12-19 10 4 13 12 10 19-3 8-21 9-22 0z', white, '', 2.4), gouache(oval(48, 29, 8), red, gleam('M44 28q1-3 3-3'), 2), stroke('M48 22q1-7 7-10', green, 2)),
  sprinkles: icon(...SPRINKLES.map(([x, y, degrees], at) => put(x, y, degrees, rod('M-4.5 0h9', SPRINKLE_COLOURS[at % 7], 4.2)))),
  sherbet: icon(rod('M44 20l-8 20', white, 2), gouache(oval(46, 16, 13), red, stroke('M46 16q3-3 4 1t-6 4-4-9 13-2', white, 2.2)), heapSvg('#ffb3d1', specks('#fff3a0', 2.6))),
  coffee: icon(puddleSvg('#4a2a16'), put(17, 35, -30, BEAN, 1.1), put(46, 36, 35, BEAN, 1.1), put(32, 14, 75, BEAN, 1.1)),
  juice: icon(gouache(oval(47, 16, 13), orange, flat(oval(47, 16, 9.5), '#ffc25c') + stroke('M47 7v18M38 16h18M41 10l12 12M53 10l-12 12', '#fff3d0', 1.2), 1), gouache('M10 16h36l-4 41q0 4-4 4H18q-4 0-4-4z', '#e6f5fa', flat('M8 25h40v38H8z', '#ffa01f') + flat('M40 25h8v38H36z', '#e8841c') + gleam('M17 31l2 21'))),
  'lemon-juice': icon(put(32, 22, 15, gouache('M-23 4c0-13 9-19 19-20q4-5 8 0c10 1 19 7 19 20z', '#ffe030', gleam('M-15-4q3-5 8-7')) + gouache(oval(0, 4, 23, 10), '#fffbd8', flat(oval(0, 4, 19, 7.4), '#ffe95c') + stroke('M0-4v16M-19 4h38M-13-2l26 12M13-2l-26 12', '#fffbd8', 1.4), 0)), gouache('M25 41c4 6 7 9 7 13a7 7 0 0 1-14 0c0-4 3-7 7-13zM41 42c3 4 4 5 4 8a4 4 0 0 1-8 0c0-3 1-4 4-8z', '#ffe95c', '', 1.4)),
  mints: icon(gouache('M32 26q-16-3-15-20 16 2 15 20zM32 26q0-20 19-22 1 20-19 22z', green, stroke('M32 26l-9-13M32 26l13-16', '#2b6a34', 1.2), 1.4), put(17, 41, 0, MINT), put(46, 45, 30, MINT, 1.1)),
  'baking-soda': icon(heapSvg(white, specks('#c3cbe0', 1.6)), gouache('M21 33q-4-7 3-9 1-7 8-5 8-2 9 5 7 3 2 9 1 8-4 6-2 9-6 1-4 5-6-1-6 2-6-6z', '#ffb199', '', 1.6), bubble(15, 17, 4.5, '#ffd3c4'), bubble(32, 8, 5.5, '#ffd3c4'), bubble(49, 15, 4, '#ffd3c4')),
  'dish-soap': icon(puddleSvg('#3fd6a0'), bubble(18, 39, 11), bubble(44, 38, 13), bubble(29, 22, 12), bubble(51, 12, 6.5), bubble(10, 13, 5)),
  yeast: icon(gouache('M28 52V24c-9-3-4-17 14-17s23 14 14 17v25q0 3-3 3z', '#d9953f', stroke('M34 13l3 5M42 11l3 6M50 13l2 5', '#fbe7bd', 2)), put(-2, 7, 0, heapSvg('#d3b17c', specks('#8f6a38', 2.6) + put(3, -3, 0, specks('#f3e0b8', 2.2))), 0.9)),
  slime: icon(gouache('M6 22C4 8 18 3 31 4s29 3 27 18c-1 6-3 8-3 14s3 12-2 12-3-9-5-14-6-3-7 3 5 24-5 24-4-17-6-23-6-5-7 1 2 14-5 14-2-14-5-19-6-5-7-12z', '#58dc2a', flat(oval(42, 17, 4) + oval(30, 22, 2.6) + oval(36, 52, 2), '#b4f58e') + gleam('M12 19q1-7 10-9'))),
  toothpaste: icon(put(31, 36, -18, gouache('M-30 9h30q5 3 30 0 4 4 0 8-20-2-30 0h-30q-3-4 0-8z', blue, '', 1.6) + gouache('M-28-4h27V9h-27z', white, stroke('M-22-4V9M-17-4V9M-12-4V9M-7-4V9', steel, 1.2), 0) + gouache('M-27-4c-7-7 1-16 11-13s13 1 17-6c8 11 3 20-7 19z', white, stroke('M-31-9q7-6 16-2t19-7', teal, 3.6), 1.6), 0.93)),
  mud: icon(gouache('M22 5h19v27q14 2 14 14v6H22z', yellow, stroke('M22 11h19', '#d9a520', 2) + gleam('M27 17v14')), gouache('M3 53c0-6 7-6 9-8s-5-9-1-10 5 8 10 8 5-4 9-3 5 5 10 4 9-3 12-1 3-6 7-5-3 7-1 10 4 3 3 7c-2 9-58 9-58-2z', '#7a5535', gleam('M10 52q2-2 6-3')), gouache(oval(9, 25, 3) + oval(55, 27, 2.6), '#7a5535', '', 1)),
  bleach: icon(gouache('M13 24q7 6 14 0l12 8-5 8-3-2v23H9V38l-3 2-5-8z', purple, flat('M14 42c-1-6 5-5 7-7s6 1 5 5 4 5 2 8-2 8-7 6-9 1-8-4 2-4 1-8z', white), 2), fitted(JUG, 43, 17, 36, -70), gouache('M21 11c2 3 3.5 5 3.5 7a3.5 3.5 0 0 1-7 0c0-2 1.5-4 3.5-7z', '#dff3fd', '', 1), sparkle(50, 51, 0.9, white)),
  sand: icon(stroke('M32 18V4', PALETTE.brown, 1.8), gouache('M32 3l13 4-13 5z', red, '', 1), gouache('M8 54l2-26h5v4h4v-4h3V17h5v4h3v-4h4v4h3v-4h5v11h3v4h4v-4h5l2 26q6 2 6 4-30 6-60 0 0-2 6-4z', '#e8c27c', flat('M26 58V47a6 6 0 0 1 12 0v11z', '#a8783c') + stroke('M15 40h0M19 48h0M48 41h0M45 50h0M29 29h0M36 33h0', '#b58a48', 1.8))),
};
