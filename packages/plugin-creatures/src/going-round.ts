import type { Vec2 } from '@splodge/math';
import type { Animal } from './animal';
import { type Capsule, gapBetween } from './capsule';
import { depthInPage } from './edges';
import { isResting, type LooseThings } from './loose-things';
import type { Species } from './species';

/** The share of its own height that an animal steps over. Tuned so that a pigeon goes round a pen, and a cat round a mug. */
const STEPS_OVER = { light: 1 / 8, heavy: 0.6 } as const;
/** Cells a step at which an animal is eased out of a thing that was set down on it. */
const EASING = 1;
/** The share of a blocked move that goes into getting round. */
const ROUND = 0.7;

function mayOverlap(a: Readonly<Capsule>, b: Readonly<Capsule>): boolean {
  const reach = a.radius + a.halfLength + b.radius + b.halfLength;
  return Math.abs(a.x - b.x) <= reach && Math.abs(a.y - b.y) <= reach;
}

/** Whatever of an animal's move took it into something takes it round instead. */
export class GoingRound {
  private readonly before = { x: 0, y: 0, angle: 0 };
  private readonly move: Vec2 = { x: 0, y: 0 };
  private readonly way: Vec2 = { x: 0, y: 0 };

  constructor(private readonly things: LooseThings) {}

  beforeMove({ x, y, angle }: Animal): void {
    this.before.x = x;
    this.before.y = y;
    this.before.angle = angle;
  }

  afterMove(animal: Animal, species: Species): void {
    const { before, move } = this;
    move.x = animal.x - before.x;
    move.y = animal.y - before.y;
    const isAstir = move.x !== 0 || move.y !== 0 || animal.angle !== before.angle;
    const own = isAstir && !animal.isLeaving ? species.obstacles?.(animal) : undefined;
    if (own) {
      for (let at = 0; at < own.length; at++)
        if (mayOverlap(animal, own[at])) this.pass(animal, species, own[at]);
      return;
    }
    const share = (species.mass ?? 0) < 1 ? STEPS_OVER.light : STEPS_OVER.heavy;
    const stepsOver = animal.z + (species.stepsOver ?? share * species.height);
    const near = this.things.near(animal, animal.radius + animal.halfLength);
    for (let at = 0; at < near.length; at++) {
      const thing = near[at];
      if (thing.height > stepsOver && mayOverlap(animal, thing) && isResting(thing))
        this.pass(animal, species, thing);
    }
  }

  private pass(animal: Animal, species: Species, obstacle: Readonly<Capsule>): void {
    const { move, way } = this;
    const overlap = -gapBetween(animal, obstacle, way);
    if (overlap <= 0) return;
    const blocked = Math.max(0, -(move.x * way.x + move.y * way.y));
    const out = Math.min(overlap, blocked + EASING);
    const round = ROUND * blocked * (move.y * way.x - move.x * way.y < 0 ? -1 : 1);
    const x = animal.x + out * way.x - round * way.y;
    const y = animal.y + out * way.y + round * way.x;
    // It squeezes past sooner than be pushed off the page.
    if (!animal.isLeaving && depthInPage(x, y) < Math.min(0, depthInPage(animal.x, animal.y)))
      return;
    animal.x = x;
    animal.y = y;
    species.blocked?.(animal, way);
  }
}
