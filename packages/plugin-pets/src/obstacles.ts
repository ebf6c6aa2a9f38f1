import { atan2, cos, hypot, shareAlong, sin, type Vec2, wrapAngle } from '@splodge/math';
import type { Bodies, Body } from '@splodge/plugin-bodies';
import type { Creatures } from '@splodge/plugin-creatures';
import type { Pet } from './mind';

export interface Capsule extends Vec2 {
  radius: number;
  halfLength: number;
  angle: number;
}

/** Cells. It steps over a lower thing, and a thinner animal must look out for itself. */
const TALL = 18;
const STOUT = 6;
/** Cells ahead at which it starts to go round, and that it leaves to spare. */
const FORESIGHT = 50;
const SPARE = 5;

/** The gap between two capsules. `way` gets the unit direction from `b` to `a`. */
export function gapBetween(a: Readonly<Capsule>, b: Readonly<Capsule>, way: Vec2): number {
  const ax = a.halfLength * cos(a.angle);
  const ay = a.halfLength * sin(a.angle);
  const bx = b.halfLength * cos(b.angle);
  const by = b.halfLength * sin(b.angle);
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

/** What a pet walks round and never through: tall things and other animals. */
export class Obstacles {
  readonly things: readonly Body[];
  private readonly found: (Capsule & { owner: number })[] = [];
  private readonly way: Vec2 = { x: 0, y: 0 };

  constructor(
    private readonly creatures: Creatures,
    bodies: Bodies | undefined,
  ) {
    this.things = bodies?.follow((body): body is Body => body.height >= TALL) ?? [];
  }

  /** The heading nearest to the wanted one that passes the first thing within `room` cells. */
  steer(pet: Pet, heading: number, room: number): number {
    let nearest = Number.POSITIVE_INFINITY;
    let turned = heading;
    for (const other of this.round(pet)) {
      const far = hypot(other.x - pet.x, other.y - pet.y);
      const width = pet.radius + other.radius + 0.7 * other.halfLength + SPARE;
      const isNear = far < nearest && far < room && far < width + pet.halfLength + FORESIGHT;
      if (!isNear || other.owner === pet.mind.target) continue;
      const bearing = atan2(other.y - pet.y, other.x - pet.x);
      const blocked = atan2(width, Math.sqrt(Math.max(0, far * far - width * width)));
      const off = wrapAngle(heading - bearing);
      if (Math.abs(off) >= blocked) continue;
      nearest = far;
      turned = bearing + (off < 0 ? -blocked : blocked);
    }
    return turned;
  }

  /** Takes it back out of whatever it has come into, by at most so many cells. */
  keepOut(pet: Pet, most: number): void {
    const { way } = this;
    for (const other of this.round(pet)) {
      const depth = Math.min(most, -gapBetween(pet, other, way));
      if (depth <= 0) continue;
      const closing = Math.min(0, pet.vx * way.x + pet.vy * way.y);
      pet.x += depth * way.x;
      pet.y += depth * way.y;
      pet.vx -= closing * way.x;
      pet.vy -= closing * way.y;
    }
  }

  private round(pet: Pet): typeof this.found {
    const { found } = this;
    found.length = 0;
    for (const thing of this.things)
      if (thing.z < TALL && thing.owner !== pet.mind.carried) found.push(thing);
    for (const animal of this.creatures.animals) {
      if (animal !== pet && animal.offTable === 0 && animal.radius >= STOUT && animal.z < TALL)
        found.push(animal);
    }
    return found;
  }
}
