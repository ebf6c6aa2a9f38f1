import { cos, hypot, shareAlong, sin, type Vec2 } from '@splodge/math';

/** An animal or a thing from above: its spine reaches `halfLength` each way along `angle`. */
export interface Capsule extends Vec2 {
  radius: number;
  halfLength: number;
  angle: number;
}

/** The gap between two capsules. `way` gets the unit direction from `b` to `a`. */
export function gapBetween(a: Readonly<Capsule>, b: Readonly<Capsule>, way: Vec2): number {
  const ax = a.halfLength > 0 ? a.halfLength * cos(a.angle) : 0;
  const ay = a.halfLength > 0 ? a.halfLength * sin(a.angle) : 0;
  const bx = b.halfLength > 0 ? b.halfLength * cos(b.angle) : 0;
  const by = b.halfLength > 0 ? b.halfLength * sin(b.angle) : 0;
  let onA = 0;
  let onB = 0;
  // Each in turn moves to the point that is nearest to the other's.
  for (let pass = 0; pass < 3; pass++) {
    onA = 2 * shareAlong(b.x + onB * bx - a.x, b.y + onB * by - a.y, -ax, -ay, ax, ay) - 1;
    onB = 2 * shareAlong(a.x + onA * ax - b.x, a.y + onA * ay - b.y, -bx, -by, bx, by) - 1;
  }
  const dx = a.x + onA * ax - b.x - onB * bx;
  const dy = a.y + onA * ay - b.y - onB * by;
  const far = hypot(dx, dy);
  way.x = far > 0 ? dx / far : -sin(a.angle);
  way.y = far > 0 ? dy / far : cos(a.angle);
  return far - a.radius - b.radius;
}
