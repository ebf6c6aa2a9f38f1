import { PALETTE, tones } from '@splodge/view';
import { at, disc, dots, flat, gleam, line, rod, shape } from './marks';

// What no shelf has a picture of. Each is drawn round (0, 0), and an animal faces right.

const { pink, cream, ink, slate, steel, teal, orange, green, brown } = PALETTE;
const [GINGER, TAN, FEATHER, ANT] = ['#f59a45', '#d0904e', '#a9b4d4', '#7a2f1f'];

/** Its smoke leans to the right. */
export const snuffedCandle: string =
  line('M0-24c-3-9 9-9 8-16s9-9 15-7 8-3 6-8', steel, 7, 0.6) +
  line('M0-24c-3-9 9-9 8-16s9-9 15-7 8-3 6-8', slate, 2.4) +
  line('M0-14v-8', ink, 2.4) +
  shape(pink, 'M-10-13q10-5 20 0v42q-10 5-20 0z') +
  line('M-8 2l16-10M-8 14l16-10M-8 26l16-10', cream, 4.5) +
  flat(disc(0, -13, 9, 2.5), tones(pink).light);

export const flyingPigeon: string =
  shape(tones(FEATHER).shade, 'M4-2Q2-24 14-36q3 6 1 10 4 2 1 8 3 4-3 14z') +
  line('M-4 12l-7 8M2 13l-5 8', pink, 2.4) +
  shape(FEATHER, 'M-14 0l-20 1q-2 7 3 12l19-4z', disc(0, 3, 19, 11), disc(19, -6, 8.5)) +
  line('M-32 3q-1 5 2 8', slate, 3.5) +
  line('M11-3q4 7 13 6', teal, 4) +
  line('M9 1q4 7 12 6', PALETTE.purple, 3) +
  shape(tones(FEATHER).light, 'M6 1Q4-24-20-35q-3 6 1 10-5 3 0 8-3 4 2 8-1 8 12 11z') +
  line('M-15-22l7 5M-14-13l7 3', slate, 2.2) +
  shape(orange, 'M27-8l7 2.5-7 2.5z') +
  flat(disc(21, -8, 3.2), '#fff') +
  flat(disc(21.5, -8, 1.8), ink);

export const fly: string =
  line('M-5 5l-4 7M0 6v7M4 5l4 7', ink, 1.4) +
  shape('#4c5670', disc(-3, 0, 10, 6.5), disc(9, -1, 5.5)) +
  line('M-8-4q-2 4 0 8M-3-5q-2 5 0 10', teal, 1.6) +
  shape('#e9f6fb', 'M3-4Q-6-22-14-15T3-4z', 'M3-4Q5-22-3-20T3-4z') +
  dots(PALETTE.red, [10.5, -2.5, 3]) +
  flat(disc(9.6, -3.6, 1), '#fff');

export const ant: string =
  line('M-1 1l-7 4-2 5M0 1l-1 9M1 1l5 4 2 5M9-7q0-6 5-7M7-7q-2-5 1-8', tones(ANT).outline, 1.5) +
  shape(ANT, disc(-10, -1, 6.5, 4.8), disc(0, -1, 3.6, 2.8), disc(8, -4, 4.4)) +
  flat(disc(9.4, -4.6, 1.9), '#fff') +
  flat(disc(10, -4.6, 1), ink) +
  line('M-13-2.5q2-2 4-1.5', '#fffdf4', 1.2, 0.6);

export const pawPrint = (colour: string): string =>
  flat(
    disc(-1, 0, 4.4, 5) +
      [
        [4, -6],
        [7, -2.2],
        [7, 2.2],
        [4, 6],
      ]
        .map(([x, y]) => disc(x, y, 2.2, 1.9))
        .join(''),
    colour,
  );

/** A running body, for a pet's shelf portrait to be the head of. That goes at about (22, −8). */
function body(coat: string, tail: string, marks: string): string {
  return (
    rod(tail, coat, 5) +
    rod('M-12 6l-8 11-7 1', tones(coat).shade, 6) +
    rod('M8 6l3 13', tones(coat).shade, 6) +
    rod('M-15 3l-13 7-7-2', coat, 6.5) +
    shape(coat, disc(-2, 0, 23, 12)) +
    dots(cream, [-35, 8, 3.6], [-27, 18, 3.6], [11.5, 19, 3.6]) +
    marks
  );
}
export const catBody: string = body(
  GINGER,
  'M-22-4q-12-4-9-14t-6-10',
  line('M-15-9l2 7M-8-11l1 8M-1-11v7', '#d9682a', 2.8),
);
export const dogBody: string = body(
  TAN,
  'M-22-4q-8-3-10-13',
  flat(disc(-8, -4, 9, 6), tones(brown).base),
);

export const sleepingCat: string =
  shape(GINGER, disc(8, 0, 31, 20)) +
  line('M6-18l-2 9M15-18l-3 9M24-15l-4 8M32-9l-6 6', '#d9682a', 3) +
  rod('M35 6q2 16-32 13', GINGER, 7) +
  shape(GINGER, 'M-32-4l-2-17 14 8zM-4-4l1-17-13 8z', disc(-18, 3, 18, 14.5)) +
  flat('M-31-9l-1-8 7 4zM-5-9l.5-8-7 4z', pink) +
  flat(disc(-18, 10, 9, 6), cream) +
  line('M-30 2q4 4 8 0M-14 2q4 4 8 0M-18 9q-1 4-4 2M-18 9q1 4 4 2', ink, 1.7) +
  flat('M-20.5 6.5h5l-2.5 3z', pink);

export const snores: string = line('M0 0h7l-7 8h7M11-16h10l-10 11h10', PALETTE.purple, 2.8);

export const sprout = (height: number): string =>
  rod(`M0 0q-3 ${-height / 2} 0 ${-height}`, '#b9e08a', 2.2) +
  at(0, -height, 1, 0, shape(green, 'M0 0q-2-12-14-9 1 11 14 9zM0 0q2-12 14-9-1 11-14 9z'));

const DOUGH = '#f3dcae';
export const loaf = (rx: number, ry: number): string =>
  shape(
    DOUGH,
    `M${-0.85 * rx} 0C${-1.35 * rx} ${-1.35 * ry} ${1.35 * rx} ${-1.35 * ry} ${0.85 * rx} 0q${-0.85 * rx} 5 ${-1.7 * rx} 0z`,
  ) +
  flat(
    [
      [-0.3, -0.4],
      [0.25, -0.62],
      [0.45, -0.25],
    ]
      .map(([x, y]) => disc(x * rx, y * ry, rx / 16))
      .join(''),
    tones(DOUGH).shade,
  ) +
  gleam(`M${-0.65 * rx} ${-0.55 * ry}q${0.12 * rx} ${-0.28 * ry} ${0.45 * rx} ${-0.32 * ry}`);

/** A bank of powder from the top of a card to the bottom. */
export const bank = (colour: string): string =>
  shape(colour, ...[-34, -22, -10, 2, 14, 26, 36].map((y, n) => disc(n % 2 ? 2 : -1, y, 9.5, 9)));
