import { InputError } from '@splodge/kernel';
import { lerp } from '@splodge/math';

export type Point = readonly [x: number, y: number];

/** One line of a drawing, as short straight pieces. */
export interface Outline {
  readonly points: readonly Point[];
  /** A closed one hides the lines beneath it, and a solid one is filled in. */
  readonly inside: 'open' | 'closed' | 'solid';
}

/** How many points each of the path's letters takes. */
const POINTS = { M: 1, L: 1, Q: 2, C: 3 };
const PATH = /^(\*?)(M[^MZ*]*)(Z?)$/;
/** Straight pieces to a curve. Across the whole page, each strays by under a tenth of a cell. */
const PIECES = 32;
/** Cells. It is as far as a finger may reach. */
const FURTHEST = 4096;

/** De Casteljau's rule. It uses only sums and products, so every engine gives the same bits. */
function along(controls: readonly Point[], t: number): Point {
  if (controls.length === 1) return controls[0];
  const between = ([x, y]: Point, at: number): Point => [
    lerp(controls[at][0], x, t),
    lerp(controls[at][1], y, t),
  ];
  return along(controls.slice(1).map(between), t);
}

/** Reads SVG path data with one `M`, and then `L`, `Q`, `C` and a last `Z`. A `*` in front makes it solid. */
export function readPath(path: string, place = ''): Outline {
  const fault = (): InputError =>
    new InputError("expected a path such as 'M10 10 L40 10 Q60 30 40 50Z'", place);
  const [, star, body, z] = PATH.exec(path.trim()) ?? [];
  if (!body) throw fault();
  const points: Point[] = [];
  for (const [, letter, text] of body.matchAll(/([MLQC])([^MLQC]*)/g)) {
    const numbers = (text.match(/[^\s,]+/g) ?? []).map(Number);
    const each = 2 * POINTS[letter as keyof typeof POINTS];
    const isWhole = numbers.length > 0 && numbers.length % each === 0;
    if (!isWhole || !numbers.every((number) => Math.abs(number) <= FURTHEST)) throw fault();
    for (let at = 0; at < numbers.length; at += each) {
      const controls = points.slice(-1);
      for (let n = at; n < at + each; n += 2) controls.push([numbers[n], numbers[n + 1]]);
      const pieces = each === 2 ? 1 : PIECES;
      for (let piece = 1; piece <= pieces; piece++) points.push(along(controls, piece / pieces));
    }
  }
  if (star || z) points.push(points[0]);
  return { points, inside: star ? 'solid' : z ? 'closed' : 'open' };
}
