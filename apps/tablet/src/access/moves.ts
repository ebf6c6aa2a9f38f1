// What the cursor can do between two points. All are in cells, as the page is seen on the screen.
import type { Point } from '@splodge/host';

/** A place that the finger reaches `ms` after it came down. It lifts at the last. */
export interface Waypoint extends Point {
  readonly ms: number;
}

export interface Move {
  path(from: Point, to: Point): Waypoint[];
  /** The cursor goes back to where it was, and does not stay at the path's end. */
  readonly returns?: boolean;
  /** Only the distance to the second point matters. */
  readonly isRound?: boolean;
}

/** Cells/s, and cells between waypoints. A child's unhurried stroke, so a brush does not skip. */
const [PACE, SPACING] = [160, 3];
/** Milliseconds at each end: to take hold of a thing, and to let it come to rest. */
const [GRIP_MS, REST_MS] = [120, 300];
/** A throw's speed in cells/s for each cell to its second point, and its least and most. */
const THROW = { perCell: 3, slowest: 150, fastest: 900, ms: 80 };
/** Radians. An arc of a third of a circle, and a loop that just crosses itself. */
const [ARC, LOOP] = [(2 * Math.PI) / 3, 2 * Math.PI + 0.15];

const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);
const heading = (a: Point, b: Point): number => Math.atan2(b.y - a.y, b.x - a.x);
const ahead = ({ x, y }: Point, angle: number, far: number): Point => ({
  x: x + far * Math.cos(angle),
  y: y + far * Math.sin(angle),
});

/** A steady stroke along `pointAt`, from 0 to 1. */
function stroke(length: number, pointAt: (share: number) => Point): Waypoint[] {
  const count = Math.max(1, Math.ceil(length / SPACING));
  const ms = (1000 * length) / PACE;
  const between = Array.from({ length: count }, (_, at) => (at + 1) / count);
  return [
    { ...pointAt(0), ms: 0 },
    ...between.map((share) => ({ ...pointAt(share), ms: GRIP_MS + share * ms })),
    { ...pointAt(1), ms: GRIP_MS + ms + REST_MS },
  ];
}

export const LINE: Move = {
  path: (from, to) =>
    stroke(distance(from, to), (share) =>
      ahead(from, heading(from, to), share * distance(from, to)),
    ),
};

/** It bends clockwise: a rainbow from left to right, and a smile from right to left. */
export const CURVE: Move = {
  path(from, to) {
    const radius = distance(from, to) / (2 * Math.sin(ARC / 2));
    const middle = ahead(from, heading(from, to) + (Math.PI - ARC) / 2, radius);
    const first = heading(middle, from);
    return stroke(ARC * radius, (share) => ahead(middle, first + share * ARC, radius));
  },
};

export const CIRCLE: Move = {
  returns: true,
  isRound: true,
  path: (from, to) =>
    stroke(LOOP * distance(from, to), (share) =>
      ahead(from, heading(from, to) + share * LOOP, distance(from, to)),
    ),
};

/** It lifts while it is still moving, and never beyond the second point. */
export const FLING: Move = {
  returns: true,
  path(from, to) {
    const { perCell, slowest, fastest, ms } = THROW;
    const speed = Math.min(fastest, Math.max(slowest, perCell * distance(from, to)));
    const far = Math.min(distance(from, to), (speed * ms) / 1000);
    const after = (share: number): Waypoint => ({
      ...ahead(from, heading(from, to), share * far),
      ms: REST_MS + share * ms,
    });
    return [{ ...from, ms: 0 }, ...[0.25, 0.5, 0.75, 1].map(after)];
  },
};

export const TAP: Move = {
  path: (from) => [
    { ...from, ms: 0 },
    { ...from, ms: GRIP_MS },
  ],
};
