import { cos, sin, TAU } from '@splodge/math';

export type Point = readonly [number, number];
/** A closed polygon, in cells. */
export type Outline = readonly Point[];

const POINTS_PER_SPAN = 6;

/** A smooth closed curve through the points (Catmull–Rom). */
export function curveThrough(points: Outline): Outline {
  const at = (index: number): Point => points[(index + points.length) % points.length];
  return Array.from({ length: points.length * POINTS_PER_SPAN }, (_, n): Point => {
    const span = Math.floor(n / POINTS_PER_SPAN);
    const t = n / POINTS_PER_SPAN - span;
    const along = (axis: number): number => {
      const [a, b, c, d] = [-1, 0, 1, 2].map((step) => at(span + step)[axis]);
      return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    };
    return [along(0), along(1)];
  });
}

/** An ellipse round (x, y). */
export function oval(x: number, y: number, across: number, down = across): Outline {
  const count = 64;
  return Array.from({ length: count }, (_, n): Point => {
    const angle = (TAU * n) / count;
    return [x + across * cos(angle), y + down * sin(angle)];
  });
}

/** A rectangle round (0, 0), with round corners. */
export function tablet(halfWidth: number, halfDepth: number, corner: number): Outline {
  return oval(0, 0, corner).map(([x, y], n): Point => {
    const quarter = Math.floor(n / 16);
    const right = quarter === 0 || quarter === 3 ? 1 : -1;
    return [x + right * (halfWidth - corner), y + (quarter < 2 ? 1 : -1) * (halfDepth - corner)];
  });
}

/** A ray to the right crosses the outline an odd number of times from inside. */
export function isInside(outline: Outline, x: number, y: number): boolean {
  let isIn = false;
  for (let n = 0; n < outline.length; n++) {
    const [ax, ay] = outline[n];
    const [bx, by] = outline[(n + 1) % outline.length];
    if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) isIn = !isIn;
  }
  return isIn;
}
