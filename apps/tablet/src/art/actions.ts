import { type Art, PALETTE, tones } from '@splodge/view';
import { disc, flat, gleam, icon, line, painted, rod, turned } from './gouache';

const { red, orange, green, teal, blue, steel, cream } = PALETTE;

export const undoArrow: Art = icon(
  painted(
    'M24 8q3-2 3 2v7h9c13 0 22 8 22 20S49 57 37 57h-8a6 6 0 0 1 0-12h8c6 0 9-3 9-8s-3-8-10-8h-9v7q0 4-3 2L7 25q-2-2 0-4z',
    orange,
    gleam('M13 22.5l9-7M31 21.5h6q6 0 10 3'),
  ),
);

export const redoArrow: Art = icon(
  painted(
    'M40 8q-3-2-3 2v7h-9C15 17 6 25 6 37s9 20 21 20h8a6 6 0 0 0 0-12h-8c-6 0-9-3-9-8s3-8 10-8h9v7q0 4 3 2l17-13q2-2 0-4z',
    green,
    gleam('M12 32q3-9 16-10.5h13v-6'),
  ),
);

export const newPage: Art = icon(
  turned(
    -6,
    30,
    32,
    flat('M14 9h23l13 13v33q0 3-3 3H14z', steel, 0.35),
    painted('M14 6h21l13 13v33q0 3-3 3H14q-3 0-3-3V9q0-3 3-3z', '#ffffff', '', 1.2),
    painted('M35 6v10q0 3 3 3h10z', tones(blue).light, '', 1),
  ),
  painted(disc(45, 45, 13), green, '', 2.2),
  line('M45 38.5v13M38.5 45h13', cream, 4.4),
);

const horn = (colour: string): string =>
  painted(
    'M9 23h8l13-11q4-3 4 2v36q0 5-4 2L17 41H9q-4 0-4-4V27q0-4 4-4z',
    colour,
    line('M17 23v18', tones(colour).outline, 1.6, 0.5) + gleam('M21 26l8-7'),
  );

export const soundOn: Art = icon(
  horn(teal),
  rod('M42 25q5 7 0 14M50 17q11 15 0 30', tones(teal).light, 2.8),
);
export const soundOff: Art = icon(horn(steel), rod('M43 25l14 14M57 25 43 39', red, 4));

export const cross: Art = icon(rod('M14 14l36 36M50 14 14 50', PALETTE.slate, 7));

/** It points right; the style sheet turns it. */
export const arrow: Art = icon(
  painted(
    'M30 13q0-6 5-2l21 18q3 3 0 6L35 53q-5 4-5-2v-9H13q-5 0-5-5V27q0-5 5-5h17z',
    orange,
    gleam('M14 27h19v-8'),
  ),
);

export const spill: Art = icon(
  painted(
    'M30 6c8-3 7 10 13 10s13-4 15 3-8 9-7 15 9 10 4 15-11-3-16 0-4 12-12 10-2-11-7-14-15 3-16-5 10-8 10-13-8-10-3-14 9 3 13 1 2-7 6-8z',
    blue,
  ),
  ...[26, 39].map((x) => flat(disc(x, 29, 4.4, 5), cream) + flat(disc(x, 30, 2.2), PALETTE.ink)),
  flat(disc(32.5, 40, 3, 2.6), tones(blue).outline),
);
