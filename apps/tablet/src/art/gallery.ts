import { type Art, PALETTE, tones } from '@splodge/view';
import { block, disc, flat, gleam, icon, line, painted, rod, turned } from './gouache';

const { red, orange, yellow, green, blue, pink, brown, steel, ink } = PALETTE;

const landscape =
  flat(block(12, 22, 40, 28, 2), tones(blue).light) +
  flat(disc(42, 30, 5), yellow) +
  flat('M12 44q10-15 21-3 10-6 19 2v7H12z', green);

/** A heap of paintings. */
export const pictures: Art = icon(
  turned(11, 32, 32, painted(block(11, 9, 46, 36, 4), pink, '', 1.5)),
  turned(-6, 32, 36, painted(block(7, 17, 50, 38, 4), '#ffffff', landscape, 1.2)),
);

export const padlock: Art = icon(
  rod('M21 30v-9a11 11 0 0 1 22 0v9', steel, 4.5),
  painted(block(11, 28, 42, 30, 8), yellow, gleam('M17 42v-4q0-4 4-4')),
  flat(disc(32, 40, 4.2), ink),
  line('M32 41v8', ink, 4),
);

/** A brush at the end of its stroke: back to painting. */
export const backToPainting: Art = icon(
  rod('M14 55q12 4 21-1t20-1', blue, 5),
  turned(
    38,
    32,
    30,
    painted('M29 0q3-4 6 0l2.5 28h-11z', red, gleam('M30.5 6l-1 16', 1.8), 1.5),
    painted(block(26, 27, 12, 9, 2), steel, '', 1.5),
    painted('M26 36h12q5 11-6 21-11-10-6-21z', brown, flat('M22 45q10 4 20-1v16H22z', blue), 1.5),
  ),
);

export const flame: Art = icon(
  painted(
    'M33 5c2 13 18 19 18 35 0 11-8 18-19 18s-19-7-19-17c0-7 4-11 7-16q2 5 5 6c-1-10 1-19 8-26z',
    orange,
    flat('M32 33c2 6 9 9 9 15a9 8 0 0 1-18 0c0-6 7-9 9-15z', yellow),
  ),
);
