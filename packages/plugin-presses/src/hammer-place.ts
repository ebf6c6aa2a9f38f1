// Where the hammer's picture is in a swing. The view and the outline both ask here, so they always agree.
import { cos, type Outline, sin, type Vec2 } from '@splodge/math';
import type { Aim } from './striker';

/** Cells at the default size. */
export const HAMMER_RADIUS = 7;
/** Where the hand holds it, with the middle of the face at (0, 0). */
export const GRIP = { x: 62, y: -21 } as const;
/** Radians that it leans on the paper, and that it turns about the grip as it rises. */
const LEAN = 0.22;
const SWING = 0.62;
/** Cells that the sparks of its bang reach, at the default size. */
const SPARKS = 27;
/** It is so much larger at the top of its swing, being nearer to the eye. */
const NEARER = 0.22;

interface Place extends Vec2 {
  angle: number;
  scale: number;
}

const gripX = (turn: number): number => GRIP.x * cos(turn) - GRIP.y * sin(turn);
const gripY = (turn: number): number => GRIP.x * sin(turn) + GRIP.y * cos(turn);

/** From the point that it strikes. `lift` runs from 0 on the paper to 1 at the top. */
export function placeHammer(radius: number, lift: number): Place {
  const size = radius / HAMMER_RADIUS;
  const scale = size * (1 + NEARER * lift);
  const angle = LEAN + SWING * lift;
  return {
    x: size * gripX(LEAN) - scale * gripX(angle),
    y: radius / 2 + size * gripY(LEAN) - scale * gripY(angle),
    angle,
    scale,
  };
}

const POSES = [0, 0.5, 1].map((lift) => placeHammer(HAMMER_RADIUS, lift));

/** All that its head, handle and sparks cover in a swing. `turn` is how upright pictures are turned. */
export function outlineHammer(out: Outline, at: Readonly<Aim>, radius: number, turn: number): void {
  const size = radius / HAMMER_RADIUS;
  const { side = 1 } = at;
  const c = size * cos(turn);
  const s = size * sin(turn);
  out.at(at.x, at.y, 0, size).add(SPARKS);
  for (const { x, y, angle, scale } of POSES) {
    out.at(
      at.x + c * side * x - s * y,
      at.y + s * side * x + c * y,
      turn + side * angle,
      size * scale,
    );
    out.add(11, -side, -5, 4 * side, -39).add(8.5, 0, GRIP.y, 68 * side, GRIP.y);
  }
}
