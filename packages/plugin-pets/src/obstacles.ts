import { atan2, hypot, wrapAngle } from '@splodge/math';
import type { Bodies, Body } from '@splodge/plugin-bodies';
import type { Capsule, Creatures } from '@splodge/plugin-creatures';
import type { Pet } from './mind';

type Obstacle = Capsule & { readonly owner: number };

/** Cells. It steps over a lower thing, and a thinner animal must look out for itself. */
const TALL = 18;
const STOUT = 6;
/** Cells ahead at which it starts to go round, and that it leaves to spare. */
const FORESIGHT = 50;
const SPARE = 5;

/** What a pet walks round and never through: tall things and other animals. */
export class Obstacles {
  private readonly found: Obstacle[] = [];

  constructor(
    private readonly creatures: Creatures,
    private readonly bodies: Bodies | undefined,
  ) {}

  /** Heights change, as when a candle burns down, so no list of these is kept. */
  get things(): readonly Body[] {
    return this.bodies?.all().filter(({ height }) => height >= TALL) ?? [];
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

  /** The list is reused. */
  round(pet: Pet): readonly Obstacle[] {
    const { found } = this;
    let count = 0;
    for (const thing of this.bodies?.all() ?? [])
      if (thing.height >= TALL && thing.z < TALL && thing.owner !== pet.mind.carried)
        found[count++] = thing;
    for (const animal of this.creatures.animals) {
      if (animal !== pet && animal.offTable === 0 && animal.radius >= STOUT && animal.z < TALL)
        found[count++] = animal;
    }
    found.length = count;
    return found;
  }
}
