import { type Contact, DT } from '@splodge/kernel';
import { hypot, lerp } from '@splodge/math';
import { type Body, isFixed } from './body';
import { bumpImpulse, giveOf, pairBounce, speedAlong } from './bump';
import { isAloft } from './flight';
import type { Knocks } from './knocks';
import type { Roster } from './roster';
import { firstTouch, measure, reachOf } from './touch';

/** The bounciness of the softest face and of the hardest. */
const SOFT_BOUNCE = 0.05;
const HARD_BOUNCE = 0.7;
/** Cells/s at most, at which a thing squirms out from under a foot that came down on it. */
const SQUIRM = 45;
/** Cells/s. A gentler shove makes no sound. */
const SLOWEST_HEARD = 60;

/** Lets any foot shove or bat a thing. It changes only speeds, so the thing still bumps what is in its way. */
export class Shoves {
  constructor(
    private readonly roster: Roster,
    private readonly knocks: Knocks,
  ) {}

  /** Reads a press for the things that are in the air, or for those that are not. */
  read(foot: Contact, aloft: boolean): void {
    // Loose things meet each other by bumping, which would otherwise count twice.
    if (foot.mass <= 0 || this.roster.isBody(foot.owner)) return;
    const { bodies, kindAt } = this.roster;
    const footReach = reachOf(foot) + hypot(foot.sweptX, foot.sweptY);
    for (let at = 0; at < bodies.length; at++) {
      const body = bodies[at];
      const reach = footReach + reachOf(body) + (Math.abs(body.vx) + Math.abs(body.vy)) * DT;
      if (!(Math.abs(body.x - foot.x) < reach && Math.abs(body.y - foot.y) < reach)) continue;
      if (isAloft(body) !== aloft || body.holder !== 0 || isFixed(body) || !kindAt[at]) continue;
      if (foot.z < body.z + body.height && foot.z + foot.height >= body.z) this.shove(body, foot);
    }
  }

  private shove(body: Body, foot: Contact): void {
    const { sweptX, sweptY, radius, halfLength, angle } = foot;
    const start = { x: foot.x - sweptX, y: foot.y - sweptY, radius, halfLength, angle };
    // Seen from the foot, the thing makes its own coming move and the sweep backwards.
    const move = { x: body.vx * DT - sweptX, y: body.vy * DT - sweptY };
    const atStart = measure(body, start);
    const touch = atStart.gap < 0 ? atStart : firstTouch(body, start, move, atStart);
    if (!touch) return;
    const { nx, ny, armA, share } = touch;

    const swept = Math.max(0, sweptX * nx + sweptY * ny);
    const depth = swept - (touch.gap - share * (move.x * nx + move.y * ny));
    const own = speedAlong(body, nx, ny, armA);
    const closing = foot.vx * nx + foot.vy * ny - own;
    const bounce = pairBounce(body.bounce, lerp(SOFT_BOUNCE, HARD_BOUNCE, foot.firmness), closing);
    const give = giveOf(body, armA) + 1 / foot.mass;
    // It must at least get out of where the foot now is.
    const clearing = depth > 0 ? Math.min(depth / DT, Math.max(swept / DT, SQUIRM)) - own : 0;
    const impulse = Math.max(bumpImpulse(closing, bounce, give), clearing / give);
    if (impulse <= 0) return;
    this.knocks.byFoot(body, foot, touch, Math.max(closing, 0), impulse);
    if (closing > SLOWEST_HEARD) this.knocks.hear(body, closing / 2);
  }
}
