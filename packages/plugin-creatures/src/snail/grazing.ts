import { type Context, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { atan2, cos, hypot, sin, type Vec2, wrapAngle } from '@splodge/math';
import type { Creatures, CreaturesEvent, Larder } from '../public';
import { begin, type Snail } from './mind';
import { DIET, LOUDNESS, MOUTH, REACH } from './numbers';

/** It knows of leaves anywhere on the page, because it is too slow to search. */
const SIGHT = hypot(PAGE_WIDTH, PAGE_HEIGHT);
/** Steps between looks for leaves, and that it takes over each plant. */
const GLANCING = 20;
const MUNCHING = 50;
/** Radians. It turns on the spot to a plant that is further round than this. */
const WIDEST_CURVE = 0.7;

/** A snail makes for the nearest leaves, and eats one plant after another. */
export class Grazing {
  private readonly larder: Larder;
  private readonly mouth: Vec2 = { x: 0, y: 0 };

  constructor(
    private readonly context: Context,
    creatures: Creatures,
  ) {
    this.larder = creatures.createLarder(DIET);
  }

  /** `isFree` is false while it has something more pressing to do. */
  step(snail: Snail, isFree: boolean): void {
    const { mind } = snail;
    const isWilling = isFree && mind.clock >= (mind.fastsUntil ?? 0);
    mind.isHungry &&= isWilling;
    if (mind.act === 'grazing') {
      if (!isWilling) mind.span = 0;
      else if (mind.age === MUNCHING - 1) this.swallow(snail);
    } else if (isWilling && mind.clock % GLANCING === 0) {
      if (mind.act === 'crawling' || mind.act === 'looking') this.seek(snail);
    }
  }

  private seek(snail: Snail): void {
    const { x, y, angle, mind } = snail;
    const mouth = this.mouthOf(snail);
    const find = this.larder.look(mouth, SIGHT);
    mind.isHungry = find !== undefined;
    if (!find) return;
    mind.heading = atan2(find.y - y, find.x - x);
    if (hypot(find.x - mouth.x, find.y - mouth.y) < MOUTH.radius) begin(mind, 'grazing', MUNCHING);
    else if (Math.abs(wrapAngle(mind.heading - angle)) > WIDEST_CURVE) begin(mind, 'turning', 300);
  }

  private swallow(snail: Snail): void {
    if (this.larder.bite(this.mouthOf(snail), MOUTH) === 0) return;
    this.context.sound('snail-peep', snail.x, snail.y, LOUDNESS.peep / 2, snail.owner, 0.7);
    this.context.emit<CreaturesEvent>('grazed', snail.id, snail.kind);
    this.seek(snail);
  }

  private mouthOf({ x, y, angle }: Snail): Readonly<Vec2> {
    this.mouth.x = x + 1.4 * REACH * cos(angle);
    this.mouth.y = y + 1.4 * REACH * sin(angle);
    return this.mouth;
  }
}
