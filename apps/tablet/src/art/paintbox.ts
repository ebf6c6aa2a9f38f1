import { type Art, art, blend, PALETTE, tones } from '@splodge/view';
import { disc, flat, gleam, icon, line, painted, turned } from './gouache';

const WELL = blend(PALETTE.cream, PALETTE.slate, 0.24);
/** A dollop is never quite round. */
const DOLLOP =
  'M32 8c7-1 10 3 15 5s9 9 8 16 2 10-3 17-11 9-18 9-11 1-17-4-9-11-8-18 0-11 5-16 11-8 18-9z';

/** A well of wet paint. Each is turned a little differently, by its place in the box. */
export function pan(colour: string, at: number): Art {
  const { light, shade } = tones(colour);
  const swirl = 'M24 36c1 7 13 8 16 0 2-7-6-12-10-7';
  return icon(
    flat(disc(32, 32, 29.5), WELL),
    flat(disc(33, 33.2, 28.3), blend(WELL, '#ffffff', 0.62)),
    painted(DOLLOP, colour, turned(at * 67, 32, 32, line(swirl, shade, 3, 0.4)), 3.4),
    line('M16 28q2-9 11-12', light, 6, 0.55),
    gleam('M16.5 26q2-6 7.5-8.5', 3.2),
    flat(disc(30, 15.5, 1.7), '#fffdf4', 0.8),
  );
}

/** A stroke that widens, `length` times as long as its slider is thick. Upright, it widens upwards. */
export function sizeTrack(length: number, isUpright: boolean, colour: string): Art {
  const long = Math.round(64 * length);
  const wedge = `M20 29.5L${long - 30} 17a15 15 0 1 1 0 30L20 34.5a2.5 2.5 0 0 1 0-5z`;
  const body = flat(wedge, tones(colour).light) + line(wedge, tones(colour).shade, 1.8);
  return isUpright
    ? art([0, 0, 64, long], `<g transform="translate(0 ${long}) rotate(-90)">${body}</g>`)
    : art([0, 0, long, 64], body);
}
