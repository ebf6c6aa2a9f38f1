import type { Context } from '@splodge/kernel';
import { cos, distanceToSegment, sin, type Vec2 } from '@splodge/math';
import type { Bodies, Body, bodies } from '@splodge/plugin-bodies';
import { BoxIndex } from './box-index';

/** Cells/s below which a thing is at rest. One that is faster presses, and is dodged. */
const AT_REST = 10;
/** The share of a thing's radius that is flat enough to stand on. */
const TOP = 0.7;
/** For fewer animals than this, indexing the things costs more than it saves. */
const CROWD = 4;
/** Cells that a thing may be nudged, or an animal eased round it, while the animals take their turns. */
const SLACK = 4;
const NONE: readonly Body[] = [];

export function isResting({ z, vx, vy, holder }: Body): boolean {
  return z === 0 && holder === 0 && Math.abs(vx) + Math.abs(vy) < AT_REST;
}

/** The things that lie about on the page, as an animal meets them. */
export class LooseThings {
  private readonly bodies: Bodies | undefined;
  private readonly index = new BoxIndex<Body>();
  private isIndexed = false;
  private count = 0;

  constructor(context: Context) {
    this.bodies = context.optional<typeof bodies>('bodies');
  }

  private get all(): readonly Body[] {
    return this.bodies?.all() ?? NONE;
  }

  /** So many animals are about to take their turns, while the things stay where they are. */
  beginTurns(animals: number): void {
    this.isIndexed = animals >= CROWD;
    if (!this.isIndexed) return;
    const { index, all } = this;
    this.count = all.length;
    index.start(all, all.length);
    for (let n = 0; n < all.length; n++) {
      const { x, y, radius, halfLength } = all[n];
      const reach = radius + halfLength + SLACK;
      index.add(n, x - reach, y - reach, x + reach, y + reach);
    }
    index.finish();
  }

  endTurns(): void {
    this.isIndexed = false;
  }

  /** Oldest first, and perhaps with others that are further off. The list is reused. */
  near(spot: Readonly<Vec2>, reach: number): readonly Body[] {
    const { all } = this;
    // One that has been eaten leaves the list, and those after it move up.
    return this.isIndexed && all.length === this.count
      ? this.index.near(spot.x, spot.y, reach)
      : all;
  }

  /** The height of the resting thing at a point, or 0. */
  topAt(x: number, y: number): number {
    let top = 0;
    for (const body of this.all) {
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
