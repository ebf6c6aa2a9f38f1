import { cos, sin } from './trigonometry';
import { hypot, shareAlong, type Vec2 } from './vector';

/** The shape of what presses on the page, and the path that it has slid along. */
export interface Foot {
  /** The middle of the foot. */
  x: number;
  y: number;
  /** How far the foot slid to get here, in this press. All of that path is under it. */
  sweptX: number;
  sweptY: number;
  radius: number;
  /** A long foot is a capsule: its spine reaches this far each way along `angle`. */
  halfLength: number;
  angle: number;
  /** How far the outline strays from round, as a share of the radius. */
  lumps: number;
}

/** No part of the foot, or of its path, is further than this from its middle, along x or along y. */
export function footReach({ radius, lumps, halfLength, sweptX, sweptY }: Foot): number {
  return radius * (1 + Math.abs(lumps)) + halfLength + Math.max(Math.abs(sweptX), Math.abs(sweptY));
}

/** The outline's radius in the unit direction (c, s), as a share: 1 + lumps·(0.6·cos 3θ + 0.4·sin 4θ). */
export function outlineShare(lumps: number, c: number, s: number): number {
  return 1 + lumps * (0.6 * c * (4 * c * c - 3) + 1.6 * s * c * (c * c - s * s));
}

/** The shortest offset found so far. `gapToFoot` sets it afresh in every call. */
const offset: Vec2 = { x: 0, y: 0 };

/** Keeps the offset to (x, y) from the segment that reaches (halfX, halfY) each way from 0, if it is shorter. */
function trySegment(x: number, y: number, halfX: number, halfY: number): void {
  const along = 2 * shareAlong(x, y, -halfX, -halfY, halfX, halfY) - 1;
  const dx = x - halfX * along;
  const dy = y - halfY * along;
  if (dx * dx + dy * dy >= offset.x * offset.x + offset.y * offset.y) return;
  offset.x = dx;
  offset.y = dy;
}

/** A spine that slides covers a parallelogram. (x, y) is measured from its middle. */
function trySweptSpine(foot: Foot, x: number, y: number): void {
  const pathX = foot.sweptX / 2;
  const pathY = foot.sweptY / 2;
  const spineX = foot.halfLength * cos(foot.angle);
  const spineY = foot.halfLength * sin(foot.angle);
  const area = Math.abs(pathX * spineY - pathY * spineX);
  if (Math.abs(x * spineY - y * spineX) < area && Math.abs(x * pathY - y * pathX) < area) {
    offset.x = offset.y = 0;
    return;
  }
  for (let side = -1; side <= 1; side += 2) {
    trySegment(x + side * pathX, y + side * pathY, spineX, spineY);
    trySegment(x + side * spineX, y + side * spineY, pathX, pathY);
  }
}

/**
 * How far a point is outside all that the foot has swept; negative underneath.
 * `away` gets the unit direction from the foot's middle to the point.
 */
export function gapToFoot(foot: Foot, x: number, y: number, away?: Vec2): number {
  const { sweptX, sweptY } = foot;
  const behind = 1 - shareAlong(x, y, foot.x - sweptX, foot.y - sweptY, foot.x, foot.y);
  offset.x = x - foot.x + sweptX * behind;
  offset.y = y - foot.y + sweptY * behind;
  if (foot.halfLength > 0) {
    trySweptSpine(foot, x - foot.x + sweptX / 2, y - foot.y + sweptY / 2);
  }
  const length = hypot(offset.x, offset.y);
  const c = length > 0 ? offset.x / length : 1;
  const s = length > 0 ? offset.y / length : 0;
  if (away) {
    away.x = c;
    away.y = s;
  }
  return length - foot.radius * outlineShare(foot.lumps, c, s);
}
