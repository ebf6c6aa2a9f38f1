import { type Art, blend, PALETTE, type Shelf, tones } from '@splodge/view';
import { msg } from '../language';
import { block, disc, flat, gleam, icon, line, painted, rod, turned } from './gouache';

const { red, orange, yellow, green, teal, blue, purple, pink, wood, steel, cream, ink } = PALETTE;

const dab = (x: number, y: number, colour: string): string =>
  painted(disc(x, y, 5.6, 5.2), colour, gleam(`M${x - 2.6} ${y - 1}q.6-1.6 2.2-1.8`, 1.6), 1.4);

const palette = icon(
  painted(
    `M33 7C17 7 4 18 4 33c0 14 11 24 25 24 7 0 9-4 8-8-1-5 2-8 7-7 9 2 16-2 16-12C60 16 48 7 33 7z${disc(26, 46, 3.8, 3.4)}`,
    blend(wood, cream, 0.5),
  ),
  flat(disc(26, 46, 3, 2.6), tones(wood).shade),
  dab(14.5, 34, green),
  dab(21, 20.5, yellow),
  dab(35.5, 17, red),
  dab(48.5, 27.5, purple),
);

const bowl = icon(
  rod('M36 32 51 10', wood, 4.4),
  painted('M10 31c-1-8 7-10 10-8 2-8 14-9 17-2 5-3 15 0 16 10z', cream, '', 2),
  painted(block(21, 51, 22, 7, 3), red, '', 1.5),
  painted(
    'M6 31h52c0 15-11 23-26 23S6 46 6 31z',
    red,
    [16, 27, 38, 48].map((x, at) => flat(disc(x, at % 3 ? 45 : 41, 2.7), cream)).join(''),
  ),
  painted(block(4, 28, 56, 7, 3.5), tones(red).light, '', 1.5),
);

const star = 'M21 35.5l2.5 5 5.5.8-4 3.9.9 5.5-4.9-2.6-4.9 2.6.9-5.5-4-3.9 5.5-.8z';
const blocks = icon(
  painted(block(7, 30, 28, 28, 4), red, flat(star, cream) + line(star, cream, 1.5)),
  turned(
    -7,
    22,
    22,
    painted(
      'M19.5 7.5q2.5-3.5 5 0l12 17.5q2 4-2.5 4H10q-4.5 0-2.5-4z',
      yellow,
      gleam('M15 22l6-9'),
    ),
  ),
  painted(
    disc(45, 43.5, 14.5),
    blue,
    line('M29 49q18-1 27-18', cream, 6.5) + gleam('M36 39q2-5 7-6'),
  ),
);

const eye = (x: number): string =>
  flat(disc(x, 34, 3, 3.6), ink) + flat(disc(x - 1, 32.6, 1.2), '#fff');
const cat = icon(
  painted(
    'M10 26Q7 14 11 7q9 1 14 8 7-2 14 0 5-7 14-8 4 7 1 19 4 6 4 13 0 17-26 17T6 39q0-7 4-13z',
    orange,
    flat(
      'M13.5 12q5 1 8 5.5-5 2-8 5.5-1.5-6 0-11zM50.5 12q-5 1-8 5.5 5 2 8 5.5 1.5-6 0-11z',
      tones(pink).light,
    ) +
      line('M32 15v8M26.5 16l1 5M37.5 16l-1 5', tones(orange).shade, 2.4) +
      flat(disc(32, 46, 13, 9), cream),
  ),
  eye(21.5),
  eye(42.5),
  flat('M28.5 39.5q3.5-1.5 7 0-1 4-3.5 4t-3.5-4z', tones(pink).shade),
  line('M32 43q-1 5.5-6 3.5M32 43q1 5.5 6 3.5', tones(orange).outline, 1.7),
  line('M15 41l-12-2M15 45l-11 3M49 41l12-2M49 45l11 3', tones(orange).outline, 1.5),
);

const toolbox = icon(
  turned(
    -14,
    20,
    30,
    rod('M20 34V15', wood, 4.5),
    painted(block(9, 7, 22, 10, 3), steel, gleam('M13 10.5h8', 2), 2),
  ),
  turned(
    16,
    44,
    30,
    rod('M44 34V19', steel, 4.5),
    painted('M40 5.5v7q4 3 8 0v-7a9 9 0 1 1-8 0z', steel, '', 2),
  ),
  painted(block(7, 34, 50, 24, 5), red, gleam('M12 47v5')),
  painted(block(4, 30, 56, 11, 4), red, gleam('M9 34h12', 2.2), 2),
  painted(block(27, 36, 10, 11, 3), yellow, '', 1.6),
);

const blade = (degrees: number): string =>
  turned(
    degrees,
    28,
    33,
    painted('M25 38V17q0-9 4-13 3 12 2.5 34z', '#dde5ee', '', 1.2),
    rod(`M28 36v7${disc(28, 50.5, 6, 7)}`, red, 3.4),
  );
const scissors = icon(
  painted(
    'M50 44c-15-9-12-20-5.5-19.5q4 .4 5.5 4 1.5-3.6 5.5-4c6.5-.5 9.5 10.5-5.5 19.5z',
    purple,
    '',
    1.6,
  ),
  blade(-22),
  blade(22),
  flat(disc(28, 33, 1.8), ink),
);

const cupcake = icon(
  painted(
    'M13 36h38l-5 20q-.5 3-4 3H22q-3.5 0-4-3z',
    teal,
    line('M23 40l2 18M32 40v18M41 40l-2 18', tones(teal).outline, 1.5, 0.5),
  ),
  painted(
    'M12 40c-7-2-5-12 2-13 0-8 7-12 18-12s18 4 18 12c7 1 9 11 2 13-4 1-6-1-7-2-3 4-7 4-9 1-3 3-8 3-10 0-3 3-6 2-7-1-1 1-3 3-7 2z',
    cream,
    line('M18 30l3-2M40 24l3 2', blue, 2.4) +
      line('M27 24l3 1M46 33l2-2', green, 2.4) +
      line('M32 32l3-1', red, 2.4),
  ),
  painted(disc(32, 11, 6.5), red, gleam('M29 10q.5-2 2.5-2.3', 1.6), 1.6),
);

const glass = icon(
  rod('M35 30l5-22 11-3', red, 3),
  painted(
    'M13 16h36l-4 39q-.5 4-4.5 4h-19q-4 0-4.5-4z',
    '#e6f5fa',
    flat('M10 26q10-3 21 0t21 0v36H10z', orange) +
      flat('M43 26h9v36H39z', tones(orange).shade) +
      gleam('M20 31l2 20'),
  ),
  rod('M36 25l2.5-11', red, 3),
);

const flask = icon(
  painted(
    'M26 12v13L10 51q-4 8 5 8h34q9 0 5-8L38 25V12z',
    '#e6f5fa',
    flat('M10 38q11-5 22-1t22-1v26H6z', green) +
      flat(disc(36, 48, 3.4) + disc(25, 51, 2.4), tones(green).light) +
      gleam('M21 41l-5 9'),
  ),
  painted(block(22, 8, 20, 6, 3), steel, '', 1.2),
  painted(disc(50, 17, 5.5), tones(green).light, '', 1.2),
  painted(disc(13, 21, 3.8), tones(green).light, '', 1.2),
);

export const SHELF_LOOKS: Readonly<Record<Shelf, { label: string; colour: string; art: Art }>> = {
  paints: { label: msg('Paints'), colour: blend(blue, cream, 0.18), art: palette },
  crafts: { label: msg('Crafts'), colour: blend(pink, cream, 0.1), art: scissors },
  kitchen: { label: msg('Kitchen'), colour: yellow, art: bowl },
  treats: { label: msg('Treats'), colour: blend(red, cream, 0.25), art: cupcake },
  drinks: { label: msg('Drinks'), colour: '#8fd4f7', art: glass },
  science: { label: msg('Science'), colour: blend(orange, cream, 0.15), art: flask },
  toys: { label: msg('Toys'), colour: blend(green, cream, 0.15), art: blocks },
  animals: { label: msg('Animals'), colour: blend(purple, cream, 0.25), art: cat },
  workshop: { label: msg('Workshop'), colour: teal, art: toolbox },
};
