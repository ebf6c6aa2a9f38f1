// Where things are in the painting of the hand, in its own units, with the fingers pointing up.
import { cos, hypot, lerp, type Outline, shareAlong, sin, type Vec2 } from '@splodge/math';
import { flatness, handRadius, PALM_RADIUS } from './size';

/** The skin that the flat hand shows, in units², measured from the painting. */
const SKIN_AREA = 5104;
const PALM: Readonly<Vec2> = { x: 0, y: -6 };
export const INDEX_TIP: Readonly<Vec2> = { x: -20, y: -47 };
export const CUFF = { x: 0.5, y: 51, radius: 17, halfLength: 6 } as const;
/** Radians. The arm comes from the lower right. */
export const LEAN = -0.35;

/** Cells in one unit, so that the skin has the area of the disc that it presses. A pointing hand shrinks no further. */
export function paintingScale(size: number): number {
  return Math.max(handRadius(size), PALM_RADIUS) * Math.sqrt(Math.PI / SKIN_AREA);
}

/** How far a point of the painting is on the page from the touch, which slides from fingertip to palm. */
export function offsetOf(point: Readonly<Vec2>, size: number, out: Vec2): Vec2 {
  const flat = flatness(size);
  const scale = paintingScale(size);
  const x = scale * (point.x - lerp(INDEX_TIP.x, PALM.x, flat));
  const y = scale * (point.y - lerp(INDEX_TIP.y, PALM.y, flat));
  out.x = x * cos(LEAN) - y * sin(LEAN);
  out.y = x * sin(LEAN) + y * cos(LEAN);
  return out;
}

const ORIGIN: Readonly<Vec2> = { x: 0, y: 0 };
const offset: Vec2 = { x: 0, y: 0 };

/** Covers the painting, from fingers to sleeve. `turn` is how upright pictures are turned. */
export function outlineHand(out: Outline, at: Readonly<Vec2>, size: number, turn: number): Outline {
  const { x, y } = offsetOf(ORIGIN, size, offset);
  const c = cos(turn);
  const s = sin(turn);
  out.at(at.x + c * x - s * y, at.y + s * x + c * y, turn + LEAN, paintingScale(size));
  return out.add(48, -2, -18, -2, -6).add(30, 0, 20, 0, 52);
}

/** All of the skin is within this distance of (0, 0). */
export const HAND_REACH = 68;
/** What a flat hand prints, as round-ended strokes: from x and y, to x and y, and the radius. */
// biome-ignore format: a table
const PADS = [
  [0, 2, 0, 11, 22], [-12, -8, 13, -7, 12], [-20, 12, -42, -4, 7.2],
  [-15, -14, -25, -49, 6], [-2, -16, -3, -58, 6.2], [10, -15, 18, -51, 6], [19, -7, 36, -32, 5.4],
];
/** The palm's creases, which print only faintly. */
// biome-ignore format: a table
const CREASES = [[24, -1, 9, -4, 0.1], [9, -4, -3, -11, 0.1], [-21, -1, -9, 7, 0.1], [-9, 7, -4, 22, 0.1]];

function depthInStrokes(strokes: readonly number[][], x: number, y: number): number {
  let depth = -HAND_REACH;
  for (const [ax, ay, bx, by, radius] of strokes) {
    const along = shareAlong(x, y, ax, ay, bx, by);
    depth = Math.max(depth, radius - hypot(x - lerp(ax, bx, along), y - lerp(ay, by, along)));
  }
  return depth;
}

/** How far a point is inside the print of a flat hand. It is negative outside. */
export function depthInHand(x: number, y: number): number {
  return Math.min(depthInStrokes(PADS, x, y), -depthInStrokes(CREASES, x, y));
}
