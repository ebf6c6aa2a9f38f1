import { lerp } from '@splodge/math';

/** A touch may name this as its colour. Its tool then sees a `#rrggbb` that keeps changing. */
export const RAINBOW = 'rainbow';
const BANDS = [0xe8283c, 0xf9891c, 0xffdf20, 0x22a549, 0x38bff0, 0x1f6fe0, 0x8743c9];
/** There are only so many shades from one band to the next, so that whatever caches by colour stays small. */
const SHADES = 12;

/** The `#rrggbb` at so many bands from red. After purple comes red again. */
export function rainbowAt(bands: number): string {
  const [from, to] = [0, 1].map((next) => BANDS[(Math.floor(bands) + next) % BANDS.length]);
  const share = Math.floor(SHADES * (bands % 1)) / SHADES;
  const level = (shift: number): number =>
    Math.round(lerp((from >> shift) & 255, (to >> shift) & 255, share)) << shift;
  return `#${(level(16) | level(8) | level(0)).toString(16).padStart(6, '0')}`;
}
