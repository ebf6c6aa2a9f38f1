import { cos, hypot, shareAlong, sin, TAU } from '@splodge/math';

export type Point = readonly [number, number];

/** A stamp's face, within 1 of (0, 0), the right way up. */
export interface Shape {
  readonly label: string;
  /** Closed outlines. One that lies inside another is a hole in it. */
  readonly outlines: readonly (readonly Point[])[];
  /** Lines that are cut into it, and so do not print. */
  readonly cuts?: readonly (readonly Point[])[];
}

export const CUT_WIDTH = 0.055;

/** `at` goes once round as its angle does. */
function loop(count: number, at: (angle: number, n: number) => Point): Point[] {
  return Array.from({ length: count }, (_, n) => at((TAU * n) / count, n));
}

/** An outline by its radius at each angle, clockwise from the top. */
function round(
  count: number,
  radiusAt: (angle: number, n: number) => number,
  x = 0,
  y = 0,
): Point[] {
  return loop(count, (a, n) => [x + radiusAt(a, n) * sin(a), y - radiusAt(a, n) * cos(a)]);
}

const dot = (x: number, y: number, radius: number): Point[] => round(14, () => radius, x, y);
const oval = (x: number, y: number, across: number, down: number): Point[] =>
  loop(20, (a) => [x + across * sin(a), y - down * cos(a)]);
const cube = (value: number): number => value * value * value;
/** A line on each side of the middle. */
const both = (line: readonly Point[]): Point[][] => [[...line], line.map(([x, y]) => [-x, y])];

// biome-ignore format: a table
export const SHAPES: Readonly<Record<string, Shape>> = {
  potato: {
    label: 'Potato',
    outlines: [loop(36, (a) => [(0.9 + 0.05 * sin(3 * a + 1)) * sin(a), (-0.68 + 0.06 * cos(2 * a + 0.8) + 0.04 * sin(3 * a)) * cos(a)])],
    cuts: [[[-0.45, -0.15], [-0.36, -0.2]], [[0.3, 0.25], [0.4, 0.22]], [[0.22, -0.3], [0.26, -0.26]]],
  },
  leaf: {
    label: 'Leaf',
    outlines: [
      loop(44, (a, n) => [(n % 2 ? 0.5 : 0.55) * sin(a) * Math.sqrt(Math.abs(sin(a))) * (1 - 0.22 * cos(a)), -0.15 - 0.83 * cos(a)]),
      [[-0.04, 0.68], [0.04, 0.68], [0.1, 0.97], [0.01, 0.98]],
    ],
    cuts: [[[0, -0.7], [0, 0.55]], ...both([[0, 0.42], [0.36, 0.14]]), ...both([[0, 0.08], [0.34, -0.22]]), ...both([[0, -0.26], [0.2, -0.5]])],
  },
  star: { label: 'Star', outlines: [round(10, (_, n) => (n % 2 ? 0.45 : 1))] },
  heart: {
    label: 'Heart',
    outlines: [loop(44, (a) => [0.85 * cube(sin(a)), -0.053 * (13 * cos(a) - 5 * cos(2 * a) - 2 * cos(3 * a) - cos(4 * a))])],
  },
  flower: {
    label: 'Flower',
    outlines: [round(60, (a) => 0.42 + 0.56 * Math.sqrt(Math.abs(cos(2.5 * a)))), dot(0, 0, 0.27), dot(0, 0, 0.18)],
  },
  apple: {
    label: 'Half an apple',
    outlines: [
      round(40, (a) => 0.78 - 0.3 / (1 + 40 * (1 - cos(a))) - 0.14 / (1 + 60 * (1 + cos(a))), 0, 0.14),
      [[-0.03, -0.4], [0.05, -0.9], [0.16, -0.86], [0.04, -0.4]],
      oval(-0.14, 0.16, 0.06, 0.13), oval(0.14, 0.16, 0.06, 0.13),
    ],
  },
  fish: {
    label: 'Fish',
    outlines: [
      [...loop(26, (a) => [0.28 - 0.7 * cos(a), -0.46 * sin(a)]).slice(1), [-0.86, 0.44], [-0.74, 0], [-0.86, -0.44]],
      dot(0.64, -0.1, 0.08),
    ],
    cuts: [[[0.42, -0.28], [0.33, 0], [0.42, 0.28]], [[0.14, -0.22], [0.05, 0], [0.14, 0.22]]],
  },
  paw: {
    label: 'Paw',
    outlines: [round(24, (a) => 0.42 + 0.07 * cos(3 * a), 0, 0.38), oval(-0.66, -0.1, 0.18, 0.25), oval(-0.25, -0.52, 0.19, 0.28), oval(0.25, -0.52, 0.19, 0.28), oval(0.66, -0.1, 0.18, 0.25)],
  },
  moon: {
    label: 'Moon',
    outlines: [loop(44, (a) => (a < Math.PI ? [0.3 - 1.1 * sin(a), -0.9 * cos(a)] : [0.3 + 0.52 * sin(a), -0.9 * cos(a)]))],
  },
  ring: { label: 'Ring', outlines: [round(36, () => 0.85), round(28, () => 0.62)] },
  square: { label: 'Square', outlines: [round(4, () => 1).map(([x, y]) => [0.7 * (x - y), 0.7 * (x + y)])] },
  triangle: { label: 'Triangle', outlines: [round(3, () => 0.92, 0, 0.06)] },
};

function gapTo(x: number, y: number, [ax, ay]: Point, [bx, by]: Point): number {
  const along = shareAlong(x, y, ax, ay, bx, by);
  return hypot(x - ax - along * (bx - ax), y - ay - along * (by - ay));
}

/** How far a point is inside the part of a shape that prints. It is negative outside. */
export function depthIn({ outlines, cuts = [] }: Shape, x: number, y: number): number {
  let [nearest, sign] = [9, -1];
  for (const outline of outlines) {
    for (let n = 0, a = outline[outline.length - 1]; n < outline.length; a = outline[n++]) {
      const b = outline[n];
      nearest = Math.min(nearest, gapTo(x, y, a, b));
      if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]))
        sign = -sign;
    }
  }
  let depth = sign * nearest;
  for (const cut of cuts) {
    for (let n = 1; n < cut.length; n++)
      depth = Math.min(depth, gapTo(x, y, cut[n - 1], cut[n]) - CUT_WIDTH / 2);
  }
  return depth;
}
