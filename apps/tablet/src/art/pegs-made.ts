// Pictures for pegs: toys, and other things that are made.
import { type Art, PALETTE, tones } from '@splodge/view';
import { block, disc, flat, gleam, icon, line, painted, rod, turned } from './gouache';

const { red, orange, yellow, green, teal, blue, purple, pink, brown, wood, steel, slate, cream } =
  PALETTE;
const glass = tones(blue).light;

const wheel = (x: number, y: number, r: number): string =>
  painted(disc(x, y, r), slate, flat(disc(x, y, 0.4 * r), cream), 1);

export const boat: Art = icon(
  painted('M30 5v34H9z', '#ffffff', '', 1.5),
  painted('M35 12v27h19z', red, '', 1.5),
  painted('M5 43h54q-4 14-14 14H19Q9 57 5 43z', blue, gleam('M13 47.5h14', 2), 2),
);

export const car: Art = icon(
  painted(
    'M4 37q0-7 9-9l6-11q2-3 6-3h13q4 0 6 3l6 11q10 2 10 9v7q0 3-3 3H7q-3 0-3-3z',
    blue,
    flat('M23 19h7v10H18zM34 19h6l5 10H34z', '#e4f4fb') + flat(disc(57, 36, 3), yellow),
  ),
  wheel(18, 47, 7.5),
  wheel(46, 47, 7.5),
);

export const train: Art = icon(
  painted('M43 12h12l-2 16h-8z', slate, '', 1.5),
  painted(block(24, 26, 36, 20, 6), green, line('M38 26v20M48 26v20', yellow, 2), 2),
  painted(block(7, 13, 22, 33, 2), red, flat(block(12, 19, 11, 10, 2), '#e4f4fb'), 2),
  painted(block(4, 9, 28, 6, 3), slate, '', 1),
  wheel(18, 48, 9),
  wheel(37, 51, 6),
  wheel(52, 51, 6),
);

export const rocket: Art = icon(
  turned(
    38,
    32,
    32,
    painted('M26 48h12q2 9-6 17-8-8-6-17z', orange, flat(disc(32, 51, 3, 6), yellow), 1),
    painted('M23 30q-11 8-10 22l12-6h14l12 6q1-14-10-22z', red, '', 1.5),
    painted(
      'M32-1c13 11 14 32 8 49H24c-6-17-5-38 8-49z',
      '#e8edf3',
      flat('M18-2h28v15q-14-4-28 0z', red),
      2,
    ),
    painted(disc(32, 25, 5.5), glass, '', 1),
  ),
);

export const balloon: Art = icon(
  line('M32 48q-6 5 0 8t-2 6', slate, 1.8),
  painted('M32 42l5 8H27z', purple, '', 1),
  painted(
    'M32 3c11 0 18 8 18 18S41 44 32 44 14 31 14 21 21 3 32 3z',
    purple,
    gleam('M20 20q1-9 9-11'),
  ),
);

export const kite: Art = icon(
  line('M25 45q-2 8-9 6T5 59', slate, 1.8),
  painted('M12 45l8 12 3-8-14 5z', pink, '', 1),
  painted(
    'M52 4l5 28-33 13 1-35z',
    teal,
    flat('M52 4 42 21 25 10zM24 45l18-24 15 11z', yellow),
    1.5,
  ),
);

export const house: Art = icon(
  painted(block(42, 9, 8, 16, 1), brown, '', 1),
  painted(block(12, 28, 40, 30, 2), '#fbe3a6', '', 2),
  painted('M32 5l27 24q2 3-2 3H7q-4 0-2-3z', red, gleam('M17 25l13-12', 2), 2),
  painted('M18 58V45a6 6 0 0 1 12 0v13z', teal, '', 1),
  painted(block(36, 38, 10, 10, 1), glass, '', 1),
);

export const umbrella: Art = icon(
  rod('M32 5v47a6 6 0 0 1-12 0', brown, 2.8),
  painted(
    'M4 35C5 18 17 9 32 9s27 9 28 26q-9-7-19 0-9-7-18 0-10-7-19 0z',
    teal,
    flat('M32 8q-10 9-9 28h18q1-19-9-28z', cream, 0.85),
  ),
);

export const heart: Art = icon(
  painted(
    'M32 19C38 4 59 7 59 25c0 14-16 24-27 32C21 49 5 39 5 25 5 7 26 4 32 19z',
    '#ee5a8f',
    gleam('M12 25q0-8 8-9'),
  ),
);

export const crown: Art = icon(
  painted(
    'M6 20l14 12 12-19 12 19 14-12-5 30q-1 3-4 3H15q-3 0-4-3z',
    yellow,
    flat(disc(32, 43, 4.5), red) + flat(disc(19, 44, 3), blue) + flat(disc(45, 44, 3), blue),
  ),
  ...[disc(7, 19, 4), disc(32, 12, 4), disc(57, 19, 4)].map((ball) => painted(ball, red, '', 1)),
);

export const iceCream: Art = icon(
  painted(
    'M19 31h26L34 60q-2 3-4 0z',
    wood,
    line('M22 36l15 14M31 33l10 9M42 36 27 50M33 33l-10 9', brown, 1.3),
    2,
  ),
  painted(
    'M17 23C14-2 50-2 47 23c7 8-2 14-8 10q-7 6-14 0c-6 4-15-2-8-10z',
    pink,
    gleam('M22 17q1-6 7-7'),
    2,
  ),
);

export const key: Art = icon(
  turned(
    -42,
    32,
    32,
    painted('M22 28h36q2 0 2 2v15h-7v-8h-5v6h-7v-6H22z', steel, '', 1.5),
    painted(disc(16, 32, 14), steel, gleam('M7 28q2-5 7-6', 2), 2),
    painted(disc(14, 32, 5), cream, '', 0),
  ),
);
