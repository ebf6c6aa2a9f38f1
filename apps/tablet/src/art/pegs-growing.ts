// Pictures for pegs: things that grow, and things in the sky.
import { type Art, PALETTE, tones } from '@splodge/view';
import { star } from './book';
import { block, disc, flat, gleam, icon, line, painted, rod, turned } from './gouache';

const { red, orange, yellow, green, blue, purple, pink, brown, cream, ink } = PALETTE;

const dots = (colour: string, r: number, ...points: [number, number][]): string =>
  points.map(([x, y]) => flat(disc(x, y, r), colour)).join('');
const round = (count: number, part: string, y = 32): string[] =>
  Array.from({ length: count }, (_, at) => turned((360 * at) / count, 32, y, part));

export const apple: Art = icon(
  rod('M32 20q0-8-4-12', brown, 2.6),
  painted(
    'M32 20c11-7 25-1 24 15-1 15-12 26-24 21C20 61 9 50 8 35 7 19 21 13 32 20z',
    red,
    gleam('M15 33q0-8 8-9'),
  ),
  painted('M34 15q3-11 16-9-3 12-16 9z', green, '', 1.5),
);

export const banana: Art = icon(
  painted(
    'M47 11l7 1c8 22-4 43-28 44-10 0-17-4-21-10l3-4c21 5 39-6 39-31z',
    yellow,
    line('M9 46q38 10 42-30', tones(yellow).shade, 1.8),
  ),
  painted(block(46, 5, 8, 8, 2), brown, '', 1),
  flat(disc(6.5, 44, 2.6), tones(brown).outline),
);

export const pear: Art = icon(
  rod('M32 14q0-6 4-9', brown, 2.6),
  painted(
    'M32 12c9 0 8 11 13 18 12 15 3 29-13 29S7 45 19 30c5-7 4-18 13-18z',
    '#a9cf4a',
    gleam('M19 43q1-6 6-11'),
  ),
);

export const cherries: Art = icon(
  rod('M18 38q6-19 19-29 0 18 8 32', green, 2),
  painted('M37 9q11-8 21 1-11 8-21-1z', green, '', 1.5),
  painted(disc(18, 44, 12), '#b8264f', gleam('M11 43q1-5 5-6')),
  painted(disc(45, 47, 12), '#b8264f', gleam('M38 46q1-5 5-6')),
);

export const carrot: Art = icon(
  turned(
    38,
    32,
    32,
    rod('M32 16V0M31 16 23 3M33 16l8-13', green, 3.6),
    painted(
      'M32 14q12 0 11 9-2 22-9 41-2 3-4 0-7-19-9-41-1-9 11-9z',
      orange,
      line('M22 28h8M41 37h-7M26 46h5', tones(orange).outline, 1.6, 0.6),
    ),
  ),
);

export const mushroom: Art = icon(
  painted('M25 32h14l3 20q0 7-10 7t-10-7z', cream, '', 2),
  painted(
    'M5 32C6 16 18 7 32 7s26 9 27 25q0 6-27 6T5 32z',
    red,
    dots(cream, 4.4, [19, 21], [36, 15], [48, 27], [30, 29]),
  ),
);

export const flower: Art = icon(
  ...round(6, painted(disc(32, 15, 9, 11), pink, '', 1.5)),
  painted(disc(32, 32, 9.5), yellow, gleam('M27 30q1-3 4-3', 2), 2),
);

export const tree: Art = icon(
  painted('M27 36h10l3 23H24z', brown, '', 2),
  painted(
    'M20 15c3-13 22-13 25 0 14 1 17 18 5 24-3 8-13 7-18 4-6 4-16 3-18-4C2 33 6 16 20 15z',
    green,
    gleam('M25 16q3-5 8-5') + dots(tones(green).light, 2.6, [19, 28], [33, 30], [44, 24]),
  ),
);

export const sun: Art = icon(
  ...round(10, rod('M32 4v6', orange, 3.2)),
  painted(
    disc(32, 32, 17),
    yellow,
    dots(ink, 1.9, [26, 29], [38, 29]) + line('M26 36q6 6 12 0', ink, 1.8),
  ),
);

export const moon: Art = icon(
  painted(disc(32, 32, 28), '#3f4a94', dots(cream, 1.6, [45, 18], [51, 31], [39, 28])),
  painted('M31 12a20.5 20.5 0 1 0 18 30A19 19 0 0 1 31 12z', '#fdf0b0', '', 1.5),
);

export const goldStar: Art = icon(painted(star(32, 34, 29), yellow, gleam('M22 28l6-1 3-8')));

export const rainbow: Art = icon(
  rod('M13.5 46v-6a18.5 19.5 0 0 1 37 0v6', red, 19),
  ...[orange, yellow, green, blue, purple].map((colour, at) => {
    const r = 23.2 - 3.15 * at;
    return line(`M${32 - r} 48v-8a${r} ${r + 1} 0 0 1 ${2 * r} 0v8`, colour, 3.4);
  }),
  ...[14, 50].map((x) =>
    painted(`M${x - 7} 57a6 6 0 0 1-1-11 8 7 0 0 1 16 0 6 6 0 0 1-1 11z`, '#ffffff', '', 1.5),
  ),
);
