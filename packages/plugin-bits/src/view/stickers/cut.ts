// A sticker is drawn within about 10 of (0, 0), from pieces that share one white backing.
import { PALETTE, tones } from '@splodge/view';

/** A piece that the backing is cut round. `width` is that of its line, or 0 if it is a filled shape. */
interface Piece {
  readonly path: string;
  readonly width: number;
  readonly svg: string;
}

const OUTLINE = 0.55;
let clips = 0;

export function oval(x: number, y: number, rx: number, ry: number = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

export function box(x: number, y: number, width: number, height: number, r = 1): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  return `M${x + r} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

export function flat(path: string, colour: string): string {
  return `<path d="${path}" fill="${colour}"/>`;
}

export function line(path: string, colour: string = PALETTE.ink, width = 0.8): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

export function gleam(path: string): string {
  return `<path d="${path}" fill="none" stroke="#fff" stroke-width="1.1" opacity=".75"/>`;
}

export function face(x: number, y: number, scale: number): string {
  const { ink } = PALETTE;
  return `<g transform="translate(${x} ${y}) scale(${scale})"><g fill="#ff8a8a" opacity=".7"><circle cx="-4.6" cy="1.4" r="1.4"/><circle cx="4.6" cy="1.4" r="1.4"/></g><path d="M-2.7-1.8v.7M2.7-1.8v.7" stroke="${ink}" stroke-width="1.7"/><path d="M-2.4 1.9q2.4 2.6 4.8 0" fill="none" stroke="${ink}" stroke-width=".9"/></g>`;
}

/** A shape that is shaded away from the light, with `inside` painted within its outline. */
export function shape(path: string, colour: string, inside = ''): Piece {
  const { base, shade, outline } = tones(colour);
  const id = `s${clips++}`;
  const lit = `<path d="${path}" fill="${base}" transform="translate(-.55 -.7)"/>`;
  const svg = `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${flat(path, shade)}${lit}${inside}</g>${line(path, outline, OUTLINE)}`;
  return { path, width: 0, svg };
}

/** A thick line with an outline. */
export function rod(path: string, colour: string, width: number): Piece {
  const svg = line(path, tones(colour).outline, width + 2 * OUTLINE) + line(path, colour, width);
  return { path, width: width + OUTLINE, svg };
}

/** The body of a sticker. Plain SVG among the pieces must lie within the others. */
export function cut(...parts: (Piece | string)[]): string {
  const pieces = parts.filter((part) => typeof part !== 'string');
  const backing = (colour: string, margin: number): string[] =>
    pieces.map(
      ({ path, width }) =>
        `<path d="${path}" fill="${width ? 'none' : colour}" stroke="${colour}" stroke-width="${width + margin}"/>`,
    );
  const picture = parts.map((part) => (typeof part === 'string' ? part : part.svg));
  return [...backing('#cfc6cf', 3.8), ...backing('#fff', 3.2), ...picture].join('');
}

/** The same shape on both sides. */
export const pair = (x: number, y: number, rx: number, ry = rx): string =>
  oval(-x, y, rx, ry) + oval(x, y, rx, ry);
export const eye = (x: number, y: number, r = 0.95): string =>
  flat(oval(x, y, r, 1.15 * r), PALETTE.ink) +
  flat(oval(x - 0.3 * r, y - 0.4 * r, 0.36 * r), '#ffffff');
export const eyes = (x: number, y: number, r?: number): string => eye(-x, y, r) + eye(x, y, r);
export const cheeks = (x: number, y: number): string => flat(pair(x, y, 1.25, 0.95), '#ff9c9c');
/** A nose with a smile on each side of it. */
export const muzzle = (y: number, colour: string = PALETTE.ink): string =>
  line(`M-2 ${y + 1.6}q1.2 1.3 2-.6 .8 1.9 2 .6`, PALETTE.ink, 0.55) +
  flat(oval(0, y, 1.15, 0.85), colour);
