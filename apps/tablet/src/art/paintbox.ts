import { rainbowAt } from '@splodge/kernel';
import { type Art, art, blend, colourNumber, PALETTE, type Swatch, tones } from '@splodge/view';
import { block, disc, flat, gleam, icon, line, painted, rod, turned } from './gouache';

const WELL = blend(PALETTE.cream, PALETTE.slate, 0.24);
/** A dollop is never quite round. */
const DOLLOP =
  'M32 8c7-1 10 3 15 5s9 9 8 16 2 10-3 17-11 9-18 9-11 1-17-4-9-11-8-18 0-11 5-16 11-8 18-9z';

const GLINT = gleam('M15.5 26q2-7 8-9.5', 3);

function inWell(...parts: string[]): Art {
  const floor = flat(disc(33, 33.2, 28.3), blend(WELL, '#ffffff', 0.62));
  return icon(flat(disc(32, 32, 29.5), WELL), floor, ...parts);
}

/** A swatch's own shape, pale on a dark colour and dark on a pale one. One with none gets a ring of `at` dots. */
function emblem(
  { colour, shape }: Swatch,
  at: number,
  x: number,
  y: number,
  scale: number,
): string {
  const dots = Array.from({ length: at }, (_, n) => (2 * Math.PI * n) / at);
  const path =
    shape ?? dots.map((angle) => disc(9 * Math.sin(angle), 9 * Math.cos(angle), 0.6)).join('');
  const rgb = colourNumber(colour);
  const isPale = 0.3 * (rgb >> 16) + 0.6 * ((rgb >> 8) & 255) + 0.1 * (rgb & 255) > 160;
  const ink = isPale ? blend(colour, PALETTE.ink, 0.5) : blend(colour, '#ffffff', 0.8);
  return `<path d="${path}" transform="translate(${x} ${y}) scale(${scale})" fill="${ink}" stroke="${ink}"/>`;
}

/** A well of wet paint. `at` is its place in the box. */
export function pan(swatch: Swatch, at: number): Art {
  return inWell(painted(DOLLOP, swatch.colour, emblem(swatch, at, 32.5, 33.5, 0.95), 3.4), GLINT);
}

/** Little dabs of many colours. */
export const MORE_PAN: Art = inWell(
  ...['#38bff0', '#ffffff', '#f1bf98', '#a4d62c', '#f868ad', '#84523a'].map((colour, at) =>
    turned(60 * at - 30, 32, 32, painted(disc(32, 14.5, 8.6), colour, '', 1.2)),
  ),
  painted(disc(32, 32, 8.6), '#8743c9', '', 1.2),
);

const ARCS = [0, 1, 2, 3, 5, 6].map((band, at) =>
  flat(disc(32, 52, 48 - 6.5 * at), rainbowAt(band)),
);
export const RAINBOW_PAN: Art = inWell(
  painted(DOLLOP, PALETTE.purple, ARCS.join('') + flat(disc(32, 52, 9), '#fffdf4')),
  GLINT,
);

/** The mixing dish with a stick in it. Empty, it shows three dabs that are waiting to be stirred. */
export function dishPan(colour: string | undefined): Art {
  const { red, yellow, blue, wood } = PALETTE;
  const dabs = colour
    ? painted(disc(31, 33, 18), colour, line('M23 34c1 8 14 8 16 0', tones(colour).light, 2.5))
    : painted(disc(27, 24, 8), red, '', 1.5) +
      painted(disc(23, 39, 8), yellow, '', 1.5) +
      painted(disc(39, 39, 8), blue, '', 1.5);
  const dish = painted(disc(31, 33, 28), '#ffffff', line(disc(31, 33, 23.5), '#7fb0e8', 2.5), 2);
  return icon(dish, dabs, rod('M34 31L57 7', wood, 4));
}

/** A tube that points down at the dish. */
export function tube(swatch: Swatch): Art {
  const { colour } = swatch;
  return icon(
    painted('M32 50c4 4 6 6 6 8a6 4.5 0 0 1-12 0c0-2 2-4 6-8z', colour, '', 1.5),
    painted(block(26, 42, 12, 8, 2), PALETTE.steel, '', 1.5),
    painted('M13 6h38l-6 33q-1 5-7 5h-12q-6 0-7-5z', colour, emblem(swatch, 0, 32, 25, 0.85)),
    painted(block(11, 2, 42, 7, 2), PALETTE.steel, '', 1.5),
  );
}

/** A running tap. */
export const RINSE: Art = icon(
  rod('M6 22h22q12 0 12 11', PALETTE.steel, 9),
  rod('M22 15v-7M14 7h16', PALETTE.steel, 4),
  painted(
    'M40 42c4 6 8 9 8 13a8 7 0 0 1-16 0c0-4 4-7 8-13z',
    '#5cb8f0',
    gleam('M36 54q0 3 2 4', 2),
    2,
  ),
);

/** A stroke that widens, `length` times as long as its slider is thick. Upright, it widens upwards. */
export function sizeTrack(length: number, isUpright: boolean, colour: string): Art {
  const long = Math.round(64 * length);
  const wedge = `M20 29.5L${long - 30} 17a15 15 0 1 1 0 30L20 34.5a2.5 2.5 0 0 1 0-5z`;
  const body = flat(wedge, tones(colour).light) + line(wedge, tones(colour).shade, 1.8);
  return isUpright
    ? art([0, 0, 64, long], `<g transform="translate(0 ${long}) rotate(-90)">${body}</g>`)
    : art([0, 0, long, 64], body);
}
