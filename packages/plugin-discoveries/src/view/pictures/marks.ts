import { art, blend, type Card, fitted, PALETTE, tones } from '@splodge/view';

const { yellow, orange, slate, blue, pink } = PALETTE;
const OUTLINE = 1.5;

/** A shelf picture, centred on (x, y). */
type Put = (
  id: string,
  x: number,
  y: number,
  size: number,
  degrees?: number,
  colour?: string,
) => string;

/** A card is 160 by 120, on a wash of one colour. Its cause is on the left and its effect on the right. */
export function drawing(wash: string, draw: (put: Put) => string[]): NonNullable<Card['picture']> {
  const ground =
    flat('M0 0h160v120H0z', blend(wash, '#fffdf6', 0.6)) +
    flat('M7 62C4 26 36 6 82 7s73 20 71 55-28 52-74 51S9 96 7 62z', blend(wash, '#ffffff', 0.83));
  return (iconOf) => {
    const put: Put = (id, x, y, size, degrees, colour) =>
      fitted(iconOf(id, colour), x, y, size, degrees);
    return art([0, 0, 160, 120], ground + draw(put).join(''));
  };
}

export function disc(x: number, y: number, rx: number, ry: number = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

export function flat(path: string, colour: string, opacity = 1): string {
  return `<path d="${path}" fill="${colour}" opacity="${opacity}"/>`;
}

export function line(path: string, colour: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${opacity}"/>`;
}

/** Several paths get one outline round them all. */
export function shape(colour: string, ...paths: string[]): string {
  const { outline } = tones(colour);
  return (
    paths.map((path) => line(path, outline, 2 * OUTLINE)).join('') +
    paths.map((path) => flat(path, colour)).join('')
  );
}

export function rod(path: string, colour: string, width: number): string {
  return line(path, tones(colour).outline, width + 2 * OUTLINE) + line(path, colour, width);
}

export const gleam = (path: string): string => line(path, '#fffdf4', 2, 0.75);

/** Moves what was drawn round (0, 0). A negative scale mirrors it. */
export function at(
  x: number,
  y: number,
  scale: number,
  degrees: number,
  ...parts: string[]
): string {
  const transform = `translate(${x} ${y}) rotate(${degrees}) scale(${scale} ${Math.abs(scale)})`;
  return `<g transform="${transform}">${parts.join('')}</g>`;
}

export const shadow = (x: number, y: number, rx: number): string =>
  flat(disc(x + 2, y, rx, 3.5), PALETTE.ink, 0.14);

/** A smooth closed outline whose radius is `reach(n)` of the full one at its nth corner. */
function outlineOf(
  x: number,
  y: number,
  rx: number,
  ry: number,
  count: number,
  reach: (n: number) => number,
): string {
  const corner = (n: number): number[] => {
    const angle = (2 * Math.PI * n) / count;
    return [
      x + rx * reach(n % count) * Math.cos(angle),
      y + ry * reach(n % count) * Math.sin(angle),
    ];
  };
  const text = (point: number[]): string => point.map((value) => value.toFixed(1)).join(' ');
  const between = (n: number): string =>
    text(corner(n).map((value, axis) => (value + corner(n + 1)[axis]) / 2));
  const curves = Array.from(
    { length: count },
    (_, n) => `Q${text(corner(n + 1))} ${between(n + 1)}`,
  );
  return `M${between(0)}${curves.join('')}z`;
}

export function puddle(x: number, y: number, rx: number, ry: number, colour: string): string {
  return (
    shape(
      colour,
      outlineOf(x, y, rx, ry, 11, (n) => 1 + 0.13 * Math.sin(n * 2.4)),
    ) +
    gleam(`M${x - 0.62 * rx} ${y - 0.15 * ry}q${0.1 * rx} ${-0.4 * ry} ${0.4 * rx} ${-0.45 * ry}`)
  );
}

export function splat(x: number, y: number, rx: number, ry: number, colour: string): string {
  const arms = outlineOf(x, y, rx, ry, 18, (n) => (n % 2 ? 0.5 : 1.25 + 0.2 * Math.sin(n * 1.9)));
  return shape(colour, arms) + flat(disc(x, y, 0.5 * rx, 0.48 * ry), tones(colour).light, 0.7);
}

/** Each is x, y, radius, and the degrees by which its tail is turned from straight up. */
export function drops(colour: string, ...each: number[][]): string {
  const drop = (r: number): string =>
    `M0 ${-2.1 * r}L${0.87 * r} ${-0.5 * r}a${r} ${r} 0 1 1 ${-1.74 * r} 0z`;
  return each
    .map(([x, y, r, degrees = 0]) => at(x, y, 1, degrees, shape(colour, drop(r))))
    .join('');
}

/** Each is x, y and radius. */
export function dots(colour: string, ...each: number[][]): string {
  return shape(colour, ...each.map(([x, y, r]) => disc(x, y, r)));
}

export function bubbles(...each: number[][]): string {
  const bubble = ([x, y, r]: number[]): string =>
    flat(disc(x, y, r), '#fff', 0.7) +
    line(disc(x, y, r), blue, 1.2) +
    flat(disc(x - r / 3, y - r / 3, r / 4), '#fff');
  return each.map(bubble).join('');
}

/** The lines behind something that is going to the right, before it is turned. */
export function whoosh(x: number, y: number, degrees = 0, scale = 1): string {
  return at(x, y, scale, degrees, line('M-3-10h-14M0 0h-24M-3 10h-16', slate, 2.6, 0.75));
}

export function gust(x: number, y: number, degrees = 0, scale = 1): string {
  return at(
    x,
    y,
    scale,
    degrees,
    line('M-18-4h26c9 0 9-12 1-11-3 0-4 3-3 5M-12 4h28c8 0 8 11 0 10-2 0-3-2-2-4', blue, 2.6),
  );
}

export function bang(x: number, y: number, r: number): string {
  const corners = Array.from({ length: 18 }, (_, n) => {
    const [angle, out] = [(n * Math.PI) / 9, n % 2 ? 0.55 * r : r];
    return `${(x + out * Math.cos(angle)).toFixed(1)} ${(y + out * Math.sin(angle)).toFixed(1)}`;
  });
  return shape(yellow, `M${corners.join('L')}z`) + flat(disc(x, y, 0.34 * r), orange, 0.6);
}

/** Three arcs that open to the right, before they are turned. */
export function waves(
  x: number,
  y: number,
  degrees = 0,
  scale = 1,
  colour: string = orange,
): string {
  return at(x, y, scale, degrees, line('M0-6q4 6 0 12M7-11q7 11 0 22M14-16q10 16 0 32', colour, 3));
}

/** Three dashes over a head. */
export function surprise(x: number, y: number, degrees = 0): string {
  return at(x, y, 1, degrees, line('M-8-1l-5-7M0-4v-9M8-1l5-7', PALETTE.red, 2.8));
}

/** Warmth or a smell, rising from (x, y). */
export function wisps(x: number, y: number, colour: string, degrees = 0, scale = 1): string {
  const wisp = (from: number): string => `M${from} 0q-5-5 0-10t0-10`;
  return at(x, y, scale, degrees, line(wisp(-9) + wisp(0) + wisp(9), colour, 2.4));
}

export function trail(path: string, colour: string = slate): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="2.2" stroke-dasharray="1 6"/>`;
}

/** `path` ends at (x, y), where it is heading `degrees` from the right. */
export function arrow(path: string, x: number, y: number, degrees: number): string {
  return rod(path, orange, 4) + at(x, y, 1, degrees, shape(orange, 'M-2-7l11 7-11 7z'));
}

export function heart(x: number, y: number, scale = 1): string {
  return at(x, y, scale, 0, shape(pink, 'M0 8C-14-1-7-12 0-4 7-12 14-1 0 8z'));
}
