// Pictures for pegs: animals.
import { type Art, PALETTE, tones } from '@splodge/view';
import { disc, flat, gleam, icon, line, painted, rod } from './gouache';

const { red, orange, yellow, green, blue, purple, pink, brown, wood, steel, cream, ink } = PALETTE;

const eye = (x: number, y: number, r = 2.4): string =>
  flat(disc(x, y, r), ink) + flat(disc(x - 0.3 * r, y - 0.35 * r, 0.35 * r), '#fff');
/** A part on the left, and its mirror image on the right. */
const pair = (part: string): string => `${part}<g transform="matrix(-1 0 0 1 64 0)">${part}</g>`;

export const fish: Art = icon(
  painted('M42 32l16-14q4 14 0 28zM22 19q8-13 17 3z', orange, '', 1.5),
  painted(
    'M4 32c9-20 33-20 44 0-11 20-35 20-44 0z',
    orange,
    line('M25 15q6 17 0 34M37 18q4 14 0 28', cream, 4),
  ),
  eye(15, 29),
);

export const duck: Art = icon(
  painted('M14 17q-12 0-10 5t11 3z', orange, '', 1),
  painted(
    'M17 30C5 16 18 3 29 8c8 4 9 15 3 22q15 5 26-4c5 19-6 31-26 31C10 57 5 39 17 30z',
    yellow,
    line('M26 41q8 13 21-1', tones(yellow).outline, 1.8, 0.7),
  ),
  eye(21, 17),
);

export const cat: Art = icon(
  painted(
    'M10 28 9 8q14 2 17 9h12q3-7 17-9l-1 20c9 18-4 29-22 29S1 46 10 28z',
    '#8d93a8',
    pair(flat('M13 13l8 6-8 5z', pink)),
  ),
  pair(
    flat(disc(22, 34, 4.5), '#d8ec7a') +
      flat(disc(22, 34, 1.8, 3.6), ink) +
      line('M18 43 2 41M18 47 4 51', ink, 1.3),
  ),
  flat('M28 40h8l-4 5z', pink),
  line('M25 48q5 3 7-3 2 6 7 3', ink, 1.6),
);

export const rabbit: Art = icon(
  pair(painted('M22 32C8 8 16 1 21 2q10 3 9 29z', '#ffffff', line('M21 9q0 9 4 18', pink, 4), 1.2)),
  painted(disc(32, 44, 19, 16.5), '#ffffff', '', 2),
  pair(eye(24, 41) + flat(disc(19, 48, 3.2), pink, 0.6)),
  flat('M29 45h6l-3 4z', pink),
  line('M27 52q4 2 5-3 1 5 5 3', ink, 1.5),
);

export const frog: Art = icon(
  painted('M10 28C4 8 28 4 29 21h6C36 4 60 8 54 28c13 14 1 27-22 27S-3 42 10 28z', green),
  pair(flat(disc(19, 21, 6), cream) + eye(19.5, 21, 3.2) + flat(disc(12, 40, 3.4), pink, 0.8)),
  line('M18 39q14 13 28 0', tones(green).outline, 2.4),
);

export const butterfly: Art = icon(
  pair(
    painted('M31 33C10 29 3 50 14 55q13 5 17-15z', pink, flat(disc(18, 46, 3.4), cream), 1.5) +
      painted('M31 28C22 6 3 7 4 20q1 17 27 15z', blue, flat(disc(15, 21, 4.6), yellow), 1.5) +
      line('M31 20q-1-9-6-12', ink, 1.8),
  ),
  rod('M32 21v24', purple, 4.4),
);

export const ladybird: Art = icon(
  pair(line('M27 10q-2-5-7-6M12 27l-7-4M10 39H3M14 50l-6 5', ink, 2.2)),
  painted(disc(32, 17, 12, 10), ink, pair(flat(disc(27, 13, 2.2), cream)), 1),
  painted(
    disc(32, 38, 22, 21),
    red,
    line('M32 17v42', ink, 2) +
      pair(flat(disc(22, 29, 4) + disc(17, 41, 3.4) + disc(25, 49, 3.6), ink)),
  ),
);

export const snail: Art = icon(
  rod('M11 28 7 15M16 28l2-13', wood, 1.6),
  painted('M6 32c0-10 15-10 15 0v12h28q9 4 12 11H18Q6 55 6 42z', '#efcf94', '', 2),
  painted(
    disc(39, 31, 18),
    purple,
    line('M39 31q-5-4 1-6c10-1 10 14-1 14-13 0-14-19-1-20', cream, 2.4),
    2,
  ),
  eye(7, 14),
  eye(18, 14),
  line('M10 35q3 3 6 0', ink, 1.5),
);

export const owl: Art = icon(
  painted(
    'M12 5l11 7q9-3 18 0l11-7q3 14 3 30c0 16-10 24-23 24S9 51 9 35q0-16 3-30z',
    brown,
    flat(disc(32, 50, 13, 14), '#efcf94') +
      line('M25 46q3 4 6 0M33 46q3 4 6 0M29 52q3 4 6 0', brown, 1.5),
  ),
  pair(flat(disc(22.5, 25, 9), cream) + eye(23.5, 25, 4.2)),
  painted('M28 30h8l-4 9z', orange, '', 1),
);

export const whale: Art = icon(
  rod('M23 20q0-11-8-10M23 20q0-11 8-10', tones(blue).light, 2.4),
  painted(
    'M3 40c0-24 37-25 41-3 2 5 8 2 7-4q-8-3-7-11l9 4 8-5q2 9-4 12C57 49 45 56 26 56 10 56 3 50 3 40z',
    blue,
    flat('M0 45q24 8 42 3l-6 12H0z', tones(steel).light) + gleam('M10 33q3-6 10-7'),
  ),
  eye(17, 39),
);
