import { type Art, PALETTE } from '@splodge/view';
import { disc, flat, gleam, icon, painted, turned } from '../art/gouache';

const { green, red, cream } = PALETTE;

export const play: Art = icon(
  painted('M16 13q0-9 8-4l31 19q6 4 0 8L24 55q-8 5-8-4z', green, gleam('M22 30V17l9 5')),
);

/** A reel of film, which rolls along as the film plays. */
export const reel: Art = icon(
  painted(disc(32, 32, 29), red),
  ...[0, 72, 144, 216, 288].map((degrees) =>
    turned(degrees, 32, 32, painted(disc(32, 15.5, 6.5), cream, '', 1)),
  ),
  flat(disc(32, 32, 3.5), cream),
);
