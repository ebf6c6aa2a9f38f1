import { cos, direction, hypot, shareAlong, sin, type Vec2 } from '@splodge/math';
import type { Body } from '@splodge/plugin-bodies';
import type { Creatures } from '@splodge/plugin-creatures';
import type { Smells } from '@splodge/plugin-smells';
import type { Ant } from './mind';
import { ANT, CLIMBS, NOSE } from './numbers';

/** Cells from a thing's edge at which an ant turns aside, or can bite it. */
export const BERTH = 5;
/** The level of bad smell that it will not walk into. Tuned so that a dab of mustard turns it some ant's lengths off. */
const REEK = 0.085;
/** With this much nerve it holds its breath, so no smell pens it in for good. */
const HOLDS_BREATH = 0.3;

const way: Vec2 = { x: 0, y: 0 };

/** The gap from an ant to a thing's edge. `way` gets the offset to its spine. */
function gapTo(body: Body, { x, y }: Ant): number {
  const spineX = body.halfLength * cos(body.angle);
  const spineY = body.halfLength * sin(body.angle);
  const along = 2 * shareAlong(x - body.x, y - body.y, -spineX, -spineY, spineX, spineY) - 1;
  way.x = body.x + along * spineX - x;
  way.y = body.y + along * spineY - y;
  return hypot(way.x, way.y) - body.radius;
}

/** Notes which way the nearest thing stands, if one is in reach. */
export function noticeThings(ant: Ant, creatures: Creatures): void {
  const { mind } = ant;
  const all = creatures.thingsNear(ant, BERTH);
  let least = BERTH;
  mind.thingX = mind.thingY = 0;
  for (let at = 0; at < all.length; at++) {
    const body = all[at];
    const reach = body.radius + body.halfLength + BERTH;
    if (Math.abs(body.x - ant.x) > reach || Math.abs(body.y - ant.y) > reach) continue;
    const gap = gapTo(body, ant);
    if (gap >= least || body.z > ANT.height || body.height <= CLIMBS) continue;
    least = gap;
    direction(way, way.x, way.y);
    mind.thingX = way.x;
    mind.thingY = way.y;
  }
}

/** Notes which way a bad smell comes from, if it is strong and no sweet one drowns it. */
export function noticeSmells({ x, y, mind }: Ant, smells: Smells): void {
  const sniff = smells.sniff(NOSE, x, y);
  mind.reekX = mind.reekY = 0;
  if (sniff.disliked < Math.max(REEK, sniff.liked) || mind.nerve > HOLDS_BREATH) return;
  direction(way, -sniff.x, -sniff.y);
  mind.reekX = way.x;
  mind.reekY = way.y;
}
