import { type Context, createContact } from '@splodge/kernel';
import { hypot, Outline, type Vec2 } from '@splodge/math';
import type { Body, BodyKind } from './body';
import { SLAM_SPEED } from './holding';
import { isLeaning } from './propping';
import type { Roster } from './roster';

/** Cells/s. A slower thing is all but still. */
const STIRRING = 5;
/** Cells/s. No paw or nose nudges a thing this fast, so an animal never has to flee what it trod on. */
const BRISK = 60;
/** Cells up. A new thing appears above this, and a puppy carries a ball below it. */
const OVERHEAD = 18;
/** Cells up at which a picture would be twice its size, being nearer to the eye. */
const TWICE_AS_NEAR = 220;

/** It is overhead, and about to come straight down. */
export function isPoised({ z, holder, vx, vy, vz }: Body): boolean {
  return z >= OVERHEAD && (holder !== 0 || (vz < 0 && hypot(vx, vy) < BRISK));
}

function outlineBody(body: Body, kind: BodyKind, up: Readonly<Vec2>, out: Outline): void {
  const { x, y, radius, halfLength } = body;
  out.at(x, y, body.angle, 1 + body.z / TWICE_AS_NEAR);
  if (kind.outline) kind.outline(body, out);
  else out.add(radius, -halfLength, 0, halfLength, 0);
  const overhang = kind.overhang?.(body) ?? 0;
  if (overhang > 0) out.at(x, y).add(radius, 0, 0, overhang * up.x, overhang * up.y);
}

/** Returns what says whether a thing that is coming down must wait where it is, as for an animal below. */
export function createWaiting(
  context: Context,
  roster: Roster,
  up: Readonly<Vec2>,
): (body: Body) => boolean {
  const foot = createContact();
  const picture = new Outline();
  return (body) => {
    const kind = isPoised(body) ? roster.kindOf(body) : undefined;
    if (!kind) return false;
    foot.x = body.x;
    foot.y = body.y;
    foot.owner = body.owner;
    foot.maker = body.kind;
    outlineBody(body, kind, up, picture.clear());
    return context.hooks.holdBlow.call(foot, picture) === true;
  };
}

/** Returns what says whether a thing is held or slammed right over an animal, where it would seem to sit on it. */
export function createOutOfSight(
  context: Context,
  roster: Roster,
  up: Readonly<Vec2>,
): (body: Body) => boolean {
  const picture = new Outline();
  return (body) => {
    const isAimed = isPoised(body) && (body.holder !== 0 || body.vz === -SLAM_SPEED);
    const kind = isAimed ? roster.kindOf(body) : undefined;
    if (!kind) return false;
    outlineBody(body, kind, up, picture.clear());
    return context.hooks.wouldHold.call(picture) === true;
  };
}

/** Every thing that is on the move is a hazard. Animals find their own way round the rest. */
export function listHazards(context: Context, roster: Roster, up: Readonly<Vec2>): void {
  context.on(context.hooks.hazards, (hazards) => {
    const { bodies, kindAt } = roster;
    for (let at = 0; at < bodies.length; at++) {
      const body = bodies[at];
      const kind = kindAt[at];
      if (!body.awake || !kind || (isLeaning(body) && !isPoised(body))) continue;
      const speed = hypot(body.vx, body.vy);
      if (speed < STIRRING && !isPoised(body)) continue;
      const hazard = hazards.add(body.kind, body.owner);
      outlineBody(body, kind, up, hazard.outline);
      hazard.vx = body.vx;
      hazard.vy = body.vy;
      hazard.top = body.z + body.height;
      hazard.isGentle = speed < BRISK || isPoised(body);
    }
  });
}
