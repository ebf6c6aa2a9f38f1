import type { Context } from '@splodge/kernel';
import { clamp, cos, hypot, sin, type Vec2 } from '@splodge/math';
import type { Bodies, Body, bodies } from '@splodge/plugin-bodies';
import type { Animal } from './animal';
import { depthInPage } from './edges';
import type { SpeciesNumbers } from './species';

/** The share of its own height that an animal steps over. Tuned so that a pigeon goes round a pen, and a cat round a mug. */
const STEPS_OVER = { light: 1 / 8, heavy: 0.6 } as const;
/** Cells/s below which a thing is at rest. One that is faster presses, and is dodged. */
const AT_REST = 10;
/** Cells a step at which an animal is eased out of a thing that was set down on it. */
const EASING = 1;
/** The share of a blocked move that goes into getting round. */
const ROUND = 0.7;
/** The share of a thing's radius that is flat enough to stand on. */
const TOP = 0.7;
const NONE: readonly Body[] = [];

function isResting({ z, vx, vy, holder }: Body): boolean {
  return z === 0 && holder === 0 && Math.abs(vx) + Math.abs(vy) < AT_REST;
}

/** The point of a spine that is nearest to (x, y). */
function nearestOn(shape: Animal | Body, x: number, y: number, out: Vec2): void {
  const { halfLength, angle } = shape;
  const c = halfLength > 0 ? cos(angle) : 0;
  const s = halfLength > 0 ? sin(angle) : 0;
  const along = clamp((x - shape.x) * c + (y - shape.y) * s, -halfLength, halfLength);
  out.x = shape.x + along * c;
  out.y = shape.y + along * s;
}

/** The things that lie about on the page, as an animal meets them. */
export class LooseThings {
  private readonly bodies: Bodies | undefined;
  private readonly onThing: Vec2 = { x: 0, y: 0 };
  private readonly onAnimal: Vec2 = { x: 0, y: 0 };

  constructor(context: Context) {
    this.bodies = context.optional<typeof bodies>('bodies');
  }

  /** The height of the resting thing at a point, or 0. */
  topAt(x: number, y: number): number {
    const { onThing } = this;
    let top = 0;
    for (const body of this.bodies?.all() ?? NONE) {
      if (body.height <= top || !isResting(body)) continue;
      nearestOn(body, x, y, onThing);
      if (hypot(x - onThing.x, y - onThing.y) < TOP * body.radius) top = body.height;
    }
    return top;
  }

  /** An animal has just moved by (dx, dy). Whatever of that took it into a thing takes it round instead. */
  goRound(animal: Animal, species: SpeciesNumbers, dx: number, dy: number): void {
    const { onThing, onAnimal } = this;
    const share = (species.mass ?? 0) < 1 ? STEPS_OVER.light : STEPS_OVER.heavy;
    const stepsOver = animal.z + (species.stepsOver ?? share * species.height);
    for (const body of this.bodies?.all() ?? NONE) {
      const reach = body.radius + body.halfLength + animal.radius + animal.halfLength;
      if (Math.abs(body.x - animal.x) > reach || Math.abs(body.y - animal.y) > reach) continue;
      if (body.height <= stepsOver || !isResting(body)) continue;
      nearestOn(animal, body.x, body.y, onAnimal);
      nearestOn(body, onAnimal.x, onAnimal.y, onThing);
      nearestOn(animal, onThing.x, onThing.y, onAnimal);
      const apart = hypot(onAnimal.x - onThing.x, onAnimal.y - onThing.y);
      const overlap = body.radius + animal.radius - apart;
      if (overlap <= 0) continue;

      const nx = apart > 0 ? (onAnimal.x - onThing.x) / apart : -sin(animal.angle);
      const ny = apart > 0 ? (onAnimal.y - onThing.y) / apart : cos(animal.angle);
      const blocked = Math.max(0, -(dx * nx + dy * ny));
      const out = Math.min(overlap, blocked + EASING);
      const round = ROUND * blocked * (dy * nx - dx * ny < 0 ? -1 : 1);
      const x = animal.x + out * nx - round * ny;
      const y = animal.y + out * ny + round * nx;
      // It squeezes past sooner than be pushed off the page.
      if (!animal.isLeaving && depthInPage(x, y) < Math.min(0, depthInPage(animal.x, animal.y)))
        continue;
      animal.x = x;
      animal.y = y;
    }
  }
}
