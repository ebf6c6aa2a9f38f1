import { type Art, PALETTE } from '@splodge/view';
import { disc, flat, gleam, icon, line, painted, turned } from './gouache';

/** A dish with a marble in it, which rolls the way that the page is tipped. `x` and `y` run from −1 to 1. */
export function levelArt(x: number, y: number): Art {
  const [atX, atY] = [32 + 12 * x, 32 + 12 * y];
  const arrows = [0, 90, 180, 270].map((degrees) =>
    turned(degrees, 32, 32, line('M28 9.5l4-4 4 4', PALETTE.cream, 2.8)),
  );
  return icon(
    painted(disc(32, 32, 30), PALETTE.teal),
    ...arrows,
    painted(disc(32, 32, 19.5), '#e2f6ee', '', -2),
    flat(disc(atX + 1.5, atY + 2, 8.5), PALETTE.ink, 0.25),
    painted(disc(atX, atY, 8.5), PALETTE.red, '', 2),
    gleam(`M${atX - 4.5} ${atY - 1}q.7-3 3.5-3.7`, 2.2),
  );
}
