import { type Art, PALETTE, tones } from '@splodge/view';
import { block, disc, flat, gleam, icon, line, painted, rod, turned } from '../art/gouache';

const { red, orange, yellow, green, blue, purple, skin, slate, wood, ink } = PALETTE;

const FINGER = painted(
  'M27 24a5 5 0 0 1 10 0v14l11 3q5 2 4 7l-2 12H30l-11-14q-2-4 2-6 3-1 6 3z',
  skin,
  '',
  2,
);
const dot = (x: number, y: number, colour: string): string => painted(disc(x, y, 6), colour, '', 1);

export const PAD_ART = {
  tap: icon(rod('M32 5v6M15 12l5 5M49 12l-5 5M10 27h6M48 27h6', yellow, 3), FINGER),
  hold: icon(painted(disc(32, 24, 21), yellow), line(disc(32, 24, 13), orange, 3), FINGER),
  line: icon(rod('M12 52L52 12', blue, 6), dot(12, 52, yellow)),
  curve: icon(rod('M9 46C14 10 50 10 55 46', purple, 6), dot(9, 46, yellow)),
  loop: icon(rod(disc(32, 32, 22), green, 6), dot(54, 32, yellow)),
  fling: icon(
    line('M6 46l14-9M12 56l16-11M25 58l11-7', slate, 3.5),
    painted(disc(42, 26, 16), red, gleam('M32 23q2-7 9-8')),
  ),
  away: icon(
    painted(block(10, 34, 44, 25, 5), wood, line('M25 44h14', tones(wood).outline, 4)),
    painted('M27 5h10v13h8L32 33 19 18h8z', orange, '', 2),
  ),
  place: icon(
    painted(block(5, 9, 54, 46, 5), '#ffffff', '', 1.2),
    rod('M40 11v42M7 26h50', yellow, 3),
    line(disc(40, 26, 8), ink, 3.5),
    flat(disc(40, 26, 2), ink),
  ),
} satisfies Record<string, Art>;

/** An arrow that points this way on the screen. */
export function pointer({ x, y }: { x: number; y: number }): Art {
  const degrees = (Math.atan2(y, x) * 180) / Math.PI;
  return icon(turned(degrees, 32, 32, painted('M10 25h22V12l23 20-23 20V39H10z', blue, '', 2)));
}

/** The scan's way out. It is unlike undo, which a child must not take it for. */
export const WAY_OUT: Art = icon(
  painted(disc(32, 32, 28), red),
  line('M21 21l22 22M43 21L21 43', '#ffffff', 7),
);
