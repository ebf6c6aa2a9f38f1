import { type Art, art, gouache, tones } from '@splodge/view';

const OUTLINE = 2;

/** Every control's picture is drawn in a square of 64. */
export function icon(...parts: string[]): Art {
  return art([0, 0, 64, 64], parts.join(''));
}

export function disc(x: number, y: number, rx: number, ry: number = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

export function block(x: number, y: number, width: number, height: number, r: number): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  return `M${x + r} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

export function flat(path: string, colour: string, opacity = 1): string {
  return `<path d="${path}" fill="${colour}" opacity="${opacity}"/>`;
}

export function line(path: string, colour: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${opacity}"/>`;
}

export function gleam(path: string, width = 2.6): string {
  return line(path, '#fffdf4', width, 0.75);
}

export const painted = gouache;

/** A rounded stick with an outline. */
export function rod(path: string, colour: string, width: number): string {
  return line(path, tones(colour).outline, width + 2 * OUTLINE - 0.6) + line(path, colour, width);
}

export function turned(degrees: number, x: number, y: number, ...parts: string[]): string {
  return `<g transform="rotate(${degrees} ${x} ${y})">${parts.join('')}</g>`;
}
