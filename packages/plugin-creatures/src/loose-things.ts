import type { Context } from '@splodge/kernel';
import { cos, distanceToSegment, sin, type Vec2 } from '@splodge/math';
import type { Bodies, Body, bodies } from '@splodge/plugin-bodies';
import { NEARBY, Neighbourhoods } from './neighbourhoods';

/** Cells/s below which a thing is at rest. One that is faster presses, and is dodged. */
const AT_REST = 10;
/** The share of a thing's radius that is flat enough to stand on. */
const TOP = 0.7;
/** For fewer animals than this, sorting things into neighbourhoods costs more than it saves. */
const CROWD = 12;
const NONE: readonly Body[] = [];

export function isResting({ z, vx, vy, holder }: Body): boolean {
  return z === 0 && holder === 0 && Math.abs(vx) + Math.abs(vy) < AT_REST;
}

/** The things that lie about on the page, as an animal meets them. */
export class LooseThings {
  private readonly bodies: Bodies | undefined;
  private readonly neighbourhoods = new Neighbourhoods();
  private isSorted = false;

  constructor(context: Context) {
    this.bodies = context.optional<typeof bodies>('bodies');
  }

  /** So many animals are about to take their turns, while the things stay where they are. */
  beginTurns(animals: number): void {
    this.isSorted = animals >= CROWD;
    if (this.isSorted) this.neighbourhoods.fill(this.bodies?.all() ?? NONE);
  }

  endTurns(): void {
    this.isSorted = false;
  }

  /** Oldest first, and perhaps with others that are further off. */
  near(spot: Readonly<Vec2>, reach: number): readonly Body[] {
    if (this.isSorted && reach <= NEARBY) return this.neighbourhoods.round(spot);
    return this.bodies?.all() ?? NONE;
  }

  /** The height of the resting thing at a point, or 0. */
  topAt(x: number, y: number): number {
    let top = 0;
    for (const body of this.bodies?.all() ?? NONE) {
      const reach = body.radius + body.halfLength;
      if (Math.abs(x - body.x) > reach || Math.abs(y - body.y) > reach) continue;
      if (body.height <= top || !isResting(body)) continue;
      const dx = body.halfLength * cos(body.angle);
      const dy = body.halfLength * sin(body.angle);
      const far = distanceToSegment(x - body.x, y - body.y, -dx, -dy, dx, dy);
      if (far < TOP * body.radius) top = body.height;
    }
    return top;
  }
}
